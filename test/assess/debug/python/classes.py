from collections import namedtuple

Cell = namedtuple("Cell", "row col")


class Tiler:
    laid = 0

    def __init__(self, n):
        self.grid = [[0] * n for _ in range(n)]

    @staticmethod
    def quadrant(row, col, middle):
        return 2 * (row >= middle.row) + (col >= middle.col)

    def cover(self, top, left, row, col, size):
        if size == 1:
            return
        half = size // 2
        middle = Cell(row=top + half, col=left + half)
        own = self.quadrant(row, col, middle)
        Tiler.laid += 1
        holes = {q: (middle.row - 1 + q // 2, middle.col - 1 + q % 2) for q in range(4)}
        for q, (r, c) in holes.items():
            if q not in {own}:
                self.grid[r][c] = Tiler.laid
        holes[own] = row, col
        for q in sorted(holes):
            r, c = holes[q]
            self.cover(top + half * (q // 2), left + half * (q % 2), r, c, half)


def solve(n, row, col):
    Tiler.laid = 0
    tiler = Tiler(n)
    tiler.cover(0, 0, row, col, n)
    return tiler.grid
