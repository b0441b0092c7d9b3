/** Tries each way to cut a text into cells, and keeps the cheapest reading. */
import { shapesOf } from "../../engine/board/find-tiles.js";
import { NO_TILE } from "../../engine/board/shape.js";
import { labelText, listsTiles } from "./answer.js";
import type { Answer, Reading, ReadingHints } from "./answer.js";
import { boardsOf } from "./boards.js";
import type { Costed } from "./boards.js";
import { COST } from "./costs.js";
import { withoutEscapes } from "./lines.js";
import { listReadings } from "./lists.js";
import { cutPainted } from "./painted.js";
import { sideBySide, unwrapped } from "./rejoin.js";
import { cutLines, cutSeparated } from "./separated.js";
import type { CellTable } from "./table.js";
import { GivenUp } from "./unreadable.js";
import { cutCharacters, cutFixed, likelyWidths } from "./unseparated.js";
import { isWord } from "./vocabulary.js";

/** A longer text whose cells are separated, and mostly in tiles, is not cut in other ways. */
const LONG_TEXT = 2 ** 18;
/** A list of more tiles than this, with little else around it, is not tried as a grid. */
const LONG_LIST = 4096;
/** One for the size, and one for each number of the hole. */
const LINES_OF_PROMPTS = 3;

export const cellsIn = ({ answers }: Reading): number =>
  answers.reduce((count, { labels }) => count + labels.length, 0);
export const isSquare = ({ answers }: Reading): boolean => answers.every(({ rows, cols }) => rows === cols);
const raggedLine = ({ answers }: Reading): number | undefined => answers.flatMap(({ flaws }) => flaws).at(0)?.line;
const tiledIn = ({ answers }: Reading): number =>
  answers.reduce(
    (count, answer) => shapesOf(answer, []).reduce((sum, shape) => sum + Number(shape !== NO_TILE), count),
    0,
  );
const isMostlyTiles = (reading: Reading, tiled = tiledIn(reading)): boolean => 2 * tiled > cellsIn(reading);

function unwrappedReadings(text: string, table: CellTable, hints: ReadingHints): Costed[] {
  let widest = 0;
  for (let line = 0; line < table.length; line++) widest = Math.max(widest, table.cells(line));
  return [true, false].flatMap((exactly) => {
    const joined = unwrapped(text, exactly);
    if (joined === undefined) return [];
    const { origins, isExact } = joined;
    const reading = boardsOf(cutSeparated(joined.text), "grid", hints, COST.cell, {});
    // Rows that fit on a line were not wrapped. Joining them would only hide that their lengths differ.
    if (!isExact && reading.answers.every(({ cols }) => cols <= widest)) return [];
    const answers = reading.answers.map((answer): Answer => ({
      ...answer,
      lines: [origins[answer.lines[0] - 1][0], origins[answer.lines[1] - 1][1]],
      flaws: answer.flaws.map((flaw) => ({ ...flaw, line: origins[flaw.line - 1][0] })),
    }));
    return [{ ...reading, answers, strayLine: reading.strayLine && origins[reading.strayLine - 1][0] }];
  });
}

/** Cutting digits that have nothing between them is a guess, which must come out even and show tiles. */
function refuseRunTogether(reading: Costed): void {
  const [{ rows, cols, labels, lines, words }] = reading.answers;
  const { width } = reading.chosenBy;
  const isDigits =
    4 * labels.filter((label) => isWord(label) && labelText({ words }, label) !== "").length <= labels.length;
  if (!isDigits || (width === undefined && reading.chosenBy.layout !== "characters")) return;
  const line = raggedLine(reading) ?? reading.strayLine;
  if (line !== undefined) throw new GivenUp({ code: "run-together", line });
  if (isMostlyTiles(reading) || rows >= cols) return;
  throw new GivenUp({
    code: "run-together",
    line: lines[0],
    width: width ?? (cols % rows === 0 ? cols / rows : undefined),
  });
}

/** Whether a reading takes some lines of a grid's board and leaves out others. */
function cutsInto({ answers }: Reading, grid: Reading): boolean {
  const first = answers[0].lines[0];
  const last = answers[answers.length - 1].lines[1];
  return grid.answers.some(
    ({ lines }) => (lines[0] < first && lines[1] >= first) || (lines[0] <= last && lines[1] > last),
  );
}

/** A grid is still judged when a better list or picture stands beside it. */
function withBoardsBeside(reading: Costed, grid: Reading): Costed {
  const { answers } = reading;
  const first = answers[0].lines[0];
  const last = answers[answers.length - 1].lines[1];
  const above = grid.answers.filter(({ lines }) => lines[1] < first);
  const below = grid.answers.filter(({ lines }) => lines[0] > last);
  return { ...reading, answers: [...above, ...answers, ...below] };
}

