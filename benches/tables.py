"""Write a table of overlapping classes, the same on every run.

Run: python tables.py FILE ROWS INPUTS CLASSES
It is a process of its own so that the tables never count towards a measured peak of memory.
"""

import sys

import numpy as np
import polars as pl


def main() -> None:
    file, (rows, inputs, classes) = sys.argv[1], map(int, sys.argv[2:])
    random = np.random.default_rng(1)
    x = random.normal(size=(rows, inputs)).round(6)
    if classes == 2:
        d = (x.sum(1) + random.normal(size=rows) > 0).astype(int)
    else:
        d = (x @ random.normal(size=(inputs, classes)) + random.normal(size=(rows, classes))).argmax(1)
    pl.DataFrame({f"x{j + 1}": x[:, j] for j in range(inputs)} | {"d": d}).write_csv(file)


if __name__ == "__main__":
    main()
