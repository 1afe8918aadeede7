"""Draws the README's pictures from the real output."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import weathergage

WIDTH, GAP, ACROSS = 560, 16, 3
PICTURES = {
    "trafalgar.png": [
        "trafalgar/british/rosters.pdf",
        "trafalgar/british/signal-book.pdf",
        "trafalgar/everyone/quick-reference.pdf",
    ],
    "gallery.png": [
        "nile/french/rosters.pdf",
        "noli-1795/british/rosters.pdf",
        "trafalgar/british/pack-nelson.pdf",
        "noli-1795/umpire/wind-calendar.pdf",
        "nile/everyone/gauges.pdf",
        "nile/british/sequence-deck.pdf",
    ],
}


def first_page(path):
    with pypdfium2.PdfDocument(path) as document:
        page = document[0].render(scale=2).to_pil().convert("RGB")
    return ImageOps.expand(ImageOps.contain(page, (WIDTH, 2 * WIDTH), Image.Resampling.LANCZOS), 1, "#b8bec8")


with tempfile.TemporaryDirectory() as output:
    weathergage.build("builtin:trafalgar", "builtin:nile", "builtin:noli-1795", output=output)
    for name, files in PICTURES.items():
        pages = [first_page(Path(output, file)) for file in files]
        wide, high = pages[0].width + GAP, pages[0].height + GAP
        picture = Image.new("RGB", (ACROSS * wide + GAP, len(pages) // ACROSS * high + GAP), "#e9ecf1")
        for at, page in enumerate(pages):
            picture.paste(page, (GAP + at % ACROSS * wide, GAP + at // ACROSS * high))
        picture.quantize(128, Image.Quantize.FASTOCTREE).save(Path(__file__).with_name(name), optimize=True)
