"""Jobs that a peer also does. The target is the ratio of the two times."""

import struct
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from .bench import EXPERIMENTS, PEERS, Bench, Timing, measure
from .markdown import Row, duration, memory

HEADER = ["job", "work", "neuronlab", "peak memory", "peer", "peer's time", "ratio", "must", "aim", "reached"]
FIGURE_WIDTH, FIGURE_HEIGHT = 1400, 900


@dataclass(frozen=True)
class Race:
    work: str
    ours: Timing
    peer: str
    peer_seconds: float
    must: float
    aim: float

    def row(self) -> Row:
        ratio = self.peer_seconds / self.ours.seconds
        reached = "aim" if ratio >= self.aim else "must" if ratio >= self.must else "**neither**"
        ours = [duration(self.ours.seconds), memory(self.ours.peak_bytes)]
        ratios = [f"{ratio:.2f}×", f"{self.must:g}×", f"{self.aim:g}×"]
        return [self.work, *ours, self.peer, duration(self.peer_seconds), *ratios, reached]


def sweep_map(bench: Bench) -> Iterator[Race]:
    flags = ["-O3", "-march=native", "-ffast-math", "-fopenmp"]
    measure("gcc", *flags, PEERS / "sweep.c", "-o", "sweep", "-lm", cwd=bench.folder)
    peer = bench.best(bench.folder / "sweep", "512", "sweep.csv")
    yield Race("512 × 512 trainings", bench.report("map.toml"), "C, `-ffast-math`, OpenMP", peer.seconds, 2.5, 4)


def count_figures(folder: Path) -> int:
    """How many PNG files under a folder are at least as large as the peers' figures."""
    count = 0
    for path in folder.rglob("*.png"):
        with path.open("rb") as file:
            width, height = struct.unpack(">16xII", file.read(24))
        count += width >= FIGURE_WIDTH and height >= FIGURE_HEIGHT
    if count == 0:
        sys.exit(f"no figure of {FIGURE_WIDTH} x {FIGURE_HEIGHT} pixels was written in {folder}")
    return count


def figures(bench: Bench) -> Iterator[Race]:
    whole = bench.report(EXPERIMENTS / "lab.toml")
    count = count_figures(bench.out)
    ours = replace(whole, seconds=whole.seconds / count)
    work = f"lab report, for each figure ({count} in {duration(whole.seconds)})"

    drawn = bench.folder / "gnuplot"
    drawn.mkdir()
    seconds = min(measure("gnuplot", PEERS / "report.gp", cwd=drawn).seconds for _ in range(bench.repeats))
    yield Race(work, ours, "gnuplot", seconds / count_figures(drawn), 5, 10)

    seconds = bench.best(sys.executable, PEERS / "report.py", bench.out).seconds
    yield Race(work, ours, "Matplotlib", seconds / count_figures(bench.out), 15, 30)


def big_peer(bench: Bench, library: str, table: str) -> float:
    """The time that the peer gives for itself, which leaves out its imports."""
    runs = bench.runs(sys.executable, PEERS / "big.py", library, bench.table(table))
    return min(float(run.stdout.split()[0]) for run in runs)


def offline(table: str, shape: str, must: float, aim: float, bench: Bench) -> Iterator[Race]:
    peer = big_peer(bench, "jax", table)
    yield Race(f"{shape}, offline, 200 cycles", bench.report(f"{table}.toml"), "Polars + JAX", peer, must, aim)


def online(table: str, shape: str, bench: Bench) -> Iterator[Race]:
    peer = big_peer(bench, "sklearn", table)
    ours = bench.report(f"{table}-online.toml")
    yield Race(f"{shape}, online, 20 cycles", ours, "Polars + scikit-learn", peer, 1.5, 3)


JOBS: dict[str, Callable[[Bench], Iterator[Race]]] = {
    "map": sweep_map,
    "figures": figures,
    "tall": partial(offline, "tall", "1,000,000 × 2", 3, 6),
    "wide": partial(offline, "wide", "200,000 × 35", 2, 4),
    "tall-online": partial(online, "tall", "1,000,000 × 2"),
    "wide-online": partial(online, "wide", "200,000 × 35"),
}


def rows(bench: Bench, chosen: list[str]) -> Iterator[Row]:
    for name, job in JOBS.items():
        if name in chosen:
            yield from ([name, *race.row()] for race in job(bench))
