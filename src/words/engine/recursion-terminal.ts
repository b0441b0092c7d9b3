/** A step, the cost and a tile, as lines for a terminal. */
import { CORNER_NAMES, cellText } from "../../engine/board/cell.js";
import type { Tile } from "../../engine/board/tile.js";
import { Tiling } from "../../engine/board/tiling.js";
import type { Cost } from "../../engine/divide/cost.js";
import type { Step } from "../../engine/divide/step-events.js";
import { SMALL_TILES } from "../../engine/draw/terminal/terminal.js";
import { inColumns } from "../columns.js";
import type { Voice } from "../language.js";
import { briefCell, briefSize } from "../values.js";
import { RECURSION_WORDS, argumentsText } from "./recursion-words.js";
import { TILE_WORDS } from "./tile-words.js";

export function stepText(step: Step, withStack: boolean, width: number, voice: Voice): string {
  const words = RECURSION_WORDS[voice.language];
  const { call, tile } = step;
  const line = (number: string, depth: number, text: string): string =>
    `${number.padStart(width)}  ${"  ".repeat(depth)}${text}\n`;
  const callers = withStack ? step.stack().slice(0, step.event === "enter" ? -1 : undefined) : [];
  const context = callers
    .map((each) => line("", each.level - 1, words.within(argumentsText(each, voice.oneBased))))
    .join("");
  const number = String(step.step);
  if (tile !== null)
    return (
      context +
      line(
        number,
        call.level,
        words.lay(String(tile.number), tile.cells.map((cell) => cellText(cell, voice.oneBased)).join(" ")),
      )
    );
  return (
    context +
    line(
      number,
      call.level - 1,
      step.event === "enter" ? words.enter(argumentsText(call, voice.oneBased), call.holeQuadrant) : words.return,
    )
  );
}

export function costText(tiling: Tiling, cost: Cost, voice: Voice): string {
  const words = RECURSION_WORDS[voice.language].cost;
  const { k, tiles, calls, depth, steps, holeTests, orientations, levels } = cost;
  const totals = [
    [words.tiles, String(tiles), "(4^k − 1)/3"],
    [words.calls, String(calls), "(4^(k+1) − 1)/3"],
    [words.depth, String(depth), "k + 1"],
    [words.steps, String(steps), "3·4^k − 1"],
    [words.plainTests, String(4n * tiles), words.fourIfs],
    [words.holeTests, String(holeTests), words.chain],
  ];
  const perLevel = levels.map((level) =>
    [level.level, level.size, level.calls, level.tiles, level.holeTests].map(String),
  );
  const perOrientation = CORNER_NAMES.map((name, elbow) => [
    `${SMALL_TILES[3 - elbow]} ${name}`,
    String(orientations[name]),
  ]);
  const sections = [
    [words.board(briefSize(tiling), k, briefCell(tiling.holes[0], voice.oneBased))],
    inColumns(totals, (column) => column === 1),
    inColumns([[words.level, words.size, words.calls, words.tiles, words.holeTests], ...perLevel], () => true),
    inColumns([[words.orientation, words.tiles], ...perOrientation], (column) => column === 1),
    [words.recurrence],
  ];
  return `${sections.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

export function tileText({ number, cells, orientation, level }: Tile, voice: Voice): string {
  const words = TILE_WORDS[voice.language];
  const rows = [
    [words.tile, String(number)],
    [words.cells, cells.map((cell) => cellText(cell, voice.oneBased)).join(" ")],
    [words.orientation, `${orientation} (${words.elbowAt(words.corner[orientation])})`],
    ...(level === null ? [] : [[words.level, String(level)]]),
  ];
  return `${inColumns(rows).join("\n")}\n`;
}
