import json
import sys
import textwrap
from dataclasses import dataclass

import pytest
from click.testing import CliRunner
from hypothesis import settings

import weathergage
from weathergage.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """The tests neither trust nor touch the proofs in the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WEATHERGAGE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file into an empty working folder, and returns its path."""
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def run(write):
    """Runs the command line in that folder. A traceback fails the test."""

    def run(*arguments):
        result = CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)
        return Outcome(result.exit_code, result.stdout, result.stderr)

    return run


@pytest.fixture
def findings(run):
    """The errors and warnings (or the given severities) of `check`, as its JSON has them."""

    def findings(*arguments, severities=("error", "warning")):
        found = run("check", *arguments, "--format", "json").json["diagnostics"]
        return [each for each in found if each["severity"] in severities]

    return findings


@pytest.fixture
def no_pango(monkeypatch):
    """Makes importing WeasyPrint fail, as it does on a machine without Pango."""
    monkeypatch.setitem(sys.modules, "weasyprint", None)


@pytest.fixture
def sides_from(write):
    """Gives each side's ships, and the user's own warnings. A side is a name, or a name and its fleet's keys."""

    def sides_from(content, *sides):
        write("t.xlsx" if content.startswith(b"PK") else "t.csv", content)
        file = "t.xlsx" if content.startswith(b"PK") else "t.csv"
        pairs = [side.partition(", ")[::2] for side in sides or ("British", "French")]
        listed = "".join(f"  - {{name: {name}, fleet: {{file: {file}, {keys}}}}}\n" for name, keys in pairs)
        write("game.yaml", f"kind: game\ntitle: T\nrules: staines\nsides:\n{listed}")
        ships = {side.name: [ship.name for ship in side.fleet.ships] for side in weathergage.load("game.yaml").sides}
        return ships, " ".join(each.message for each in weathergage.check("game.yaml") if each.severity == "warning")

    return sides_from
