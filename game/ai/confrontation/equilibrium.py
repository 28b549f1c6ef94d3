"""The mixed strategies that solve a game of one simultaneous choice."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
TINY = 1e-10


def solve(payoffs: Floats) -> tuple[Floats, Floats]:
    """How often to take each row, which wants the payoff high, and each column, which wants it low.

    This is the simplex method with Bland's rule. A move can need dozens of these small games, and
    `scipy.optimize.linprog` spends longer on preparing each than this does on solving it.

    >>> rows, columns = solve(np.array([[3.0, 0.0], [0.0, 1.0]]))
    >>> rows.round(2).tolist()
    [0.25, 0.75]
    """
    height, width = payoffs.shape
    table = np.zeros((height + 1, width + height + 1))
    table[:-1, :width] = 1 + (payoffs - payoffs.min()) / (np.ptp(payoffs) or 1)
    table[:-1, width:-1] = np.eye(height)
    table[:-1, -1], table[-1, :width] = 1, -1
    basis = list(range(width, width + height))
    while (gains := table[-1, :-1] < -TINY).any():
        column = int(gains.argmax())
        rates, room = table[:-1, column].tolist(), table[:-1, -1].tolist()
        _, _, row = min((room[r] / rates[r], basis[r], r) for r in range(height) if rates[r] > TINY)
        pivot = table[row] / rates[row]
        table -= table[:, column, None] * pivot
        table[row], basis[row] = pivot, column
    primal = np.zeros(width + height)
    primal[basis] = table[:-1, -1]
    return _shares(table[-1, width:-1]), _shares(primal[:width])


def _shares(weights: Floats) -> Floats:
    weights = np.where(weights > TINY, weights, 0)
    return weights / weights.sum()
