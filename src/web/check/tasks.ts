/** Reading and judging, in the worker. */
import { questionOf } from "../../api/check.js";
import type { CheckOptions } from "../../api/check.js";
import { expectedBoard } from "../../assess/check/expected.js";
import { inspect } from "../../assess/check/inspect.js";
import type { CheckReport } from "../../assess/check/report.js";
import { heldAnswer } from "../../assess/pictures/held-answer.js";
import type { MarkedAnswer } from "../../assess/pictures/held-answer.js";
import type { Answer } from "../../assess/read/answer.js";
import { isBinary } from "../../assess/read/not-output.js";
import { LIMITS } from "../../engine/board/limits.js";
import { refusePast } from "../../engine/board/problem.js";
import type { HeldBoard } from "../../engine/draw/held-scene.js";
import { INK } from "../../engine/draw/ink.js";
import { decodeText } from "../../engine/formats/decode.js";

const EXCERPT_BYTES = 4096;
const NEWLINE = 10;

interface Job {
  readonly output: string | File;
  readonly options: CheckOptions;
  /** As in marking, where more cells without a tile are a fault and no other board. */
  readonly oneHole: boolean;
}

/** A board without its `labelAt`, as a function cannot leave the worker. */
export interface BoardPicture {
  readonly held: HeldBoard;
  readonly answer: Answer;
}

export interface Drawn {
  readonly report: CheckReport;
  /** `firstFault` is an index, or -1. */
  readonly picture: (BoardPicture & { readonly firstFault: number; readonly expected?: BoardPicture }) | null;
  /** The start of a text file in which no board was found. */
  readonly excerpt: string;
}

async function contentOf(output: string | File): Promise<string | Uint8Array> {
  if (typeof output === "string") return output;
  refusePast("answerBytes", output.size);
  return new Uint8Array(await output.arrayBuffer());
}

/** Cut at a line's end: half a character would pass for another encoding. */
function excerptOf(bytes: Uint8Array): string {
  const end = bytes.length <= EXCERPT_BYTES ? bytes.length : bytes.lastIndexOf(NEWLINE, EXCERPT_BYTES);
  return decodeText(bytes.subarray(0, end > 0 ? end : EXCERPT_BYTES));
}

/** The text of a file, or the file itself if that is too long for the box; `null` if it is no text, as an archive is not. */
export async function textIn(file: File): Promise<string | File | null> {
  const isShort = file.size <= LIMITS.sourceBytes;
  const bytes = new Uint8Array(await (isShort ? file : file.slice(0, 2 * EXCERPT_BYTES)).arrayBuffer());
  const text = isShort ? decodeText(bytes) : excerptOf(bytes);
  if (isBinary(text) || /\.(?:zip|tar)$/iu.test(file.name)) return null;
  return isShort ? text : file;
}

/** Refuses bad options once, before any file is read. */
export function vetCheckOptions(options: CheckOptions): true {
  questionOf(options);
  return true;
}

function pictureOf(marked: MarkedAnswer): BoardPicture {
  return { held: { ...heldAnswer(marked), labelAt: undefined }, answer: marked.answer };
}

export async function drawOutput({ output, options, oneHole }: Job): Promise<Drawn> {
  const content = await contentOf(output);
  const { asked, hints } = questionOf(options);
  const { report, judged } = inspect(content, { asked: { ...asked, oneHole: oneHole && !asked.holes }, hints });
  if (judged === null) {
    const isTextFile = typeof content !== "string" && report.unreadable?.code !== "binary";
    return { report, picture: null, excerpt: isTextFile ? excerptOf(content) : "" };
  }
  const own = pictureOf(judged);
  const expected = expectedBoard(judged);
  const firstFault = own.held.inks.indexOf(INK.fault);
  return { report, picture: { ...own, firstFault, expected: expected && pictureOf(expected) }, excerpt: "" };
}
