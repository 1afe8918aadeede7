"""Run this file to bring content/rules/proven.txt up to date."""

from pathlib import Path

import weathergage
from weathergage.data import CONTENT
from weathergage.diagnostics import NOWHERE
from weathergage.loading.locate import bundled
from weathergage.loading.reader import Reader
from weathergage.loading.rules import proven
from weathergage.loading.rules.layers import find_layers


def current():
    lines = [
        f"{proven.digest(find_layers([(f'builtin:{name}', NOWHERE)], Path(), Reader()))} {name}"
        for name in bundled("rules")
    ]
    return "\n".join(
        ["# The bundled rule sets that the tests check in full. Written by tests/content/test_proven.py.", *lines, ""]
    )


def test_the_list_is_up_to_date():
    assert proven.LIST.read_text(encoding="utf-8") == current(), (
        f"run: python {Path(__file__).relative_to(CONTENT.parent)}"
    )


def test_only_rules_as_shipped_are_spared(write):
    game = "kind: game\ntitle: T\nsides: [{name: British, fleet: {ships: [{name: Ajax, guns: 74}]}}]\n"
    assert weathergage.load(write("g.yaml", game + "rules: noli")).rules.proven
    assert not weathergage.load("noli").proven
    assert not weathergage.load(write("g.yaml", game + "rules: noli\nrulings: {wind_speeds: swapped}")).rules.proven
    text = (CONTENT / "rules" / "noli.yaml").read_text(encoding="utf-8")
    write("noli.yaml", text.replace("4-6: strikes", "4-5: strikes"))
    assert "table-gap" in [each.code for each in weathergage.check(write("g.yaml", game + "rules: noli.yaml"))]


if __name__ == "__main__":
    proven.LIST.write_text(current(), encoding="utf-8")
