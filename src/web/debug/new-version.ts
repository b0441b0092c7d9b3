/** What a student has said about their function still holds for its next version, while it takes the same parameters. */
import type { Draft } from "./draft.js";

const NAME = String.raw`[\p{L}\p{N}_$]+`;
/** A name and a list in brackets, with a body after them. */
const DEFINITION = new RegExp(
  String.raw`(?<![\p{L}\p{N}_$])(${NAME})\s*(?:=\s*(?:function\s*)?)?\(([^()]*)\)\s*(?:[{:]|[-=]>|throws\b|const\b|/[/*])`,
  "gu",
);
const CALLED = new RegExp(String.raw`(${NAME})\s*\(`, "u");
/** A parameter's name is its last word before a default value, Python's annotation or the bounds of an array. */
const PARAMETER = new RegExp(String.raw`(${NAME})\s*(?:[=:].*)?$`, "su");

function parametersOf(name: string, source: string): string | undefined {
  const list = [...source.matchAll(DEFINITION)].find(([, defined]) => defined === name)?.[2];
  return list
    ?.replaceAll(/\[[^\]]*\]/gu, " ")
    .split(",")
    .map((parameter) => PARAMETER.exec(parameter)?.[1])
    .join();
}

/** `next`, with the call and the language of `last` if it is a new version of that. */
export function asNewVersion(next: Draft, last: Draft | undefined): Draft {
  const name = CALLED.exec(last?.call ?? "")?.[1];
  if (last === undefined || name === undefined) return next;
  const parameters = parametersOf(name, last.source);
  const isSame = parameters !== undefined && parameters === parametersOf(name, next.source);
  return isSame ? { ...next, call: last.call, language: last.language } : next;
}
