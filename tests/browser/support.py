"""Runs the built binary: $NEURONLAB, or target/debug/neuronlab."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("NEURONLAB", ROOT / "target/debug/neuronlab")).resolve()
REPORTS = {"lab": "ru", "letters": "pl", "variants": "en", "scaled": "ru"}


def neuronlab(*arguments):
    done = subprocess.run([BINARY, *arguments], capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def report_of(folder, spec):
    shutil.copy(ROOT / "experiments/data/line.csv", folder)
    (folder / "spec.toml").write_text(spec, encoding="utf-8")
    neuronlab("run", folder / "spec.toml", "-o", folder / "out")
    return folder / "out"
