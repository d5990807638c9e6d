"""Jobs that a peer also does."""

import struct
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from .bench import EXPERIMENTS, PEERS, Bench, Timing, measure
from .markdown import Row, duration, memory

HEADER = ["job", "work", "neuronlab", "peak memory", "peer", "peer's time", "ratio"]
FIGURE_WIDTH, FIGURE_HEIGHT = 1400, 900


@dataclass(frozen=True)
class Race:
    work: str
    ours: Timing
    peer: str
    peer_seconds: float

    def row(self) -> Row:
        ours = [duration(self.ours.seconds), memory(self.ours.peak_bytes)]
        return [self.work, *ours, self.peer, duration(self.peer_seconds), f"{self.peer_seconds / self.ours.seconds:.2f}×"]


def sweep_map(bench: Bench) -> Iterator[Race]:
    flags = ["-O3", "-march=native", "-ffast-math", "-fopenmp"]
    measure("gcc", *flags, PEERS / "sweep.c", "-o", "sweep", "-lm", cwd=bench.folder)
    peer = bench.best(bench.folder / "sweep", "512", "sweep.csv")
    yield Race("512 × 512 trainings", bench.report("map.toml"), "C, `-ffast-math`, OpenMP", peer.seconds)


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
    yield Race(work, ours, "gnuplot", seconds / count_figures(drawn))

    seconds = bench.best(sys.executable, PEERS / "report.py", bench.out).seconds
    yield Race(work, ours, "Matplotlib", seconds / count_figures(bench.out))


def big_peer(bench: Bench, library: str, table: str) -> float:
    """The time that the peer gives for itself, which leaves out its imports."""
    runs = bench.runs(sys.executable, PEERS / "big.py", library, bench.table(table))
    return min(float(run.stdout.split()[0]) for run in runs)


def offline(table: str, shape: str, bench: Bench) -> Iterator[Race]:
    peer = big_peer(bench, "jax", table)
    yield Race(f"{shape}, offline, 200 cycles", bench.report(f"{table}.toml"), "Polars + JAX", peer)


def online(table: str, shape: str, bench: Bench) -> Iterator[Race]:
    peer = big_peer(bench, "sklearn", table)
    ours = bench.report(f"{table}-online.toml")
    yield Race(f"{shape}, online, 20 cycles", ours, "Polars + scikit-learn", peer)


def batch_peer(bench: Bench, table: Path, count: int, cycles: int) -> float:
    runs = bench.runs(sys.executable, PEERS / "batch.py", table, str(count), str(cycles))
    return min(float(run.stdout.split()[0]) for run in runs)


def rates(bench: Bench) -> Iterator[Race]:
    shapes = [
        ("short", "600 × 30, 2 classes", 256, 4000),
        ("narrow", "5,000 × 10, 2 classes", 128, 1000),
        ("square", "1,000 × 20, 3 classes", 64, 2000),
        ("broad", "1,800 × 64, 10 classes", 32, 500),
    ]
    for name, shape, count, cycles in shapes:
        table = bench.table(name)
        sweep = f"sweep.eta = {{ from = 1e-5, to = 1e-3, count = {count}, log = true }}"
        spec = f'dataset = "{table.name}"\ninit = [0, 0]\nstop = "cycles"\nmax_cycles = {cycles}\n{sweep}\n'
        (bench.folder / "rates.toml").write_text(spec, encoding="utf-8")
        work = f"{count} rates, {cycles} cycles, {shape}"
        yield Race(work, bench.report("rates.toml"), "Polars + JAX", batch_peer(bench, table, count, cycles))


def comparisons(bench: Bench) -> Iterator[Race]:
    """No peer compares strategies, so a fixed sweep in JAX is the yardstick."""
    yardstick = batch_peer(bench, bench.table("cancer"), 256, 2000)
    for name in ["iris", "cancer", "square"]:
        spec = f'dataset = "{bench.table(name).name}"\ncompare = {{}}\n'
        (bench.folder / "default.toml").write_text(spec, encoding="utf-8")
        yield Race(f"default comparison, {name}", bench.report("default.toml"), "JAX, 256 rates on cancer", yardstick)


JOBS: dict[str, Callable[[Bench], Iterator[Race]]] = {
    "map": sweep_map,
    "figures": figures,
    "rates": rates,
    "comparisons": comparisons,
    "tall": partial(offline, "tall", "1,000,000 × 2"),
    "middle": partial(offline, "middle", "400,000 × 9"),
    "wide": partial(offline, "wide", "200,000 × 35"),
    "tall-online": partial(online, "tall", "1,000,000 × 2"),
    "middle-online": partial(online, "middle", "400,000 × 9"),
    "wide-online": partial(online, "wide", "200,000 × 35"),
}


def rows(bench: Bench, chosen: list[str]) -> Iterator[Row]:
    for name, job in JOBS.items():
        if name in chosen:
            yield from ([name, *race.row()] for race in job(bench))
