/** `tromino questions` */
import { buffer } from "node:stream/consumers";
import { givenInRange } from "../../engine/board/given.js";
import { LIMITS } from "../../engine/board/limits.js";
import { refusePast } from "../../engine/board/problem.js";
import { freshSeed } from "../../engine/board/random.js";
import { imageOfFigure } from "../../engine/draw/raster/figure-image.js";
import { rgbPng } from "../../engine/draw/raster/png.js";
import { parseWhole } from "../../engine/formats/spelling.js";
import { hasPicture, printedFigure } from "../../teach/practice/printed-picture.js";
import { listingsIn, questionSet } from "../../teach/practice/question-set.js";
import type { QuestionSet } from "../../teach/practice/question-set.js";
import { KINDS, parseKinds, parseSeed } from "../../teach/practice/questions.js";
import type { Question } from "../../teach/practice/questions.js";
import type { Language, Voice } from "../../words/language.js";
import { EXAM_WORDS } from "../../words/teach/exam-words.js";
import { latexExam } from "../../words/teach/latex-exam.js";
import { moodleBank } from "../../words/teach/moodle-bank.js";
import { EXIT, UsageError } from "../exit.js";
import { deliver, formatOfFile, outputFile } from "../files/deliver.js";
import { say } from "../terminal/terminal.js";

interface QuestionsFlags {
  readonly seed?: string;
  readonly count?: string;
  readonly kinds?: string;
  readonly key?: boolean;
  readonly output?: string;
}

/** On one paper, the wrong line's program would fill in the blanks. */
const DEFAULTS = {
  xml: { count: "30", kinds: KINDS },
  tex: { count: "5", kinds: KINDS.filter((kind) => kind !== "line") },
};

/** Pixels for each of the figure's, to be sharp on a fine screen. */
const PICTURE_SCALE = 3;

async function pictureOf(question: Question): Promise<string | undefined> {
  if (!hasPicture(question)) return undefined;
  return (await buffer(rgbPng(imageOfFigure(printedFigure(question), PICTURE_SCALE)))).toString("base64");
}

async function* bankOf(language: Language, set: QuestionSet): AsyncIterable<string> {
  const pictures: (string | undefined)[] = [];
  // oxlint-disable-next-line no-await-in-loop -- one image is held at a time
  for (const question of set.questions) pictures.push(await pictureOf(question));
  yield moodleBank(language, set, pictures);
}

export async function run(flags: QuestionsFlags, voice: Voice): Promise<number> {
  const { language } = voice;
  const words = EXAM_WORDS[language];
  const file = outputFile(flags);
  const format = formatOfFile(file ?? "", ["xml", "tex"] as const, (name) => [`.${name}`], voice);
  if (format === "xml" && flags.key === false) throw new UsageError(words.bankHasKey);
  const count = parseWhole("count", flags.count ?? DEFAULTS[format].count);
  refusePast("writtenQuestions", count);
  const set = questionSet(
    flags.seed === undefined ? freshSeed() : parseSeed(flags.seed),
    flags.kinds === undefined ? DEFAULTS[format].kinds : parseKinds(flags.kinds),
    givenInRange("count", count, 1, LIMITS.writtenQuestions),
  );
  await deliver(file, voice, () => (format === "tex" ? [latexExam(language, set, flags.key)] : bankOf(language, set)));
  if (flags.seed === undefined) say(words.newSeed(voice.option("seed", String(set.seed))));
  if (voice.oneBased) say(words.fromZero);
  const repeats = set.questions.length - new Set(set.questions.map((question) => JSON.stringify(question))).size;
  if (repeats > 0) say(words.repeats(repeats));
  const listings = listingsIn(set).length;
  if (format === "tex" && listings > 1) say(words.listings(listings, voice.option("kinds", "tile,call,number,count")));
  return EXIT.yes;
}
