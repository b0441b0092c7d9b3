/** Running a student's fillings, in the worker that holds the parsers. */
import { parserFor } from "../../lang/parse.js";
import type { AnswerNumbers } from "../../teach/practice/answers.js";
import type { Blank } from "../../teach/practice/blanks.js";
import { markBlanks } from "../../teach/practice/run-blanks.js";
import type { Catalogue } from "../../words/language.js";
import { blankSentences } from "../../words/teach/blank-words.js";

interface Fillings {
  readonly blanks: readonly Blank[];
  readonly texts: readonly string[];
}

export interface FillingsRun {
  /** It is `undefined` if nothing was marked. */
  readonly given: AnswerNumbers | undefined;
  /** They are worded here, so that the page starts without those words. */
  readonly reasons: Catalogue<readonly string[]>;
}

export async function runFillings({ blanks, texts }: Fillings): Promise<FillingsRun> {
  const marked = markBlanks(blanks, texts, await parserFor("cpp"));
  return {
    given: "unread" in marked ? undefined : marked.failures.map((failure) => Number(failure === undefined)),
    reasons: { en: blankSentences("en", marked), zh: blankSentences("zh", marked) },
  };
}
