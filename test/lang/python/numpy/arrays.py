import numpy as np

board = np.zeros((4, 4), dtype=int)
board[0][1] = 5
board[2, 3] = -12.7
corner = board[2:, :2]
corner[0, 0] = 7
corner[1] += 3
board[:, 1][2] = 9
print(board, corner, board.shape, board[::-1, 0], board.T, repr(board), sep="\n")
print(np.where(board == 3), np.argwhere(board < 0), board.any(), (board > 0).all(), np.count_nonzero(board), 9 in board)
board[board == 0] = 1
print(board * 2 - 1, board / 4, board > 2, board.sum(axis=0), board.max(), board.tolist(), np.unique(board), sep="\n")
print(np.ones((2, 3)) * -1, np.full((2, 2), "ab"), np.full(2, None), np.array([[1.5, 100], [0.25, 3]]), np.array([1e-7, 12.5]))
print(np.arange(2 * 32).reshape(2, 32) * 7, np.zeros((2, 32)), np.arange(64 * 64).reshape(64, -1), np.arange(1001), sep="\n")
print(repr(np.arange(40, dtype=np.int8)), repr(np.zeros((2, 20))), np.zeros((2, 2, 3), np.uint8), np.array([]), sep="\n")
print(np.rot90(board), np.flipud(board), np.hstack([board, board]), np.vstack((board[0], board[1])), board[[0, 1], [1, 2]])
print(np.array([100], dtype=np.int8) * 2, board.astype(float)[0, 0], np.log2(8), np.array([1 / 3, 2]), np.linspace(0, 1, 5))
np.set_printoptions(threshold=np.inf, linewidth=200)
print(np.arange(33 * 33).reshape(33, 33))
print(np.block([[corner, corner], [corner, corner * 0]]), np.logical_or(corner > 3, [0, 1]))
print(list(np.ndindex(2, 2)))
for (row, col), value in np.ndenumerate(corner):
    print(row, col, value)
