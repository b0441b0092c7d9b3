/** The report of a check, in sentences. */
import type { CheckReport, Fault, NoVerdict } from "../../../assess/check/report.js";
import type { ReadingHints } from "../../../assess/read/answer.js";
import { kOfSquare } from "../../../engine/board/grid.js";
import type { Place } from "../../../engine/board/grid.js";
import { argumentsText } from "../../engine/recursion-words.js";
import { TILE_WORDS } from "../../engine/tile-words.js";
import type { Voice } from "../../language.js";
import { quoted } from "../../values.js";
import { CAUSE_WORDS } from "./cause-words.js";
import { describeUnreadable } from "./reading-words.js";
import { CHECK_WORDS } from "./verdict-words.js";

const SHOWN_CELLS = 6;

export function placesText(places: readonly Place[], count: number, { oneBased }: Voice, [open, close] = "()"): string {
  const shown = places
    .slice(0, SHOWN_CELLS)
    .map(([row, col]) => `${open}${row + Number(oneBased)},${col + Number(oneBased)}${close}`);
  return shown.join(" ") + (count > shown.length && shown.length > 0 ? " …" : "");
}

function hintsText({ size, layout, width, lines, oneBased }: ReadingHints, { option }: Voice): string {
  const flags = [
    size && option("board", `${size.rows}x${size.cols}`),
    layout && option("layout", layout),
    width && option("width", String(width)),
    lines && option("lines", lines.join("-")),
  ];
  return [...flags, oneBased === true && option("oneBased")].filter(Boolean).join(" ");
}

export function noVerdictSentence(cause: NoVerdict, voice: Voice): string {
  if (cause.code === "nothing-written") return CHECK_WORDS[voice.language].nothingWritten;
  if (cause.code === "only-cover") return CHECK_WORDS[voice.language].onlyCover;
  if (cause.code === "zero-unclear") return CHECK_WORDS[voice.language].zeroUnclear;
  if (cause.code === "holes-unclear")
    return CHECK_WORDS[voice.language].holesUnclear(cause.cells, voice.option("hole"));
  if (cause.code !== "ambiguous") return describeUnreadable(cause, voice);
  return CHECK_WORDS[voice.language].ambiguous(hintsText(cause.valid, voice), hintsText(cause.invalid, voice));
}

export function readingSentence({ rows, cols, layout, lines, holeMark, boards }: CheckReport, voice: Voice): string {
  const words = CHECK_WORDS[voice.language];
  if (layout === null || lines === null) return "";
  const extras = [holeMark === null ? "" : words.holeMark(quoted(holeMark)), boards > 1 ? words.boards(boards) : ""];
  return words.read(`${rows}×${cols}`, words.layouts[layout], ...lines) + extras.join("") + words.stop;
}

export function verdictSentence(
  { verdict, holes, divideAndConquer, order, numberedFromZero, rows, cols, unreadable }: CheckReport,
  voice: Voice,
): string {
  const words = CHECK_WORDS[voice.language];
  if (unreadable !== null) return noVerdictSentence(unreadable, voice);
  if (verdict === "invalid") return words.invalid;
  const couldRecurse = holes.length === 1 && kOfSquare({ rows, cols }) !== undefined;
  const method = divideAndConquer ? words.divideAndConquer : couldRecurse ? words.otherTiling : "";
  return (
    (holes.length > 1 ? words.validWithHoles(holes.length) : words.valid(placesText(holes, 1, voice))) +
    method +
    (order === null ? "" : words.order(order)) +
    (numberedFromZero ? words.fromZero : "")
  );
}

export function faultSentence({ kind, count, cells, line }: Fault, voice: Voice): string {
  const words = CHECK_WORDS[voice.language];
  return (
    words.faults[kind](count) +
    (line === undefined ? "" : words.line(line)) +
    (cells.length === 0 ? "" : words.at(placesText(cells, count, voice)))
  );
}

function quadrantsText({ diagnosis }: CheckReport, { language }: Voice): string {
  return CHECK_WORDS[language].quadrants((diagnosis?.quadrants ?? []).map((name) => TILE_WORDS[language].corner[name]));
}

export function causeText(report: CheckReport, voice: Voice): string | undefined {
  const cause = report.diagnosis?.cause ?? null;
  return cause === null ? undefined : CAUSE_WORDS[voice.language][cause](quadrantsText(report, voice));
}

export function diagnosisSentences(report: CheckReport, voice: Voice): string[] {
  const words = CHECK_WORDS[voice.language];
  const { problems, holes, holeGuessed } = report;
  const call = report.diagnosis?.call;
  const cause = causeText(report, voice);
  const where = quadrantsText(report, voice);
  const onlyGaps = problems.length > 0 && problems.every(({ kind }) => kind === "uncovered");
  const oneTooMany = problems.length === 1 && problems[0].kind === "too-many-cells" && problems[0].count === 1;
  const sentences = [
    cause === undefined && holes.length === 0 && oneTooMany && words.maybeMarked(voice.option("holeMark")),
    problems.some(({ likeHole }) => likeHole === true) && words.likeHole,
    holeGuessed && words.guessedHole(placesText(holes, 1, voice), voice.option("hole")),
    call && words.firstCall(argumentsText(call, voice.oneBased)),
    cause === undefined ? where !== "" && words.sharedPart(where) : words.likelyCause + cause,
    cause === undefined && where === "" && !call && onlyGaps && words.maybeHoles(voice.option("hole")),
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}
