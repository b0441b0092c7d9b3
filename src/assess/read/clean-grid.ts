/**
 * The fast path: a square of plain numbers, read straight from its bytes into its labels. It makes
 * no string and no second copy, and gives up at the first byte that needs the general reader.
 */
import { refusePast } from "../../engine/board/problem.js";
import type { Answer } from "./answer.js";
import { Vocabulary } from "./vocabulary.js";

const TAB = 9;
const NEWLINE = 10;
const RETURN = 13;
const SPACE = 32;
const COMMA = 44;
const ZERO = 48;
/** Below this side the general reader is as quick, and a line may be something other than a row. */
const LEAST_SIDE = 32;
const MARK = /^(?:-\d{1,9}|[A-Za-z*#@._-]{1,2})$/u;

const separates = (byte: number): boolean => byte === SPACE || byte === COMMA || byte === TAB;

/** Reads one line into `labels` from `at`, and gives the index after its last cell, or -1. */
function readRow(line: Uint8Array, labels: Int32Array, at: number, vocabulary: Vocabulary): number {
  const end = line.length;
  for (let i = 0; i < end; i++) {
    let byte = line[i];
    if (separates(byte)) continue;
    const start = i;
    let value = 0;
    while ((byte - ZERO) >>> 0 < 10) {
      value = (value * 10 + byte - ZERO) | 0;
      byte = ++i < end ? line[i] : SPACE;
    }
    if (!separates(byte) || i - start > 9) {
      while (i < end && i - start < 12 && !separates(line[i])) i++;
      const mark = String.fromCharCode(...line.subarray(start, Math.min(i, start + 12)));
      if (!MARK.test(mark)) return -1;
      value = vocabulary.labelOf(mark);
    }
    labels[at++] = value;
  }
  return at;
}

export function cleanGrid(input: Uint8Array): Answer | undefined {
  const vocabulary = new Vocabulary();
  const bytes = new Uint8Array(input.buffer, input.byteOffset, input.length);
  let labels = new Int32Array(0);
  let rows = 0;
  let cols = 0;
  let first = 0;
  let start = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  for (let line = 1; start < bytes.length; line++) {
    // The caller's own `indexOf`, since that of a Node buffer is many times faster.
    const found = input.indexOf(NEWLINE, start);
    const end = found < 0 ? bytes.length : found;
    const content = bytes.subarray(start, end > start && bytes[end - 1] === RETURN ? end - 1 : end);
    start = end + 1;
    if (content.length === 0 && rows === cols) continue;
    if (rows === 0) {
      [cols, first] = [readRow(content, labels, 0, vocabulary), line];
      if (cols < LEAST_SIDE || 2 * cols * cols > bytes.length + 1) return undefined;
      refusePast("answerCells", cols * cols);
      labels = new Int32Array(cols * cols);
    }
    if (rows === cols || readRow(content, labels, rows * cols, vocabulary) !== ++rows * cols) return undefined;
  }
  // Indices along the top never repeat, and a row of tiles always does.
  if (rows === 0 || rows !== cols || !labels.subarray(1, cols).some((label, at) => label === labels[at]))
    return undefined;
  return { rows, cols, labels, words: vocabulary.words, layout: "grid", lines: [first, first + rows - 1], flaws: [] };
}
