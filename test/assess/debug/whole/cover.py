tiles = 0


def cover(top, left, holeRow, holeCol, size):
    global tiles
    if size == 1:
        return
    half = size // 2
    tiles += 1
    tile = tiles
    for q in range(4):
        r, c = top + q // 2 * half, left + q % 2 * half
        innerRow, innerCol = top + half - 1 + q // 2, left + half - 1 + q % 2
        if holeRow >= r and holeRow < r + half and holeCol >= c and holeCol < c + half:
            cover(r, c, holeRow, holeCol, half)
        else:
            board[innerRow][innerCol] = tile
            cover(r, c, innerRow, innerCol, half)


k, row, col = map(int, input().split())
side = 1 << k
board = [[0] * side for _ in range(side)]
cover(0, 0, row, col, side)
for i in range(side):
    for j in range(side):
        print("%4d" % board[i][j], end="")
    print()
