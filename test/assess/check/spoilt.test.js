import fc from "fast-check";
import { expect, it } from "vitest";
import { check } from "../../../dist/lib/index.js";
import { plainRows, puzzles } from "../../support/boards.js";
import { STYLES, asText } from "../../support/printed.js";

const SPOILS = [
  (rows, at) => rows.toSpliced(at, 0, rows[at]),
  (rows, at) => rows.toSpliced(at, 1),
  (rows, at) => [...rows, rows[at].slice(1)],
  (rows, at, col) => rows.with(at, rows[at].toSpliced(col, 1)),
  (rows, at, col) => rows.with(at, rows[at].toSpliced(col, 0, rows[at][col])),
  // A cell of a tile takes a label of its own, which leaves a piece of two cells or two of one.
  (rows, at, col) => rows.with(at, rows[at].with(rows[at][col] === "0" ? col ^ 1 : col, "999")),
];

it("calls no spoilt tiling valid, in any printed style", () => {
  const cases = fc.tuple(
    puzzles(2, 4),
    fc.constantFrom(...Object.keys(STYLES)),
    fc.nat(SPOILS.length - 1),
    fc.nat(),
    fc.nat(),
  );
  const property = fc.property(cases, ([puzzle, style, spoil, at, col]) => {
    const rows = asText(plainRows(puzzle));
    const text = STYLES[style](SPOILS[spoil](rows, at % rows.length, col % rows.length));
    expect(check(Buffer.from(text), { diagnose: false }).verdict).not.toBe("valid");
  });
  fc.assert(property, { numRuns: 400 });
});
