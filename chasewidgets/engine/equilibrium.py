"""The best way to mix choices in a guessing game."""

TOLERANCE = 1e-9


def best_mix(payoffs: list[list[float]]) -> list[float]:
    """The row player's shares in a zero-sum game, such that no column pays the rival. It is the simplex method."""
    rows, ceiling = len(payoffs), max(map(max, payoffs)) + 1
    # Each column limits the weights: the more of them that fit, the less the row player falls short of the ceiling.
    table = [[*[ceiling - payoff for payoff in column], 1.0] for column in zip(*payoffs, strict=True)]
    table.append([-1.0] * rows + [0.0])
    outside, inside = list(range(rows)), [rows] * (len(table) - 1)
    for _ in range(rows * len(table)):
        steepest = min(table[-1][:rows])
        if steepest > -TOLERANCE:
            break
        column = table[-1].index(steepest)
        _, row = min([(line[-1] / line[column], n) for n, line in enumerate(table) if line[column] > TOLERANCE])
        _pivot(table, row, column)
        outside[column], inside[row] = inside[row], outside[column]
    weights = {row: line[-1] for row, line in zip(inside, table, strict=False)}
    return [weights.get(row, 0.0) / table[-1][-1] for row in range(rows)]


def _pivot(table: list[list[float]], row: int, column: int) -> None:
    pivot, table[row][column] = table[row][column], 1.0
    table[row] = scaled = [value / pivot for value in table[row]]
    for n, line in enumerate(table):
        if n != row:
            factor, line[column] = line[column], 0.0
            for place, step in enumerate(scaled):
                line[place] -= factor * step
