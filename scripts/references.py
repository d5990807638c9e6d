"""Write the values from PyTorch and scikit-learn that the tests compare with, into tests/data.

Needs torch and scikit-learn. Everything is in double precision.
"""

import csv
import itertools
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import torch
from sklearn.linear_model import LogisticRegression
from torch import optim
from torch.optim import lr_scheduler

ROOT = Path(__file__).resolve().parent.parent
CYCLES, B, START = 40, 2.0, [-0.9, -0.5, 0.3]

OPTIMISERS: dict[str, Callable[[list[torch.Tensor], float], optim.Optimizer]] = {
    "constant": lambda w, eta: optim.SGD(w, eta),
    "momentum": lambda w, eta: optim.SGD(w, eta, momentum=0.9),
    "nesterov": lambda w, eta: optim.SGD(w, eta, momentum=0.9, nesterov=True),
    "adagrad": lambda w, eta: optim.Adagrad(w, eta),
    "rmsprop": lambda w, eta: optim.RMSprop(w, eta),
    "adam": lambda w, eta: optim.Adam(w, eta),
    "rprop": lambda w, eta: optim.Rprop(w, eta),
}
SCHEDULES: dict[str, Callable[[optim.Optimizer, float], lr_scheduler.LRScheduler]] = {
    "constant": lambda o, _: lr_scheduler.LambdaLR(o, lambda _: 1.0),
    "decay": lambda o, _: lr_scheduler.LambdaLR(o, lambda t: 1 / (1 + 0.01 * t)),
    "exponential": lambda o, _: lr_scheduler.ExponentialLR(o, 0.99),
    "cosine": lambda o, _: lr_scheduler.CosineAnnealingLR(o, CYCLES),
    "linear": lambda o, _: lr_scheduler.LinearLR(o, 1.0, 0.0, CYCLES),
    "step": lambda o, _: lr_scheduler.StepLR(o, CYCLES // 4, 0.5),
    "restarts": lambda o, _: lr_scheduler.CosineAnnealingWarmRestarts(o, CYCLES // 4),
    "one-cycle": lambda o, eta: lr_scheduler.OneCycleLR(o, eta, total_steps=CYCLES, cycle_momentum=False),
    "plateau": lambda o, _: lr_scheduler.ReduceLROnPlateau(o, patience=0),
    "1 / sqrt(1 + t)": lambda o, _: lr_scheduler.LambdaLR(o, lambda t: (1 + t) ** -0.5),
}


def table(path: str) -> torch.Tensor:
    with (ROOT / path).open(encoding="utf-8") as file:
        rows = list(csv.reader(file))[1:]
    return torch.tensor([[float(cell) for cell in row] for row in rows], dtype=torch.float64)


def train(strategy: str, schedule: str, eta: float, batch: int, warmup: int = 0) -> list[float]:
    """A sigmoid neuron on plane.csv, with the samples in their order."""
    samples = table("tests/data/plane.csv")
    w = torch.tensor(START, dtype=torch.float64, requires_grad=True)

    def error(rows: torch.Tensor) -> torch.Tensor:
        return ((torch.sigmoid(B * (w[0] + rows[:, :-1] @ w[1:])) - rows[:, -1]) ** 2).sum() / 2

    optimiser = OPTIMISERS[strategy]([w], eta)
    scheduler, group = SCHEDULES[schedule](optimiser, eta), optimiser.param_groups[0]
    for t in range(CYCLES):
        scheduled = group["lr"]
        group["lr"] = scheduled * min(1, (t + 1) / max(warmup, 1))
        for rows in samples.split(batch):
            optimiser.zero_grad()
            error(rows).backward()
            optimiser.step()
        group["lr"] = scheduled
        if isinstance(scheduler, lr_scheduler.ReduceLROnPlateau):
            scheduler.step(error(samples).item())
        elif t + 1 < CYCLES:
            scheduler.step()
    return [float(value) for value in w.tolist()]


def write(name: str, header: list[str], rows: Iterable[Sequence[object]]) -> None:
    with (ROOT / "tests/data" / name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


def logistic(weight_decay: float, class_weight: str) -> list[float]:
    samples = table("tests/cases/unbalanced.csv").numpy()
    weights = {"[1,1]": None, "balanced": "balanced", "[1,5]": {0: 1, 1: 5}}[class_weight]
    fit = LogisticRegression(C=1 / weight_decay, class_weight=weights, solver="newton-cholesky", tol=1e-13)
    fit.fit(samples[:, :-1], samples[:, -1].astype(int))
    return [float(value) for value in (*fit.intercept_, *fit.coef_[0])]


def main() -> None:
    finals = ["final_w0", "final_w1", "final_w2"]
    names = ["constant", "decay", "exponential", "cosine", *list(OPTIMISERS)[1:]]
    plain = [
        [mode, name, *(train("constant", name, 0.05, batch) if name in SCHEDULES else train(name, "constant", 0.05, batch))]
        for (mode, batch), name in itertools.product([("offline", 10), ("online", 1)], names)
        if (mode, name) != ("online", "rprop")
    ]
    write("pytorch.csv", ["mode", "strategy", *finals], plain)

    grid = itertools.product([10, 1, 4], ["constant", "momentum", "adam"], SCHEDULES, [0, 5])
    scheduled = [[batch, name, schedule, n, *train(name, schedule, 1.0, batch, n)] for batch, name, schedule, n in grid]
    write("pytorch-schedules.csv", ["batch", "strategy", "schedule", "warmup", *finals], scheduled)

    fits = itertools.product([0.01, 3.0], ["[1,1]", "balanced", "[1,5]"])
    write("scikit-learn.csv", ["weight_decay", "class_weight", *finals], [[*fit, *logistic(*fit)] for fit in fits])


if __name__ == "__main__":
    main()
