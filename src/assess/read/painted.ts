/** Cuts a board that is made of colours alone: coloured blanks, blocks or half blocks. */
import { eachLine } from "./lines.js";
import { CellTable } from "./table.js";

// oxlint-disable-next-line no-control-regex
const PIECE = /\u001B\[([0-9;]{0,64})([@-~])|[^]/gu;
const LONGEST_LINE = 2 ** 20;

interface Pen {
  ink: string;
  ground: string;
}

interface PaintedLine {
  readonly line: number;
  readonly offset: number;
  /** The colour of each character, or "". */
  readonly paints: string[];
}

function restyle(pen: Pen, parameters: string): void {
  const codes = parameters.split(";").map(Number);
  for (let at = 0; at < codes.length; at++) {
    const code = codes[at];
    let colour = `c${code >= 90 ? 8 + (code % 10) : code % 10}`;
    if (code === 38 || code === 48) {
      const length = codes[at + 1] === 2 ? 3 : 1;
      colour = `c${codes.slice(at + 2, at + 2 + length).join(".")}`;
      at += length + 1;
    }
    if (code === 0 || code === 39) pen.ink = "";
    if (code === 0 || code === 49) pen.ground = "";
    if ((code >= 30 && code <= 38) || (code >= 90 && code <= 97)) pen.ink = colour;
    if ((code >= 40 && code <= 48) || (code >= 100 && code <= 107)) pen.ground = colour;
  }
}

/** The rows of colours on a line: one, or two where it has half blocks. */
function paintsOf(content: string, pen: Pen): string[][] {
  const upper: string[] = [];
  const lower: string[] = [];
  for (const [piece, parameters, command] of content.matchAll(PIECE)) {
    if (command === "m") restyle(pen, parameters);
    if (command !== undefined) continue;
    const paint = piece === " " ? pen.ground : piece === "█" ? pen.ink : pen.ground || pen.ink;
    upper.push(piece === "▀" ? pen.ink : paint);
    lower.push(piece === "▀" ? pen.ground : paint);
  }
  return (content.includes("▀") ? [upper, lower] : [upper]).filter((paints) => paints.some((paint) => paint !== ""));
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** Cells are as wide as the greatest step on which all colours start. */
function addBlock(table: CellTable, block: readonly PaintedLine[]): void {
  if (block.length > 1) {
    const [{ paints }, next] = block;
    const prompt = paints.length - next.paints.length;
    if (prompt > 0 && paints.slice(0, prompt).every((paint) => paint === "")) paints.splice(0, prompt);
  }
  let left = Infinity;
  let pitch = 0;
  for (const { paints } of block)
    left = Math.min(
      left,
      paints.findIndex((paint) => paint !== ""),
    );
  for (const { paints } of block)
    for (const [at, paint] of paints.entries())
      if (paint !== "" && paint !== paints[at - 1]) pitch = gcd(at - left, pitch);
  for (const place of block) {
    const step = pitch || place.paints.length;
    for (let at = left; at < place.paints.length; at += step) table.pushText(place.paints[at]);
    table.endLine(place);
  }
}

export function cutPainted(text: string): CellTable {
  const table = new CellTable();
  const pen = { ink: "", ground: "" };
  let block: PaintedLine[] = [];
  eachLine(text, (content, line, offset) => {
    const rows = content.length > LONGEST_LINE ? [] : paintsOf(content, pen);
    for (const paints of rows) block.push({ line, offset, paints });
    if (rows.length > 0) return;
    addBlock(table, block);
    block = [];
    table.endLine({ line, offset });
  });
  addBlock(table, block);
  return table;
}
