from dataclasses import dataclass


@dataclass
class Counter:
    last: int = 0


def cover(board, top, left, row, col, size):
    if size == 1:
        return
    half = size // 2
    r, c = top + half, left + half
    cells = [[r - 1, c - 1], [r - 1, c], [r, c - 1], [r, c]]
    match row >= r, col >= c:
        case False, False:
            own = 0
        case (False, True):
            own = 1
        case (True, _) if col < c:
            own = 2
        case _:
            own = 3
    counter.last += 1
    for q in range(len(cells)):
        for skipped in [own]:
            if q == skipped:
                break
        else:
            board[cells[q][0]][cells[q][-1]] = "T%02d" % counter.last
    cells[own] = [row, col]
    for (y, x), a, b in zip(cells, [top, top, r, r], [left, c] * 2):
        cover(board, a, b, y, x, half)


def solve(n, row, col):
    global counter
    counter = Counter()
    board = [[0] * n for _ in range(n)]
    cover(board, 0, 0, row, col, n)
    return board
