// Ways in which people's programs print a board.
import { cellsByLabel } from "./boards.js";

export const asText = (rows) => rows.map((row) => row.map(String));
export const joined = (rows, separator, left = "", right = "") =>
  rows.map((row) => `${left}${row.join(separator)}${right}\n`).join("");

const padded = (rows, width = 5) => asText(rows).map((row) => row.map((cell) => cell.padStart(width)));
const indices = (row, from) => row.map((_, col) => col + from);

function ruled(rows, [corner, across, down]) {
  const rule = `${corner}${`${across.repeat(6)}${corner}`.repeat(rows[0].length)}\n`;
  return (
    rule +
    padded(rows)
      .map((row) => joined([row], ` ${down}`, down, ` ${down}`) + rule)
      .join("")
  );
}

const wrapped = (row) => row.map((cell, col) => (col > 0 && col % 6 === 0 ? `\n  ${cell}` : cell)).join(" ");

export const STYLES = {
  spaces: (rows) => joined(rows, " "),
  tabs: (rows) => joined(rows, "\t", "", "\t"),
  commas: (rows) => joined(rows, ","),
  semicolons: (rows) => joined(rows, "; ", "", ";"),
  quoted: (rows) => joined(rows, '","', '"', '"'),
  pipes: (rows) => joined(rows, "\t|", "|", "\t|\n"),
  "right-aligned": (rows) => joined(padded(rows), ""),
  "bracketed cells": (rows) => joined(rows, "][", "[", "]"),
  ruled: (rows) => ruled(rows, "+-|"),
  boxed: (rows) => ruled(rows, "┼─│"),
  indexed: (rows) => joined(padded([["", ...indices(rows[0], 0)], ...rows.map((row, at) => [at, ...row])]), ""),
  cornered: (rows) => ruled([["r\\c", ...indices(rows[0], 1)], ...rows.map((row, at) => [at + 1, ...row])], "+-|"),
  heading: (rows) => joined(rows[0].length > 2 ? [indices(rows[0], 1), ...rows] : rows, " "),
  "named rows": (rows) => rows.map((row, at) => `Row ${at}: ${row.join(" ")}\n`).join(""),
  "python rows": (rows) => joined(rows, ", ", "[", "]"),
  "nested on one line": (rows) => `{"board": [${rows.map((row) => `[${row.join(",")}]`).join(",")}], "ok": true}\n`,
  "a cell a line": (rows) => `[\n${rows.map((row) => `  [\n    ${row.join(",\n    ")}\n  ]`).join(",\n")}\n]\n`,
  numpy: (rows) => `[${rows.map((row) => `[${wrapped(row)}]`).join("\n ")}]\n`,
  "one line": (rows) => `${rows.flat().join(" ")}\n`,
  coloured: (rows) =>
    joined(
      padded(rows).map((row) => row.map((cell, col) => `\u001B[1;3${col % 8}m${cell}\u001B[0m`)),
      "",
    ),
};

export const OPENINGS = [
  "",
  "k? hole? ",
  "Enter k (1-10): Enter the hole, as in 0 1: ",
  "请输入棋盘大小和特殊方格的位置",
  "Enter size and position ",
  "k=3 x=1 y=1\n",
  "hole: 1 1\n",
  "Board 4 x 4\n",
  "Step 1\n",
  "==== L-TILES 2.0 ====\n\n",
  "1\n2\n3\n4\n5\n",
  "tile 1 at 1 1\ntile 2 at 0 0\ntile 3 at 0 3\ntile 4 at 3 0\n",
  "cover(0, 0, 1, 1, 4)\ncover(0, 0, 1, 1, 2)\ncover(0, 2, 1, 2, 2)\ncover(2, 0, 2, 1, 2)\ncover(2, 2, 2, 2, 2)\n",
];

export const ENDINGS = [
  "",
  "21\n",
  "Used 5 tiles in 0.003 s\n",
  "Press any key to continue . . . ",
  "\n--------------------------------\nProcess exited after 2.5 seconds with return value 0\n请按任意键继续. . .",
];

/** Each tile's cells: its elbow, the one beside it, and the one above or below. */
export function tileCells(rows) {
  return [...cellsByLabel(rows).values()].map((cells) => {
    const shared = (axis) =>
      cells.filter((cell) => cells.some((other) => other !== cell && other[axis] === cell[axis]));
    const elbow = shared(0).find((cell) => shared(1).includes(cell));
    return [elbow, ...[0, 1].map((axis) => shared(axis).find((cell) => cell !== elbow))];
  });
}

/** Pairs of tiles in 2×3 boxes. */
export const boxes = (rows, cols) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from(
      { length: cols },
      (_, col) => 1 + 2 * ((row >> 1) * cols + Math.floor(col / 3)) + Number((col % 3) + (row % 2) > 1),
    ),
  );
