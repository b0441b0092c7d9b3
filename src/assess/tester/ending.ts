/** Tells a crash from an exit code that means nothing, as that of `void main`. */
import type { Crash, RunResult } from "./program.js";

/** What each language prints when nothing catches an exception. The group is its name. */
const UNCAUGHT = [
  /^Exception in thread "[^"]*" (?:[\w$]+\.)*([\w$]+)/mu,
  /terminate called after throwing an instance of '([^']+)'/u,
  /terminating (?:with|due to) uncaught exception of type ([\w:]*\w)/u,
  /^(\w*Error)\b.*\n(?:.*\n)*? +at /mu,
  /^ {2}File ".*\n(?:[ \t].*\n)*(?:\w+\.)*(\w+)(?::|\r?$)/mu,
  // A deep Java trace whose first line was cut off.
  /^\tat [\w$.<>/]+\(\w+\.java:\d+\)()/mu,
  /ERROR: (\w+Sanitizer)/u,
  /^(?:thread .* )?(panic)(?:ked at|:)/mu,
];

/** What a shell says when the signal went to its child, and it ends with a code of its own. */
const SHELL_REPORTS: readonly (readonly [RegExp, string])[] = [
  [/Segmentation fault|段错误/u, "SIGSEGV"],
  [/Floating point exception|浮点数例外/u, "SIGFPE"],
  [/\bAborted\b|core dumped|核心已转储/u, "SIGABRT"],
];

/** The first that matches the crash's name, or the line that gives it, is its cause. */
const CAUSES: readonly (readonly [RegExp, Crash["cause"]])[] = [
  [/EOFError/u, "end-of-input"],
  [/RecursionError|StackOverflowError|Maximum call stack|0xC00000FD/u, "recursion"],
  [/IndexError|OutOfBounds|out_of_range|properties of undefined/u, "index"],
  [/ZeroDivisionError|ArithmeticException|SIGFPE|0xC0000094/u, "division"],
  [/NullPointerException|NoneType/u, "null"],
  [/TypeError.*float/u, "fraction"],
  [/SIGSEGV|SIGBUS|SIGABRT|0xC0000005|0xC0000409|0xC0000374|AddressSanitizer/u, "memory"],
];

function crash(by: Crash["by"], name: string, line = name): Crash {
  return { by, name, cause: CAUSES.find(([pattern]) => pattern.test(line))?.[1] ?? null };
}

/** `undefined` for a run that ended well, met a limit, or only left an exit code. */
export function crashOf({ failure, status, errors = "", crash: known }: RunResult): Crash | undefined {
  if (failure !== "crash" || known !== undefined) return known;
  const thrown = UNCAUGHT.map((pattern) => pattern.exec(errors)?.[1]).find((name) => name !== undefined);
  if (thrown !== undefined) {
    // An empty stack or queue throws this too.
    if (thrown === "NoSuchElementException" && /\bjava\.util\.Scanner\b|No line found/u.test(errors))
      return { by: "exception", name: thrown, cause: "end-of-input" };
    const lines = errors.split("\n").filter((line) => line.includes(thrown));
    return thrown === "" ? crash("unknown", "") : crash("exception", thrown, lines.at(-1));
  }
  if (typeof status === "string") return crash("signal", status);
  if (status === undefined) return crash("unknown", "");
  // Windows' own errors are 0xC000xxxx, which some runners give as a negative number.
  if (status >>> 16 === 0xc0_00) return crash("windows", `0x${(status >>> 0).toString(16).toUpperCase()}`);
  const signal = SHELL_REPORTS.find(([pattern]) => pattern.test(errors))?.[1];
  return signal === undefined ? undefined : crash("signal", signal);
}

export function isOfReading({ cause, name }: Crash): boolean {
  return cause === "end-of-input" || /ValueError|InputMismatch|NumberFormat/u.test(name);
}

/** Exceptions that a program brings on itself. Python's `IndexError` reads the same for a list of inputs that is too short. */
const OWN_FAULT =
  /^(?:(?:Name|UnboundLocal|Type|ZeroDivision|Attribute|Reference|Range)Error|(?:(?:Array)?IndexOutOfBounds|NullPointer|Arithmetic|NegativeArraySize)Exception)$/u;
/** Signs that one came of its input after all, or of a library, a browser or a Python that it expected. */
const OUTSIDE_CAUSE =
  /arg[vs]|input|stdin|\bread[A-Z(l]|split|environ|site-packages|dist-packages|node_modules|\bmodule '|xrange|properties of undefined|(?:document|window|prompt|alert|print|require|\$) is not defined/u;
/** No input of any form would mend these. */
const PLAIN_SLIP = /^TypeError.*(?:float|positional argument)/mu;

/** One of these runs, if all of them, or all that got past their reading, crash alike and by their own fault. */
export function sharedCrash<Run extends { readonly result: RunResult }>(runs: readonly Run[]): Run | undefined {
  const past = runs.filter(({ result }) => {
    const crashed = crashOf(result);
    return crashed === undefined || !isOfReading(crashed);
  });
  const [first] = past;
  if (past.length === 0 || !OWN_FAULT.test(crashOf(first.result)?.name ?? "")) return undefined;
  const { errors = "" } = first.result;
  if (OUTSIDE_CAUSE.test(errors) || (past.length < runs.length && !PLAIN_SLIP.test(errors))) return undefined;
  return past.every(({ result }) => result.errors === errors) ? first : undefined;
}

export function metLimit({ failure }: RunResult): boolean {
  return failure !== undefined && failure !== "crash";
}

/** Whether the output can be judged as it stands. Asking for more input than a test gives is no fault. */
export function ranThrough(result: RunResult): boolean {
  const crashed = crashOf(result);
  return !metLimit(result) && (crashed === undefined || crashed.cause === "end-of-input");
}
