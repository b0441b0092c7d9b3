"""Runs each source of a JSON list on every board up to 8x8, and prints the first on which each fails."""
import contextlib
import io
import json
import sys


def is_tiling(board, hole):
    tiles = {}
    for r, line in enumerate(board):
        for c, label in enumerate(line):
            tiles.setdefault(label, []).append((r, c))
    if tiles.pop(board[hole[0]][hole[1]]) != [hole] or 0 in tiles:
        return False
    spans = lambda cells: [max(axis) - min(axis) for axis in zip(*cells)]
    return all(len(cells) == 3 and spans(cells) == [1, 1] for cells in tiles.values())


def first_failure(source):
    names = {"__name__": "__main__"}
    exec(source, names)
    for k in (1, 2, 3):
        for at in range(4**k):
            hole = divmod(at, 2**k)
            try:
                board = names["solve"](2**k, *hole)
            except Exception:
                return {"k": k, "hole": hole, "board": None}
            if not is_tiling(board, hole):
                return {"k": k, "hole": hole, "board": [[str(cell) for cell in line] for line in board]}
    return None


sys.setrecursionlimit(100)
with contextlib.redirect_stdout(io.StringIO()):
    failures = [first_failure(source) for source in json.load(sys.stdin.buffer)]
print(json.dumps(failures))
