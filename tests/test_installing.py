import os
import subprocess
import sys
import zipfile
from pathlib import Path

import weathergage

ROOT = Path(__file__).parents[1]


def test_a_wheel_holds_all_that_a_build_needs(tmp_path):
    make = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(make, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    script = "import weathergage, weathergage.data as d; print(d.CONTENT); weathergage.build('trafalgar')"
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True, capture_output=True
    )
    assert Path(done.stdout.decode().strip()).is_relative_to(tmp_path.resolve())
    assert (tmp_path / "output/trafalgar/british/rosters.pdf").is_file()


def test_the_public_names():
    assert weathergage.__all__ == ["Diagnostic", "InputError", "build", "check", "load", "odds"]
    [found] = weathergage.check("no-such-game")
    assert (found.severity, found.code) == ("error", "not-found")
    assert weathergage.load("nile").title == "The Nile"