/** The cheapest readings. There are several only where a list may count from 0 or from 1. */
export function bestReadings(coloured: string, hints: ReadingHints): Costed[] {
  const text = withoutEscapes(coloured);
  const { layout, width } = hints;
  if (listsTiles(layout)) return listReadings([cutLines(text)], hints);
  const read = (table: CellTable, chosenBy: ReadingHints, cost: number = COST.cell): Costed =>
    boardsOf(table, chosenBy.layout ?? "grid", hints, cost, chosenBy);
  const found = (table: CellTable, chosenBy: ReadingHints): Costed & { isLastResort?: true } => {
    const reading = read(table, chosenBy);
    return reading.answers.length > 0
      ? reading
      : { ...read(table, chosenBy, COST.cellAtLastResort), isLastResort: true };
  };
  if (width !== undefined) return [found(cutFixed(text, width), { width })];
  if (layout === "characters") return [found(cutCharacters(text), { layout })];

  const table = cutSeparated(text);
  const lists =
    layout === undefined
      ? listReadings(/[[{]/u.test(text) ? [cutLines(text, table.vocabulary), table] : [table], hints)
      : [];
  const isLongList = ({ answers: [{ lines }] }: Reading): boolean =>
    lines[1] - lines[0] > Math.max(LONG_LIST, 0.99 * table.length);
  // The three cells of a 2×2 board's tile, a line each, could pass for a 3×3 grid, which no tiles cover.
  const isOneTileByCells = (list: Reading): boolean =>
    list.answers.every(
      ({ layout: laid, labels, lines }) => laid === "tiles" && labels.length === 4 && lines[1] - lines[0] === 2,
    ) && tiledIn(list) === 3;
  if (lists.some(isOneTileByCells) && table.length <= LINES_OF_PROMPTS + 3) return lists;
  if (lists.some((list) => isLongList(list) && !list.hasOtherCodes && isMostlyTiles(list))) return lists;
  const grid = found(table, { layout: "grid" });
  const tiled = grid.isLastResort && (!isSquare(grid) || grid.answers.length > 1) ? 0 : tiledIn(grid);
  const isClear = !grid.isLastResort && isSquare(grid) && isMostlyTiles(grid, tiled);
  if (isClear && text.length > LONG_TEXT && grid.strayLine === undefined) return [grid];
  // Another cut could look cheaper merely by turning a wrong row into noise, so it must also show more tiles.
  const beatsGrid = (rival: Costed): boolean =>
    (grid.isLastResort === true || rival.cost < grid.cost) &&
    (rival.hasOtherCodes === true ||
      tiledIn(rival) > (cutsInto(rival, grid) && !listsTiles(rival.chosenBy.layout) ? 2 * tiledIn(grid) : tiled));
  // A trace of calls can pass for a faulty list, which must not spoil a board beside it.
  const isNoTrace = ({ answers }: Reading): boolean => !isClear || answers.every(({ flaws }) => flaws.length === 0);
  const blocks = sideBySide(table);
  const characters = layout === undefined ? cutCharacters(text) : undefined;
  const rivals = [
    ...(blocks ? [read(blocks, {})] : []),
    ...unwrappedReadings(text, table, hints),
    ...(coloured.includes("\u001B[") ? [read(cutPainted(coloured), {})] : []),
    ...(characters ? [read(characters, { layout: "characters" })] : []),
    ...(characters ? likelyWidths(text).map((each) => read(cutFixed(text, each), { width: each })) : []),
    ...lists.filter(isNoTrace),
  ].filter((rival) => rival.answers.length > 0 && beatsGrid(rival));
  const least = Math.min(...rivals.map(({ cost }) => cost));
  const best = rivals
    .filter(({ cost }) => cost === least)
    .filter((reading, at) => at === 0 || listsTiles(reading.chosenBy.layout));
  if (best.length > 0) {
    refuseRunTogether(best[0]);
    if (best[0].hasOtherCodes) throw new GivenUp({ code: "other-codes", line: best[0].answers[0].lines[0] });
    return grid.isLastResort ? best : best.map((reading) => withBoardsBeside(reading, grid));
  }
  if (grid.answers.length > 0 || characters === undefined) return [grid];
  const letters = read(characters, { layout: "characters" }, COST.cellAtLastResort);
  if (cellsIn(letters) >= 16) refuseRunTogether(letters);
  return isSquare(letters) ? [letters] : [];
}
