"""Time neuronlab beside its peers, and print the results as Markdown.

Needs Linux, gcc, gnuplot, the packages in benches/requirements.txt, and about 2 GB in the temporary folder.
"""

import argparse
import json
import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import raced, solo, strategies
from harness.bench import ROOT, Bench, measure
from harness.markdown import memory, print_table

JOBS = [*raced.JOBS, *solo.JOBS, strategies.JOB]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, metavar="PATH", help="the program to time (default: a release build)")
    parser.add_argument("--repeats", type=int, default=3, metavar="N", help="take the best of N runs (default: 3)")
    parser.add_argument(
        "--only", action="append", choices=JOBS, metavar="JOB", help="run this job; may be repeated: %(choices)s"
    )
    options = parser.parse_args()
    if options.repeats < 1:
        parser.error("--repeats must be at least 1")
    return options


def build() -> Path:
    """Build the release program, and ask Cargo where it is."""
    command = ["cargo", "build", "--release", "--message-format=json-render-diagnostics"]
    try:
        output = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"cannot build neuronlab: {error}")
    messages = map(json.loads, output.splitlines())
    return next(Path(message["executable"]) for message in messages if message.get("executable"))


def machine() -> str:
    """The CPU and its vector width, on which the map's ratio depends."""
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text(encoding="utf-8").splitlines() if cpuinfo.exists() else []
    facts = {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in lines)}
    flags = facts.get("flags", "").split()
    vectors = "AVX-512" if "avx512f" in flags else "AVX2" if "avx2" in flags else "no AVX2"
    return f"{facts.get('model name', platform.machine())}, {os.cpu_count()} logical cores, {vectors}"


def main() -> None:
    options = arguments()
    binary = options.binary.resolve() if options.binary else build()
    chosen = options.only or JOBS
    with tempfile.TemporaryDirectory(prefix="neuronlab-race-") as folder:
        bench = Bench(Path(folder), binary, options.repeats)
        version = measure(binary, "--version", cwd=bench.folder).stdout.strip()
        print(f"{version} on {machine()}. Best of {options.repeats}.")
        print("Times are of whole processes, except that JAX and scikit-learn are timed after their imports.")
        print_table("Against the peers", raced.HEADER, raced.rows(bench, chosen))
        print_table("With no peer", solo.HEADER, solo.rows(bench, chosen))
        print_table("Cost of an evaluation", strategies.HEADER, strategies.rows(bench, chosen))
        # A child inherits its parent's peak, so even `true` shows this much.
        floor = measure("true", cwd=bench.folder).peak_bytes
        print(f"\nPeaks of memory up to {memory(floor)} are upper bounds: a process inherits this script's.")


if __name__ == "__main__":
    main()
