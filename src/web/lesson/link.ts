/** The lesson's part of a link. A field at its default is left out. */
import { givenStep } from "../../api/recursion.js";
import { cellText } from "../../engine/board/cell.js";
import { givenCell, givenChoice, givenInRange } from "../../engine/board/given.js";
import { LIMITS } from "../../engine/board/limits.js";
import { sideOf } from "../../engine/divide/call.js";
import { parseOrder } from "../../engine/divide/order.js";
import { PALETTE_NAMES } from "../../engine/draw/palettes/index.js";
import { DIALECT_NAMES } from "../../engine/formats/listing/dialects.js";
import { parseCell, parseWhole } from "../../engine/formats/spelling.js";
import type { LinkFields } from "../shell/view.js";
import type { LessonState } from "./state.js";
import { FIRST_PUZZLE, PANELS, SHOWS } from "./state.js";
import { PACES, SPEEDS } from "./timeline.js";

const DEFAULTS = {
  order: "textbook",
  pace: "step",
  speed: "1",
  basecases: "0",
  palette: "three",
  numbers: "1",
  code: "c",
  panel: "tree",
  show: "board",
};

export function lessonFields(lesson: LessonState): LinkFields {
  const { timeline } = lesson;
  const settings = {
    order: lesson.tiling.value.order,
    pace: timeline.pace.value,
    speed: timeline.speed.value,
    basecases: timeline.showsBaseCases.value ? "1" : "0",
    palette: lesson.palette.value,
    numbers: lesson.numbers.value ? "1" : "0",
    code: lesson.dialect.value,
    panel: lesson.panel.value,
    show: lesson.show.value,
  };
  const defaults: LinkFields = DEFAULTS;
  return {
    k: String(lesson.recursion.value.k),
    hole: cellText(lesson.recursion.value.hole),
    [timeline.pace.value]: timeline.chosenPosition.value?.toString(),
    ...Object.fromEntries(Object.entries(settings).filter(([name, value]) => value !== defaults[name])),
    camera: timeline.isHeldWhole.value ? timeline.viewport.wholeField() : timeline.viewport.field(),
  };
}

export function openLesson(lesson: LessonState, given: LinkFields): void {
  const { timeline } = lesson;
  const fields: LinkFields = { ...DEFAULTS, ...given };
  const k = givenInRange("k", parseWhole("k", fields["k"] ?? String(FIRST_PUZZLE.k)), 0, LIMITS.k);
  const hole = parseCell("hole", fields["hole"] ?? (k === FIRST_PUZZLE.k ? cellText(FIRST_PUZZLE.hole) : "0,0"), false);
  timeline.pause();
  timeline.chosenPosition.value = null;
  lesson.recursion.value = {
    k,
    hole: givenCell("hole", hole, { rows: sideOf(k), cols: sideOf(k) }),
    order: parseOrder(fields["order"] ?? ""),
  };
  timeline.viewport.open(undefined);
  timeline.pace.value = givenChoice("pace", fields["level"] === undefined ? fields["pace"] : "level", PACES);
  timeline.speed.value = givenChoice("speed", fields["speed"], SPEEDS);
  timeline.showsBaseCases.value = givenChoice("basecases", fields["basecases"], ["0", "1"]) === "1";
  lesson.palette.value = givenChoice("palette", fields["palette"], PALETTE_NAMES);
  lesson.numbers.value = givenChoice("numbers", fields["numbers"], ["0", "1"]) === "1";
  lesson.dialect.value = givenChoice("code", fields["code"], DIALECT_NAMES);
  lesson.panel.value = givenChoice("panel", fields["panel"], PANELS);
  lesson.show.value = givenChoice("show", fields["show"], SHOWS);
  const place = fields[timeline.pace.value];
  if (place !== undefined) {
    const whole = parseWhole(timeline.pace.value, place);
    if (timeline.pace.value === "step") timeline.goTo(givenStep("step", whole, lesson.recursion.value, 0n));
    else timeline.goTo(BigInt(givenInRange("level", whole, 0, k)));
  }
  if (fields["camera"] !== undefined) timeline.openCamera(fields["camera"]);
}

/** The link to one step of the textbook's recursion. */
export function lessonLink(
  k: number,
  hole: readonly (number | bigint)[],
  step: number | bigint,
  panel = DEFAULTS.panel,
): string {
  return `v=1&view=lesson&k=${k}&hole=${hole.join()}&step=${step}&panel=${panel}`;
}
