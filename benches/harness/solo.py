"""Jobs with no peer: the other paths through the program, and its largest outputs."""

from collections.abc import Callable, Iterator

from . import teaching
from .bench import EXPERIMENTS, Bench, Timing
from .markdown import Row, duration, memory

HEADER = ["job", "work", "neuronlab", "peak memory"]
LAB = EXPERIMENTS / "lab.toml"


def online_sweep(bench: Bench) -> Timing:
    bench.table("small")
    return bench.report("online.toml")


def scales(bench: Bench) -> Timing:
    spec = f'dataset = "{bench.table("long").name}"\nmax_cycles = 3\nsweep."dataset.scale" = {{ from = 1, to = 2, count = 300 }}'
    (bench.folder / "scales.toml").write_text(spec, encoding="utf-8")
    return bench.report("scales.toml", once=True)


def predict(bench: Bench) -> Timing:
    table = bench.table("tall")
    return bench.best(bench.binary, "predict", bench.prepare("one.toml") / "main" / "model.toml", "--file", table)


def many_experiments(bench: Bench) -> Timing:
    experiments = "".join(f'[[experiment]]\nname = "seed-{seed}"\nseed = {seed}\n' for seed in range(200))
    (bench.folder / "many.toml").write_text(f'dataset = "plane.csv"\n{experiments}', encoding="utf-8")
    return bench.report("many.toml")


JOBS: dict[str, tuple[str, Callable[[Bench], Timing]]] = {
    "one": ("a report of one experiment", lambda bench: bench.report("one.toml")),
    "adaptive": ("512 × 512 trainings with the adaptive rate", lambda bench: bench.report("adaptive.toml")),
    "online": ("10,000 shuffled online runs, 200 samples, up to 200 cycles", online_sweep),
    "short": ("a million short runs", lambda bench: bench.report("short.toml")),
    "compare": ("all strategies on ten samples, 50 seeds, budget 1000", lambda bench: bench.report("compare.toml")),
    "scales": ("300 scales of 100,000 rows (timed once)", scales),
    "predict": ("`predict` on a million rows", predict),
    "verify": ("`verify` of the lab report", lambda bench: bench.best(bench.binary, "verify", bench.prepare(LAB))),
    "single-file": ("the lab report with `--single-file`", lambda bench: bench.report(LAB, "--single-file")),
    "studio": ("the studio's answer to a new rate", teaching.studio),
    "check": ("`check` of 100,000 lines", teaching.check),
    "class": ("`class` of 100 students", teaching.set_class),
    "letters": ("the letters report", lambda bench: bench.report(EXPERIMENTS / "letters.toml")),
    "many": ("a report of 200 experiments", many_experiments),
    "trace": ("a trace of ten million cycles (timed once)", lambda bench: bench.report("trace.toml", once=True)),
    "short-10m": ("ten million short runs (timed once)", lambda bench: bench.report("short-10m.toml", once=True)),
}


def rows(bench: Bench, chosen: list[str]) -> Iterator[Row]:
    for name, (work, job) in JOBS.items():
        if name in chosen:
            timing = job(bench)
            yield [name, work, duration(timing.seconds), memory(timing.peak_bytes)]
