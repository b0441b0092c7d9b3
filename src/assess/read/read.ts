/** From what a program printed to its boards. */
import { refusePast } from "../../engine/board/problem.js";
import { decodeText } from "../../engine/formats/decode.js";
import { labelText, listsTiles } from "./answer.js";
import type { Answer, Reading, ReadingHints } from "./answer.js";
import type { Costed } from "./boards.js";
import { cleanGrid } from "./clean-grid.js";
import { bestReadings, cellsIn, isSquare } from "./cuts.js";
import { innerBoards } from "./inner-board.js";
import { chosenLines, withoutEscapes } from "./lines.js";
import { elision, isBinary, isSource } from "./not-output.js";
import { ownJson } from "./own-json.js";
import { cutLines } from "./separated.js";
import { GivenUp } from "./unreadable.js";
import type { Unreadable } from "./unreadable.js";
import { Vocabulary, isWord } from "./vocabulary.js";

/** In a text with more words than this, four that make a 2×2 board are an accident. */
const MOST_NOISE_AROUND_2X2 = 64;

/** A 1×1 board: the last thing in the text, if it may be a hole's mark. */
function loneCell(text: string): Reading[] {
  const table = cutLines(withoutEscapes(text));
  if (table.length === 0 || (table.isPlain(table.length - 1) && table.width(table.length - 1) > 1)) return [];
  const labels = table.all(table.length - 1).slice(-1);
  const line = table.get(table.length - 1, "line");
  const { words } = table.vocabulary;
  if (table.vocabulary.isProse(labels[0])) return [];
  return [
    { answers: [{ rows: 1, cols: 1, labels, words, layout: "grid", lines: [line, line], flaws: [] }], chosenBy: {} },
  ];
}

/** The boards of a text share all its words while it is read. Each leaves with its own, or noise would cost boards × words. */
function withOwnWords(answer: Answer): Answer {
  if (!answer.labels.some(isWord)) return { ...answer, words: [] };
  const own = new Vocabulary();
  const labels = answer.labels.map((label) => (isWord(label) ? own.labelOf(labelText(answer, label)) : label));
  return { ...answer, labels, words: own.words };
}

/** Bytes that are no text all read as one character, so tiles that were printed with them cannot be told apart. */
function hasLostLabels(answer: Answer): boolean {
  return answer.labels.filter((label) => isWord(label) && labelText(answer, label).includes("\uFFFD")).length > 3;
}

function readingsOf(input: string | Uint8Array, hints: ReadingHints): readonly Reading[] {
  const asGrid = hints.lines === undefined && hints.width === undefined && (hints.layout ?? "grid") === "grid";
  const clean = typeof input !== "string" && asGrid ? cleanGrid(input) : undefined;
  if (clean !== undefined) return [{ answers: [clean], chosenBy: {} }];
  refusePast("untidyBytes", input.length);
  const text = chosenLines(decodeText(input).replace(/^\uFEFF/u, ""), hints);
  if (!/\S/u.test(text)) throw new GivenUp({ code: "empty" });
  if (isBinary(text)) throw new GivenUp({ code: "binary" });
  const json = ownJson(text);
  if (json.length > 0) return [{ answers: json, chosenBy: {} }];
  if (isSource(text)) throw new GivenUp({ code: "source" });

  const isChosen = hints.lines !== undefined;
  const accountsForText = (reading: Costed): boolean =>
    cellsIn(reading) > 4 ||
    (cellsIn(reading) > 0 && (hints.size?.cols === 2 || reading.noise <= MOST_NOISE_AROUND_2X2));
  const readings = bestReadings(text, hints).filter(accountsForText);
  const elided = elision(text, readings.length > 0 && isSquare(readings[0]));
  if (elided !== undefined) throw new GivenUp(elided);
  if (text.includes("\uFFFD") && readings.at(0)?.answers.some(hasLostLabels) === true)
    throw new GivenUp({ code: "binary" });
  if (readings.length > 0)
    return readings.map(({ answers, chosenBy, strayLine }) => ({
      answers: answers.map(withOwnWords),
      chosenBy,
      strayLine: isChosen ? undefined : strayLine,
      boardsWithin: (answer) => (listsTiles(hints.layout) ? [] : innerBoards(text, answer, hints)),
    }));
  const lone = hints.size?.rows === 1 && hints.size.cols === 1 ? loneCell(text) : [];
  if (lone.length === 0) throw new GivenUp({ code: text.includes("\0") ? "binary" : "no-board" });
  return lone;
}

/** Every board in a program's output, as printed. There are several readings only where the text is ambiguous. */
export function readAnswers(
  input: string | Uint8Array,
  hints: ReadingHints = {},
): { readonly readings: readonly Reading[] } | { readonly unreadable: Unreadable } {
  refusePast("answerBytes", input.length);
  try {
    return { readings: readingsOf(input, hints) };
  } catch (error) {
    if (error instanceof GivenUp) return { unreadable: error.unreadable };
    throw error;
  }
}
