/** Finds where our options end on a line of `tromino test`. PowerShell drops `--`, so the line may have none. */
import { isSourceName } from "../../lang/file-names.js";
import { HELP_WORDS } from "../../words/cli/help-words.js";
import { commandTable } from "./command-table.js";

const GLOBAL_FLAGS = ["--lang <LANG>", "--one-based", "--ascii", "--help", "--version"];

/** One of our flags with its value, or else one word. */
interface Piece {
  readonly words: readonly string[];
  readonly ours: boolean;
}

const isFlag = (word: string): boolean => /^-(?![\d.]|$)/u.test(word);

function piecesOf(words: readonly string[]): Piece[] {
  const flags = commandTable(HELP_WORDS.en).find(({ name }) => name === "test")?.flags ?? [];
  const spellings = [...GLOBAL_FLAGS, ...flags.map(([spelling]) => spelling)];
  const pieces: Piece[] = [];
  for (let at = 0; at < words.length;) {
    const word = words[at];
    const spelling = spellings.find((each) => each.split(" ")[0] === word.split("=")[0]);
    const piece = words.slice(at, at + (spelling?.startsWith(`${word} `) === true ? 2 : 1));
    // No flag of ours but --input has a use for a placeholder, so `--width {side}` is the program's.
    const filledIn = !word.startsWith("--input") && piece.some((each) => /\{\w+\}/u.test(each));
    pieces.push({
      words: piece,
      ours: (spelling !== undefined && !filledIn) || (word === "-h" && at === words.length - 1),
    });
    at += piece.length;
  }
  return pieces;
}

const wordsOf = (pieces: readonly Piece[]): string[] => pieces.flatMap(({ words }) => words);

/** The words after `test`, with all of ours first, then `--`, then the program and its arguments. */
export function separateProgram(words: readonly string[]): readonly string[] {
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  const pieces = piecesOf(words.slice(0, end));
  const start = pieces.findIndex((piece) => !isFlag(piece.words[0]));
  if (start < 0) return words;
  // A program that takes flags may have some of the same names as ours. Then only those that end the line are ours.
  const takesFlags =
    !isSourceName(pieces[start].words[0]) && pieces.slice(start).some((piece) => !piece.ours && isFlag(piece.words[0]));
  const last = end < words.length ? pieces.length : pieces.findLastIndex(({ ours }) => !ours);
  const isOwn = (piece: Piece, at: number): boolean => at < start || (piece.ours && (!takesFlags || at > last));
  const own = wordsOf(pieces.filter(isOwn));
  const program = [
    ...wordsOf(pieces.filter((piece, at) => !isOwn(piece, at))),
    ...words.slice(takesFlags ? end : end + 1),
  ];
  // A last flag that lacks its value would take the `--` for it.
  return piecesOf([...own, "--"]).at(-1)?.words.length === 2 ? own : [...own, "--", ...program];
}
