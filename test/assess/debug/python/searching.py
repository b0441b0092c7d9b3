import itertools
import time


def cover(board, top, left, size):
    if size == 1:
        return
    half = size // 2
    label = next(labels)
    corners = [(top + a, left + b) for a in (0, half) for b in (0, half)]
    for index, (r, c) in enumerate(corners):
        down, right = divmod(index, 2)
        if not any(board[i][j] != 0 for i in range(r, r + half) for j in range(c, c + half)):
            board[top + half - 1 + down][left + half - 1 + right] = label
    print(f"tile {label:3d}", " ".join(str(cell) for cell in board[0]))
    time.sleep(0)
    for r, c in corners[::-1]:
        cover(board, r, c, half)


def solve(n, row, col):
    global labels
    labels = itertools.count(1)
    board = [[0] * n for _ in range(n)]
    board[row][col] = -1
    cover(board, 0, 0, n)
    return board
