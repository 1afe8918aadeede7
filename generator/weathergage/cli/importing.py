"""weathergage import"""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from weathergage.cli import report
from weathergage.diagnostics import NOWHERE, Findings, InputError, Place, counted, fold, refusal

if TYPE_CHECKING:
    from weathergage.loading.tables.table import Table
    from weathergage.model.fleet import Fleet

# Notes that the table of columns says better.
_SAID_ANYWAY = ("ignored-column",)


def _pairs(_: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for each in given:
        key, _equals, value = (part.strip() for part in each.partition("="))
        if not key or not value.strip(", "):
            raise click.BadParameter(f'write "{report.harmless(each)}" as {option.metavar}')
        if fold(key) in map(fold, pairs):
            raise click.BadParameter(f'"{report.harmless(key)}" is given twice')
        pairs[key] = value
    return pairs


@click.command("import")
@click.argument("table", metavar="TABLE")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="The YAML file to write or, for several sides, the folder. Without it, they go in the current folder.",
)
@click.option("--nation", default="", metavar="N", help="The nation of each ship that gives none.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="KEY=HEADER",
    callback=_pairs,
    help="Read a key or a stat from the column with this heading or letter. May be repeated.",
)
@click.option(
    "--side",
    "sides",
    multiple=True,
    metavar="NAME=NATION,NATION",
    callback=_pairs,
    help="Write these nations' ships as one side's fleet. May be repeated.",
)
@click.option("--sheet", default="", metavar="NAME", help="Read only this sheet of a workbook.")
@click.option("--force", is_flag=True, help="Overwrite files that are already there.")
def command(
    table: str,
    output: Path | None,
    nation: str,
    columns: dict[str, str],
    sides: dict[str, str],
    sheet: str,
    force: bool,
) -> None:
    """Turn a spreadsheet (CSV, TSV, XLSX or ODS) into fleet files.

    A table with a Side column gives one file for each side. A game can also read a table as it is, with no import.

    \b
    Example:
      weathergage import ships.xlsx -o fleet.yaml
      weathergage import trafalgar.csv -o fleets --side British=British --side Allies=French,Spanish
    """
    from weathergage.checks.fleets import check_fleet
    from weathergage.loading.books import standard_reserved
    from weathergage.loading.fleet_writer import fleet_yaml
    from weathergage.loading.locate import YAML_SUFFIXES, locate
    from weathergage.loading.reader import Reader
    from weathergage.loading.saving import save
    from weathergage.loading.tables.columns import Choices
    from weathergage.loading.tables.splitting import split
    from weathergage.loading.tables.table import read_table

    path, reader = locate(table, (), Path(), NOWHERE), Reader()
    if path.suffix.lower() in YAML_SUFFIXES:
        raise refusal("wrong-kind", Place(table), "This is YAML already.", "Name a CSV, TSV, XLSX or ODS file.")
    headings = {key: (heading, NOWHERE) for key, heading in columns.items()}
    read = read_table(path, reader, Choices(headings, nation=nation.strip(), sheet=sheet))
    nations = {side: [each.strip() for each in given.split(",") if each.strip()] for side, given in sides.items()}
    fleets = split(read, path.stem, nation.strip(), nations, standard_reserved(), reader.findings)
    for fleet in fleets:
        check_fleet(fleet, standard_reserved(), reader.findings)
    if reader.findings.has_errors:
        raise InputError(reader.findings)
    targets = _targets(fleets, output, output is not None and output.suffix.lower() in YAML_SUFFIXES)
    contents = {target: fleet_yaml(fleet).encode() for target, fleet in targets.items()}
    save(contents, "Pass --force to overwrite it, or -o with another name.", overwrite=force)
    _say_done(read, targets, reader.findings)


def _targets(fleets: "list[Fleet]", output: Path | None, names_a_file: bool) -> "dict[Path, Fleet]":
    if output and names_a_file:
        if len(fleets) > 1:
            raise click.UsageError(f"This table gives {len(fleets)} sides, so -o must name a folder.")
        return {output: fleets[0]}
    targets: dict[Path, Fleet] = {}
    for fleet in fleets:
        stem = "-".join(re.findall(r"[^\W_]+", fold(fleet.name)))[:60] or "fleet"
        if (first := targets.setdefault((output or Path()) / f"{stem}.yaml", fleet)) is not fleet:
            message = f'The sides "{first.name}" and "{fleet.name}" would both be written to {stem}.yaml.'
            raise refusal("file-exists", fleet.place, message, "Rename one.")
    return targets


def _say_done(table: "Table", targets: "dict[Path, Fleet]", findings: Findings) -> None:
    report.findings((found for found in findings if found.code not in _SAID_ANYWAY), err=True)
    for layout in table.layouts:
        keys = {column: key for key, column in layout.columns.items()}
        rows = [(heading, keys.get(at, "ignored")) for at, heading in enumerate(layout.header.cells) if heading]
        report.say_table([f"Column of {layout.header.sheet}" if layout.header.sheet else "Column", "Read as"], rows)
        report.say()
    for target, fleet in targets.items():
        report.say(f"Wrote {target}: {counted(len(fleet.ships), 'ship')}.")
