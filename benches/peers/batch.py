"""A sweep over η on a table of ordinary size in JAX, with all runs as one matrix product.

Run: python batch.py FILE RATES CYCLES
Sigmoid neurons from zero weights, offline, one for each class if there are more than two, at RATES
rates from 1e-5 to 1e-3. Prints the seconds taken to read and train, without the imports.
"""

import sys
import time

import jax
import numpy as np
import polars as pl


def main() -> None:
    file, rates, cycles = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    jax.config.update("jax_enable_x64", True)  # type: ignore[no-untyped-call, unused-ignore]
    began = time.perf_counter()
    table = pl.read_csv(file).to_numpy().astype(float)
    classes = np.unique(table[:, -1])
    targets = (table[:, -1:] == (classes[1:] if len(classes) == 2 else classes)).astype(float)
    eta = np.repeat(np.geomspace(1e-5, 1e-3, rates), targets.shape[1])

    def train(x: jax.Array, d: jax.Array) -> jax.Array:
        def step(_: int, w: jax.Array) -> jax.Array:
            y = jax.nn.sigmoid(x @ w)
            return w - eta * (x.T @ ((y - d) * y * (1 - y)))

        final: jax.Array = jax.lax.fori_loop(0, cycles, step, np.zeros((x.shape[1], len(eta))))
        return final

    weights = np.asarray(jax.jit(train)(np.hstack([np.ones((len(table), 1)), table[:, :-1]]), np.tile(targets, rates)))
    print(time.perf_counter() - began, *weights[:3, -1])


if __name__ == "__main__":
    main()
