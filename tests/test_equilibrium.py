"""The zero-sum solver, against games worked by hand and against scipy."""

import numpy as np
import pytest
from scipy.optimize import linprog

from chasewidgets.engine.equilibrium import best_mix


@pytest.mark.parametrize(
    ("payoffs", "mix"),
    [
        ([[0, -1, 1], [1, 0, -1], [-1, 1, 0]], [1 / 3] * 3),
        ([[2, -1], [-1, 1], [-3, 0]], [2 / 5, 3 / 5, 0]),
        ([[1, 2], [3, 4]], [0, 1]),
        ([[0.5]], [1]),
    ],
)
def test_the_best_mix_of_known_games(payoffs, mix):
    assert best_mix(payoffs) == pytest.approx(mix)


def test_the_best_mix_is_worth_as_much_as_scipys():
    random = np.random.default_rng(1)
    for _ in range(100):
        payoffs = 1 + random.integers(0, 7, random.integers(1, 12, 2)) / 4
        rows, columns = payoffs.shape
        # With every payoff above 0, the game is worth 1 over the least total weight that earns 1 from each column.
        least = linprog(np.ones(rows), A_ub=-payoffs.T, b_ub=-np.ones(columns)).fun
        assert min(best_mix(payoffs.tolist()) @ payoffs) == pytest.approx(1 / least)
