"""Write a table of two overlapping classes, the same on every run.

Run: python tables.py FILE ROWS INPUTS
It is a process of its own so that the tables never count towards a measured peak of memory.
"""

import sys

import numpy as np
import polars as pl


def main() -> None:
    file, rows, inputs = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    random = np.random.default_rng(1)
    x = random.normal(size=(rows, inputs)).round(6)
    d = (x.sum(1) + random.normal(size=rows) > 0).astype(int)
    pl.DataFrame({f"x{j + 1}": x[:, j] for j in range(inputs)} | {"d": d}).write_csv(file)


if __name__ == "__main__":
    main()
