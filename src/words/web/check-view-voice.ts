/** Sentences that name the Check view's controls, where the command would name its flags. */
import { LAYOUTS } from "../../assess/read/answer.js";
import { TrominoError } from "../../engine/board/problem.js";
import { CHECK_WORDS } from "../assess/check/verdict-words.js";
import { describeProblem } from "../engine/problem-words.js";
import type { Language, Voice } from "../language.js";
import { quoted } from "../values.js";
import { CHECK_VIEW_WORDS } from "./check-view-words.js";
import { PAGE_WORDS } from "./frame-words.js";
import { pageVoice } from "./page-voice.js";

/** How browsers say that a file is gone, locked, a folder, or more than memory holds. */
const UNOPENED = /NotFoundError|NotReadableError|SecurityError|allocation failed|out of memory/iu;

/** A field's value as its control shows it. */
export function valueText(language: Language, field: string, value: string): string {
  const words = CHECK_VIEW_WORDS[language];
  if (value === "") return words.automatic;
  if (field === "oneBased") return words.from(value);
  const layout = LAYOUTS.find((each) => field === "layout" && each === value);
  return layout === undefined ? value : CHECK_WORDS[language].layouts[layout];
}

function option(language: Language, name: string, given?: string): string {
  const words = CHECK_VIEW_WORDS[language];
  const labels: Readonly<Record<string, string | undefined>> = words.fields;
  const label = labels[name];
  if (label === undefined)
    return name === "k" ? option(language, "board", `2^${given ?? "k"}`) : pageVoice(language).option(name);
  const value = given ?? (name === "oneBased" ? "1" : undefined);
  return value === undefined ? `“${label}”` : words.setting(label, valueText(language, name, value));
}

export function voice(language: Language): Voice {
  return {
    language,
    oneBased: false,
    countFromOne: false,
    option: (name, given) => option(language, name, given),
  };
}

export function failureSentence(language: Language, { error }: { readonly error: unknown }): string {
  const words = CHECK_VIEW_WORDS[language];
  if (!(error instanceof TrominoError))
    return UNOPENED.test(String(error)) ? words.unopened : PAGE_WORDS[language].ownFault(String(error));
  const { problem } = error;
  // The shared sentence offers a map file, which this form does not take.
  return problem.code === "bad-board"
    ? words.badBoard(quoted(problem.given))
    : describeProblem(problem, voice(language));
}
