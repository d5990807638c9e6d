"""A folder of specs and data, and the timing of whole processes in it."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

BENCHES = Path(__file__).resolve().parent.parent
ROOT = BENCHES.parent
PEERS = BENCHES / "peers"
EXPERIMENTS = ROOT / "experiments"

# Rows, inputs and classes of each generated table.
TABLES = {
    "tall": (1_000_000, 2, 2),
    "middle": (400_000, 9, 2),
    "wide": (200_000, 35, 2),
    "long": (100_000, 4, 2),
    "small": (200, 2, 2),
    "short": (600, 30, 2),
    "narrow": (5000, 10, 2),
    "square": (1000, 20, 3),
    "broad": (1800, 64, 10),
}
# These would hold OpenBLAS to a slower kernel than the CPU allows.
HANDICAPS = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Timing:
    seconds: float
    peak_bytes: int
    stdout: str
    """The beginning of what the process printed."""


def measure(*command: str | Path, cwd: Path) -> Timing:
    """Run a command once. If it fails, so does the race, with the command's own message."""
    env = {name: value for name, value in os.environ.items() if name not in HANDICAPS}
    with tempfile.TemporaryFile() as stdout, tempfile.TemporaryFile() as stderr:
        began = time.perf_counter()
        try:
            process = subprocess.Popen(
                command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr
            )
        except OSError as error:
            sys.exit(f"cannot run {command[0]}: {error.strerror}")
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            stderr.seek(0)
            message = stderr.read().decode(errors="replace")
            sys.exit(f"{shlex.join(map(str, command))} ended with status {process.returncode}:\n{message}")
        stdout.seek(0)
        return Timing(seconds, usage.ru_maxrss * MAXRSS_BYTES, stdout.read(4096).decode(errors="replace"))


class Bench:
    """The working folder. Commands run in it, so they name its specs and data by their bare names."""

    def __init__(self, folder: Path, binary: Path, repeats: int) -> None:
        self.folder = folder
        self.binary = binary
        self.repeats = repeats
        self.out = folder / "out"
        for file in [*(BENCHES / "specs").glob("*.toml"), *(EXPERIMENTS / "data").glob("*.csv")]:
            shutil.copyfile(file, folder / file.name)

    def table(self, name: str) -> Path:
        """A generated table, written on first use."""
        file = self.folder / f"{name}.csv"
        if not file.exists():
            measure(sys.executable, BENCHES / "tables.py", file, *map(str, TABLES[name]), cwd=self.folder)
        return file

    def runs(self, *command: str | Path, once: bool = False) -> list[Timing]:
        """Repeat a command, each time with no `out` folder. The last run's is left to be read."""
        timings = []
        for _ in range(1 if once else self.repeats):
            shutil.rmtree(self.out, ignore_errors=True)
            timings.append(measure(*command, cwd=self.folder))
        return timings

    def best(self, *command: str | Path, once: bool = False) -> Timing:
        return min(self.runs(*command, once=once), key=lambda timing: timing.seconds)

    def report(self, spec: str | Path, *flags: str, once: bool = False) -> Timing:
        """Time `neuronlab run`, with its traces, pictures and page."""
        return self.best(self.binary, "run", spec, "-o", self.out, *flags, once=once)

    def prepare(self, spec: str | Path) -> Path:
        """Write a report, untimed, for another command to read."""
        folder = self.folder / f"prepared-{Path(spec).stem}"
        measure(self.binary, "run", spec, "-o", folder, cwd=self.folder)
        return folder
