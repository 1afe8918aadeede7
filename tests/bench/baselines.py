"""Ship cards as they would be made without Weathergage: the yardsticks for its speed.

    baselines.py typst|weasyprint COUNT OUT.pdf

Each sets COUNT cards, six to a page, with a name, eight figures and about forty boxes. Neither reads or checks a file.
"""

import json
import sys
from pathlib import Path

FONTS = Path(__file__).parents[2] / "templates" / "fonts"
NAMES = ("Bellona", "San Ildefonso", "Impétueux", "Selimiye", "Ростислав", "Kronprins Gustaf", "Orion")
FIGURES = ("Rate", "Guns", "Crew", "Sail", "Helm", "Drill", "Nerve", "Value")


def cards(count):
    for at in range(count):
        figures = [[label, str(at * (place + 2) % 89)] for place, label in enumerate(FIGURES)]
        tracks = [["Hull", 15 + at % 2], ["Sails", 10], ["Guns", 8], ["Men", 7 - at % 2]]
        yield {"name": f"{NAMES[at % len(NAMES)]} {at + 1}", "figures": figures, "tracks": tracks}


def by_typst(count, out):
    import typst

    source = """
    #set page("a4", margin: (x: 15mm, y: 16mm))
    #set text(8pt, font: "EB Garamond")
    #let box(_) = rect(width: 4mm, height: 4mm, stroke: 0.5pt)
    #let track(label, length) = block(spacing: 2.5mm, stack(
      spacing: 1mm, label, stack(dir: ltr, spacing: 0.8mm, ..range(length).map(box)),
    ))
    #let heavy(size, words) = text(size, weight: "bold", words)
    #let face(card) = block(width: 90mm, height: 88mm, inset: 4mm, stroke: 0.3pt + gray, {
      heavy(16pt, card.name)
      grid(columns: 4 * (1fr,), rows: 10mm, ..card.figures.map(((a, b)) => [#a\\ #heavy(12pt, b)]))
      for each in card.tracks { track(..each) }
    })
    #for page in json(bytes(sys.inputs.cards)).chunks(6) { grid(columns: 2, ..page.map(face)); pagebreak(weak: true) }
    """
    inputs = {"cards": json.dumps(list(cards(count)))}
    typst.compile(source.encode(), output=out, font_paths=[str(FONTS)], ignore_system_fonts=True, sys_inputs=inputs)


def by_weasyprint(count, out):
    from weasyprint import HTML
    from weasyprint.text.fonts import FontConfiguration

    style = """
    @page { size: A4; margin: 16mm 15mm }
    @font-face { font-family: Card; src: url(EBGaramond-Regular.ttf) }
    @font-face { font-family: Card; src: url(EBGaramond-Bold.ttf); font-weight: bold }
    * { box-sizing: border-box; margin: 0 }
    body { font: 8pt Card }
    .page { display: grid; grid-template-columns: repeat(2, 90mm); break-after: page }
    .card { height: 88mm; padding: 4mm; border: 0.3pt solid gray }
    .card h1 { font-size: 16pt }
    .figures { display: grid; grid-template-columns: repeat(4, 1fr) }
    .figures strong { display: block; font-size: 12pt }
    .boxes { display: flex; height: 5mm }
    .boxes span { width: 4mm; height: 4mm; margin-right: 0.8mm; border: 0.5pt solid }
    """
    faces = [
        f'<div class="card"><h1>{card["name"]}</h1><div class="figures">'
        + "".join(f"<div>{label}<strong>{value}</strong></div>" for label, value in card["figures"])
        + "</div>"
        + "".join(f'{label}<div class="boxes">{"<span></span>" * length}</div>' for label, length in card["tracks"])
        + "</div>"
        for card in cards(count)
    ]
    pages = "".join(f'<div class="page">{"".join(faces[at : at + 6])}</div>' for at in range(0, count, 6))
    HTML(string=f"<style>{style}</style>{pages}", base_url=f"{FONTS}/").write_pdf(out, font_config=FontConfiguration())


if __name__ == "__main__":
    {"typst": by_typst, "weasyprint": by_weasyprint}[sys.argv[1]](int(sys.argv[2]), sys.argv[3])
