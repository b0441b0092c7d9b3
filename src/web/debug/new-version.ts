/** Knows the next version of a program. What a student has said about their function holds while its parameters stay. */
import { codeOf } from "./draft.js";
import type { Draft } from "./draft.js";
import { isCode } from "./is-code.js";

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
  const parameters = parametersOf(name, codeOf(last));
  const isSame = parameters !== undefined && parameters === parametersOf(name, codeOf(next));
  return isSame ? { ...next, call: last.call, language: last.language } : next;
}

/** Words before a bracket that name no function. */
const KEYWORD = /^(?:if|for|while|switch|catch|function)$/u;

/** The functions that a source defines, each with its text up to the next. */
function functionsIn(source: string): { readonly name: string; readonly body: string }[] {
  const heads = [...source.matchAll(DEFINITION)].filter(({ 0: head, 1: name, index }) => {
    const isPython = /\bdef\s+$/u.test(source.slice(Math.max(0, index - 16), index));
    return isPython || (!KEYWORD.test(name) && !head.endsWith(":"));
  });
  return heads.map(({ 0: head, 1: name, index }, at) => ({
    name,
    body: source.slice(index + head.length, heads.at(at + 1)?.index),
  }));
}

/** Whether a paste is the program over again: it defines `main`, the recursive function or every function of the `rest`. */
export function supersedes(pasted: string, rest: string): boolean {
  const defined = new Set(functionsIn(pasted).map(({ name }) => name));
  const old = functionsIn(rest);
  const again = old.filter(({ name }) => defined.has(name));
  const isCentral = again.some(({ name, body }) => name === "main" || body.includes(`${name}(`));
  return again.length > 0 && (isCentral || again.length === old.length) && isCode(pasted);
}
