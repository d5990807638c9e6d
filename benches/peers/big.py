"""One long training on a big table, with the fastest usual Python tools.

Run: python big.py jax FILE        sigmoid neuron, offline, 200 cycles
     python big.py sklearn FILE    linear neuron, online, 20 cycles
Prints the seconds taken to read (Polars) and train, then the first weights.
Imports are left out, in the peer's favour.
"""

import sys
import time
from collections.abc import Callable

import numpy as np
import polars as pl
from numpy.typing import NDArray

Array = NDArray[np.float64]
Trainer = Callable[[Array], Array]


def with_jax() -> Trainer:
    import jax

    jax.config.update("jax_enable_x64", True)  # type: ignore[no-untyped-call, unused-ignore]

    def descend(x: jax.Array, d: jax.Array) -> jax.Array:
        def step(_: int, w: jax.Array) -> jax.Array:
            y = jax.nn.sigmoid(w @ x)
            return w - (1 / len(d)) * (x @ ((y - d) * y * (1 - y)))

        final: jax.Array = jax.lax.fori_loop(0, 200, step, np.zeros(len(x)))
        return final

    def train(table: Array) -> Array:
        x = np.vstack([np.ones(len(table)), table[:, :-1].T])
        return np.asarray(jax.jit(descend)(x, table[:, -1].copy()))

    return train


def with_sklearn() -> Trainer:
    from sklearn.linear_model import SGDRegressor

    def train(table: Array) -> Array:
        model = SGDRegressor(
            penalty=None, learning_rate="constant", eta0=1 / len(table), max_iter=20, tol=None, shuffle=False
        )
        model.fit(np.ascontiguousarray(table[:, :-1]), table[:, -1].copy())
        return np.concatenate([model.intercept_, model.coef_])

    return train


def main() -> None:
    name, file = sys.argv[1:]
    train = {"jax": with_jax, "sklearn": with_sklearn}[name]()
    began = time.perf_counter()
    weights = train(pl.read_csv(file).to_numpy())
    print(time.perf_counter() - began, *weights[:3])


if __name__ == "__main__":
    main()
