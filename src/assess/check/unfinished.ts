/** Tells the boards that a program printed on its way from those that it meant as answers. */
import { FIRST_WORD, labelText } from "../read/answer.js";
import type { Answer } from "../read/answer.js";
import { fewLabels } from "./codes.js";
import { markTest } from "./marks.js";

/** The word that fills a board which is not yet done: the only one that a tile's three cells are too few for. */
function groundOf({ labels, words }: Answer): string | undefined {
  const counts = words.map(() => 0);
  for (const label of labels) if (label <= FIRST_WORD) counts[FIRST_WORD - label]++;
  const common = words.filter((_, at) => counts[at] > 3);
  // Several such words are colours.
  return common.length === 1 ? common[0] : undefined;
}

/** Whether one board is an earlier state of another: it is empty, or the other only fills in more of it. */
function leadsTo(earlier: Answer, later: Answer): boolean {
  if (earlier.rows !== later.rows || earlier.cols !== later.cols || earlier.labels.length === 1) return false;
  // All one label but perhaps the hole. On 2×2 that is also a finished board.
  const wasMark = markTest(earlier, undefined);
  const isMark = markTest(later, undefined);
  const [fill] =
    [...(fewLabels(earlier, 2) ?? [])].find(([, count]) => count >= earlier.labels.length - 1 && count > 3) ?? [];
  if (fill !== undefined) {
    const hole = earlier.labels.findIndex((label) => label !== fill);
    const times = later.labels.filter((label) => label === later.labels[hole]).length;
    return hole < 0 || wasMark(fill) || isMark(later.labels[hole]) || times % 3 === 1;
  }
  const ground = groundOf(earlier);
  const wasBlank = (label: number): boolean => wasMark(label) || labelText(earlier, label) === ground;
  const isBlank = (label: number): boolean => isMark(label) || labelText(later, label) === ground;
  let blanks = 0;
  let filled = 0;
  for (const [at, label] of earlier.labels.entries()) {
    const same = labelText(earlier, label) === labelText(later, later.labels[at]);
    if (!wasBlank(label) && !same) return false;
    if (wasBlank(label)) blanks++;
    if (wasBlank(label) && (!same || !isBlank(later.labels[at]))) filled++;
  }
  return blanks > 2 && (filled > 0 || blanks > 4);
}

/** The boards to judge. One that a later board goes on from was only printed on the way. */
export function finishedAnswers(answers: readonly Answer[]): Answer[] {
  return answers.filter((answer, at) => at === answers.length - 1 || !leadsTo(answer, answers[at + 1]));
}

/** Whether the boards show a run on which every tile is written alike: each of the last ones covers three more cells. */
export function showsOnlyCover(answers: readonly Answer[]): boolean {
  const last = answers.slice(-3);
  const changes = ({ labels }: Answer, at: number): number =>
    labels.length === last[at].labels.length
      ? labels.filter((label, cell) => label !== last[at].labels[cell]).length
      : 0;
  const isPlain = (answer: Answer): boolean => answer.labels.length > 4 && fewLabels(answer, 3) !== undefined;
  return last.length === 3 && last.every(isPlain) && last.slice(1).every((answer, at) => changes(answer, at) === 3);
}
