"""One set of links from the two directions' sets."""

from itertools import product

from metaphrast.aligners.statistical.options import Symmetrization

Cell = tuple[int, int]

_AROUND = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


def symmetrize(forward: set[Cell], reverse: set[Cell], method: Symmetrization) -> set[Cell]:
    """Combine links, each given as (source index, translation index)."""
    if method == Symmetrization.UNION:
        return forward | reverse
    if method == Symmetrization.INTERSECTION:
        return forward & reverse
    return _grow_diag_final_and(forward, reverse)


def _grow_diag_final_and(forward: set[Cell], reverse: set[Cell]) -> set[Cell]:
    links = forward & reverse
    rows, columns = {row for row, _ in links}, {column for _, column in links}

    def add(row: int, column: int) -> None:
        links.add((row, column))
        rows.add(row)
        columns.add(column)

    waiting, size = sorted(forward ^ reverse), -1
    while size < len(links):
        size, apart = len(links), []
        for row, column in waiting:
            if row in rows and column in columns:
                continue
            if any((row + down, column + across) in links for down, across in _AROUND):
                add(row, column)
            else:
                apart.append((row, column))
        waiting = apart
    for row, column in sorted(waiting, key=reverse.__contains__):
        if row not in rows and column not in columns:
            add(row, column)
    return links
