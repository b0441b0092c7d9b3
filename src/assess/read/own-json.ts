/** Reads the JSON that engine/formats/json.ts writes. Any other JSON is read as arrays in a text. */
import { JSON_HEAD } from "../../engine/board/tiling.js";
import type { Answer } from "./answer.js";
import { eachLine } from "./lines.js";
import { answerOfRows } from "./rows.js";
import { GivenUp } from "./unreadable.js";

const FORMAT = JSON_HEAD.format;

const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

function parsed(text: string): Readonly<Record<string, unknown>> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    const record: Record<string, unknown> = Object.fromEntries(Object.entries(value ?? {}));
    return record.format === FORMAT ? record : undefined;
  } catch {
    return undefined;
  }
}

function bad(field: string): never {
  throw new GivenUp({ code: "bad-json", field });
}

function answerOf(record: Readonly<Record<string, unknown>>, lines: Answer["lines"]): Answer {
  const { version, grid, holes } = record;
  if (typeof version !== "number") bad("version");
  if (version > JSON_HEAD.version) throw new GivenUp({ code: "newer-json", version });
  if (record.window !== undefined) throw new GivenUp({ code: "json-window" });
  const rows = record.rows;
  const cols = record.cols;
  if (typeof rows !== "number" || rows < 1) bad("rows");
  if (typeof cols !== "number" || cols < 1) bad("cols");
  if (!isList(grid) || grid.length !== rows) bad("grid");
  const isCell = (cell: unknown): cell is number | string | null =>
    cell === null || typeof cell === "number" || typeof cell === "string";
  const full = grid.map((row) => (isList(row) && row.length === cols && row.every(isCell) ? row : bad("grid")));
  const base = Number(record.oneBased === true);
  const place = (value: unknown, length: number): number =>
    typeof value === "number" && Number.isInteger(value) && value >= base && value < length + base
      ? value - base
      : bad("holes");
  if (!isList(holes)) bad("holes");
  const statedHoles = holes.map((hole) =>
    isList(hole) ? place(hole[0], rows) * cols + place(hole[1], cols) : bad("holes"),
  );
  return { ...(answerOfRows(full) ?? bad("grid")), lines, statedHoles };
}

/** One object laid out in any way, or one on each line. */
export function ownJson(text: string): Answer[] {
  if (!text.includes(`"${FORMAT}"`)) return [];
  const filled: [content: string, line: number][] = [];
  eachLine(text, (content, line) => {
    if (content.trim() === "") return;
    // Only the first and last lines matter, and those that name the format.
    if (filled.length > 1 && !filled[filled.length - 1][0].includes(FORMAT)) filled.pop();
    filled.push([content, line]);
  });
  const whole = parsed(text);
  if (whole !== undefined) return [answerOf(whole, [filled[0][1], filled[filled.length - 1][1]])];
  return filled
    .filter(([content]) => content.includes(`"${FORMAT}"`))
    .map(([content, line]) => answerOf(parsed(content) ?? bad("grid"), [line, line]));
}
