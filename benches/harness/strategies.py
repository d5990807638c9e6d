"""What one evaluation costs under each first-order strategy, in the same sweep."""

import csv
from collections.abc import Iterator

from .bench import Bench
from .markdown import Row, duration

JOB = "strategies"
HEADER = ["strategy", "whole process", "evaluations", "for each evaluation", "against `constant`"]
# The first is the yardstick.
STRATEGIES = [
    "constant",
    "adaptive",
    "decay",
    "exponential",
    "cosine",
    "momentum",
    "nesterov",
    "adagrad",
    "rmsprop",
    "adam",
    "rprop",
    "backtracking",
    "barzilai-borwein",
]


def rows(bench: Bench, chosen: list[str]) -> Iterator[Row]:
    if JOB not in chosen:
        return
    costs = []
    for strategy in STRATEGIES:
        seconds = bench.report("strategy.toml", "--set", f"strategy={strategy}").seconds
        with (bench.out / "main" / "runs.csv").open(encoding="utf-8", newline="") as file:
            evaluations = sum(int(run["evaluations"]) for run in csv.DictReader(file))
        cost = seconds / evaluations
        costs.append(cost)
        yield [strategy, duration(seconds), f"{evaluations:,}", f"{cost * 1e9:.1f} ns", f"{cost / costs[0]:.2f}×"]
