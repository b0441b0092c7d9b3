def 覆盖(tr, tc, dr, dc, size):
    """棋盘覆盖: each cell is written just before its quadrant's call."""
    global 编号
    if size == 1:
        return
    编号 += 1
    t = 编号
    s = int(size / 2)
    if dr < tr + s and dc < tc + s:
        覆盖(tr, tc, dr, dc, s)
    else:
        棋盘[tr + s - 1][tc + s - 1] = t
        覆盖(tr, tc, tr + s - 1, tc + s - 1, s)
    if dr < tr + s and dc >= tc + s:
        覆盖(tr, tc + s, dr, dc, s)
    else:
        棋盘[tr + s - 1][tc + s] = t
        覆盖(tr, tc + s, tr + s - 1, \
             tc + s, s)
    if dr >= tr + s and dc < tc + s:
        覆盖(tr + s, tc, dr, dc, s)
    else:
        棋盘[tr + s][tc + s - 1] = t
        覆盖(tr + s, tc, tr + s, tc + s - 1, s)
    if dr >= tr + s and dc >= tc + s:
        覆盖(tr + s, tc + s, dr, dc, s)
    else:
        棋盘[tr + s][tc + s] = t
        覆盖(tr + s, tc + s, tr + s, tc + s, s)


def solve(n, row, col):
    global 棋盘, 编号
    棋盘 = [[0] * n for _ in range(n)]
    编号 = 0
    覆盖(0, 0, row, col, n)
    return 棋盘
