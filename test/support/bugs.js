// A student's program with one bug planted. It shares no code with the diagnosis.

const ORDERS = [
  [0, 1, 2, 3],
  [1, 0, 2, 3],
  [0, 2, 1, 3],
  [3, 2, 1, 0],
];

/** Each bug with its variants, and the cause that it should be put down to. */
export const BUGS = [
  ["counter-read-late", [{ late: true }]],
  ["counter-by-value", [{ byValue: 0 }, { byValue: 1 }]],
  [
    "wrong-origin",
    [
      { origin: [1, (c) => [c.tr, c.tr + c.s]] },
      { origin: [2, (c) => [c.tr, c.tc]] },
      { origin: [3, (c) => [c.tr + c.s - 1, c.tc + c.s]] },
    ],
  ],
  [
    "wrong-stand-in",
    [
      { standIn: [0, (c) => [c.tr + c.s, c.tc + c.s]] },
      { standIn: [1, (c) => [c.tr + c.s, c.tc + c.s - 1]] },
      { standIn: [3, (c) => [c.dr, c.dc]] },
      { standIn: [2, (c) => [c.tr + c.s, c.tc]] },
    ],
  ],
  ["cases-swapped", [{ swap: [1, 2] }, { swap: [0, 3] }, { swap: [2, 3] }]],
  ["row-column-mixed", [{ transposed: true }]],
  ["counts-from-other-origin", [{ shift: -1 }]],
  ["modulo-10", [{ modulo: 10 }]],
];

/** The rows that the program prints. `style` varies its order, its hole mark and when it writes a tile. */
export function buggyRows(side, [row, col], bug, style = 0) {
  const hole = bug.transposed ? [col, row] : [row, col].map((at) => Math.max(0, at + (bug.shift ?? 0)));
  const board = Array.from({ length: side }, () => Array(side).fill(0));
  board[hole[0]][hole[1]] = style % 2 === 0 ? 0 : -1;
  let counter = 0;

  function cover(tr, tc, dr, dc, size, passed) {
    if (size <= 1) return;
    const s = Math.floor(size / 2);
    const mine = bug.byValue === undefined ? ++counter : passed + 1;
    const truly = (dr < tr + s ? 0 : 2) + (dc < tc + s ? 0 : 1);
    const holed = bug.swap?.includes(truly) ? bug.swap[0] + bug.swap[1] - truly : truly;
    const centre = (q) => [tr + s - 1 + (q >> 1), tc + s - 1 + (q & 1)];
    const write = (q) => {
      const [r, c] = centre(q);
      if (q !== holed && r < side && c < side) board[r][c] = (bug.late ? counter : mine) % (bug.modulo ?? Infinity);
    };
    const atOnce = style % 3 === 2 && !bug.late;
    if (atOnce) [0, 1, 2, 3].forEach(write);
    for (const [turn, q] of ORDERS[style % ORDERS.length].entries()) {
      if (!atOnce) write(q);
      const context = { tr, tc, dr, dc, s };
      const origin = bug.origin?.[0] === q ? bug.origin[1](context) : [tr + (q >> 1) * s, tc + (q & 1) * s];
      const standIn = bug.standIn?.[0] === q ? bug.standIn[1](context) : centre(q);
      cover(...origin, ...(q === holed ? [dr, dc] : standIn), s, mine + turn * bug.byValue);
    }
  }

  cover(0, 0, ...hole, side, 0);
  return board;
}

export const printed = (rows) => rows.map((row) => `${row.join(" ")}\n`).join("");

/** For one bug: how many wrong outputs got its cause, no cause, or another cause. */
export function diagnosisTally(check, [cause, variants], { cases, stated }) {
  const tally = { right: 0, none: 0, wrong: 0 };
  for (let n = 0; n < cases; n++) {
    const side = [8, 16, 16, 32][n % 4];
    const hole = [(n * 7 + 3) % side, (n * 13 + (n >> 2)) % side];
    const report = check(
      printed(buggyRows(side, hole, variants[(n >> 1) % variants.length], n >> 2)),
      stated ? { size: side, hole } : {},
    );
    const named = report.diagnosis?.cause ?? null;
    if (report.verdict === "invalid") tally[named === cause ? "right" : named === null ? "none" : "wrong"]++;
  }
  return tally;
}
