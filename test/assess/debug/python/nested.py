from itertools import product


def solve(n, row, col):
    board = [[0 for _ in range(n)] for _ in range(n)]
    count = 0

    def fresh() -> int:
        nonlocal count
        count += 1
        return count

    def cover(top: int, left: int, row: int, col: int, size: int) -> None:
        if size < 2:
            return
        half, label = size >> 1, fresh()
        for down, right in product(range(2), repeat=2):
            r, c = top + down * half, left + right * half
            inside = r <= row < r + half and c <= col < c + half
            y, x = (row, col) if inside else (top + half - 1 + down, left + half - 1 + right)
            if not inside:
                board[y][x] = label
            cover(r, c, y, size=half, col=x)

    # main
    cover(0, 0, row, col, n)
    return board
