"""weathergage list"""

import click

from weathergage.cli import report

_KINDS = {"game": "Games", "rules": "Rules", "signal-book": "Signal books", "flag-set": "Flag sets"}


@click.command("list")
@report.format_option
def command(as_json: bool) -> None:
    """List the bundled games, rules, signal books and flag sets.

    \b
    Example:
      weathergage list
    """
    from weathergage.loading.locate import bundled
    from weathergage.loading.reader import Reader

    reader = Reader()
    found: dict[str, list[dict[str, str]]] = {}
    for kind, heading in _KINDS.items():
        documents = {name: reader.document(path, kind) for name, path in bundled(kind).items()}
        found[heading] = [
            {"id": name, "name": each.get("title") or each.get("name", name)} for name, each in documents.items()
        ]
    if as_json:
        report.say_json({heading.lower().replace(" ", "_"): entries for heading, entries in found.items()})
        return
    for heading, entries in found.items():
        report.say_table([heading, ""], [[f"{each['id']:<16}", each["name"]] for each in entries])
        report.say()
    report.say("To print one: weathergage build ID")
