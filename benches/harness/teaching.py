"""The jobs around a report: the studio, a long log, and a class."""

import csv
import json
import os
import signal
import subprocess
import time
import urllib.request

from .bench import MAXRSS_BYTES, Bench, Timing, measure

RATES = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30]


def studio(bench: Bench) -> Timing:
    """From a new rate to the figures and the conclusion, without the browser's drawing: the slowest of some rates."""
    command = [str(bench.binary), "studio", "--no-open"]
    server = subprocess.Popen(command, cwd=bench.folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    assert server.stdout
    url = server.stdout.readline().strip()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def ask(path: str, body: object = None) -> dict[str, str]:
        with opener.open(url + path, None if body is None else json.dumps(body).encode()) as answer:
            return dict(json.load(answer))

    def seconds(text: str, eta: float) -> float:
        began = time.perf_counter()
        edited = ask("edit", {"draft": {"text": text}, "edit": {"kind": "set", "assignments": [f"eta={eta}"]}})
        view = ask("view", {"draft": {"text": edited["text"]}, "depth": "figures", "rooms": [[400, 340]] * 3, "axes": []})
        assert view["run"], view["problems"]
        return time.perf_counter() - began

    try:
        example = ask("file")["example"]
        slowest = max(min(seconds(example, eta) for _ in range(bench.repeats)) for eta in RATES)
    finally:
        server.send_signal(signal.SIGINT)
        _, status, usage = os.wait4(server.pid, 0)
        server.returncode = os.waitstatus_to_exitcode(status)
    return Timing(slowest, usage.ru_maxrss * MAXRSS_BYTES, "")


def check(bench: Bench) -> Timing:
    spec = "dataset.variant = 7\neta = 0.05\ninit = [0.1, 0.1]\nstop = 'cycles'\nmax_cycles = 100000\nfigures = []\n"
    (bench.folder / "logged.toml").write_text(spec, encoding="utf-8")
    with open(bench.prepare("logged.toml") / "main/trace.csv", encoding="utf-8") as trace:
        rows = ([float(row[name]) for name in ["cycle", "error", "w0", "w1", "w2"]] for row in csv.DictReader(trace))
        with open(bench.folder / "log.txt", "w", encoding="utf-8") as log:
            log.writelines("epoch {:.0f}: E={:.6f} w0={:.6f} w1={:.6f} w2={:.6f}\n".format(*row) for row in rows)
    return bench.best(bench.binary, "check", "logged.toml", "log.txt")


def set_class(bench: Bench) -> Timing:
    measure(bench.binary, "new", "course", cwd=bench.folder)
    (bench.folder / "roster.csv").write_text("name\n" + "".join(f"Student {n}\n" for n in range(100)), encoding="utf-8")
    return bench.best(bench.binary, "class", "course/lab.toml", "roster.csv", "-o", bench.out)
