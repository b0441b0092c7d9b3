/** Matches a regular expression by backtracking, and reports each step so that no pattern can run away. */

/** The start and end of each group, with −1 for one that has not matched. Group 0 is the whole match. */
type Bounds = number[];

interface Attempt {
  readonly text: string;
  readonly bounds: Bounds;
  readonly step: () => void;
}

type Rest = (position: number) => boolean;
type Piece = (attempt: Attempt, position: number, rest: Rest) => boolean;

const CHARACTER = /\[(?:\\.|[^\]\\])*\]|\\(?:u[\da-f]{4}|x[\da-f]{2}|[^1-9kpc])|[^\\()|*+?[]/isy;
const ANCHOR = /[$^]|\\[bB]/uy;
const GROUP = /\((?:\?[:=!]|(?!\?))/uy;
const QUANTIFIER = /(?:[*+?]|\{\d+(?:,\d*)?\})\??/uy;
const BAR = /\|/uy;
const CLOSE = /\)/uy;

class Unsupported extends Error {}

/** The host tests one character or one anchor, which takes no backtracking. */
function endOf(atom: RegExp, { text, step }: Attempt, position: number): number {
  step();
  atom.lastIndex = position;
  return atom.test(text) ? atom.lastIndex : -1;
}

function countsOf(quantifier: string): { least: number; most: number; isLazy: boolean } {
  const isLazy = quantifier.length > 1 && quantifier.endsWith("?");
  const [sign] = quantifier;
  if (sign !== "{") return { least: Number(sign === "+"), most: sign === "?" ? 1 : Infinity, isLazy };
  const [least, most = least] = quantifier.split(",").map((part) => Number.parseInt(part.replace("{", ""), 10));
  return { least, most: Number.isNaN(most) ? Infinity : most, isLazy };
}

/** A run of single characters needs no recursion, however long it is. */
function run(atom: RegExp, quantifier: string): Piece {
  const { least, most, isLazy } = countsOf(quantifier);
  return (attempt, position, rest) => {
    const ends: number[] = [];
    for (let end = position; end >= 0 && ends.length <= most; end = endOf(atom, attempt, end)) {
      if (isLazy && ends.length >= least && rest(end)) return true;
      ends.push(end);
    }
    return !isLazy && ends.slice(least).toReversed().some(rest);
  };
}

/** Each turn starts with the groups inside it, from `first` up to `last`, unmatched. */
function repeated(piece: Piece, quantifier: string, first: number, last: number): Piece {
  const { least, most, isLazy } = countsOf(quantifier);
  return (attempt, start, rest) => {
    const from = (position: number, count: number): boolean => {
      const again = (): boolean => {
        const saved = attempt.bounds.slice(2 * first, 2 * last);
        attempt.bounds.fill(-1, 2 * first, 2 * last);
        if (piece(attempt, position, (end) => (end > position || count < least) && from(end, count + 1))) return true;
        attempt.bounds.splice(2 * first, saved.length, ...saved);
        return false;
      };
      attempt.step();
      if (count < least || count >= most) return count < least ? again() : rest(position);
      return isLazy ? rest(position) || again() : again() || rest(position);
    };
    return from(start, 0);
  };
}

const captured =
  (piece: Piece, group: number): Piece =>
  (attempt, start, rest) =>
    piece(attempt, start, (end) => {
      const earlier = attempt.bounds.splice(2 * group, 2, start, end);
      if (rest(end)) return true;
      attempt.bounds.splice(2 * group, 2, ...earlier);
      return false;
    });

export type Matcher = (text: string, position: number, step: () => void) => Bounds | undefined;

/** It matches at one position. There is none for a pattern with back references, names or look-behinds. */
export function matcherFor(source: string, flags: string): Matcher | undefined {
  let position = 0;
  let groups = 1;
  const take = (token: RegExp): string | undefined => {
    token.lastIndex = position;
    const text = token.exec(source)?.[0];
    position += text?.length ?? 0;
    return text;
  };
  const group = (opening: string): Piece => {
    const first = groups;
    if (opening === "(") groups++;
    const inner = alternatives();
    if (take(CLOSE) === undefined) throw new Unsupported();
    if (opening === "(?=" || opening === "(?!")
      return (attempt, start, rest) => inner(attempt, start, () => true) === (opening === "(?=") && rest(start);
    const piece = opening === "(" ? captured(inner, first) : inner;
    const quantifier = take(QUANTIFIER);
    return quantifier ? repeated(piece, quantifier, first, groups) : piece;
  };
  const term = (): Piece | undefined => {
    const opening = take(GROUP);
    if (opening) return group(opening);
    const anchor = take(ANCHOR);
    const text = anchor ?? take(CHARACTER);
    if (text === undefined) return undefined;
    return run(
      new RegExp(text, `${flags.replaceAll(/[gy]/gu, "")}y`),
      (anchor ? undefined : take(QUANTIFIER)) ?? "{1}",
    );
  };
  const inRow = (): Piece => {
    const first = term();
    if (first === undefined) return (_, start, rest) => rest(start);
    const others = inRow();
    return (attempt, start, rest) => first(attempt, start, (end) => others(attempt, end, rest));
  };
  const alternatives = (): Piece => {
    const choices = [inRow()];
    while (take(BAR)) choices.push(inRow());
    return (attempt, start, rest) =>
      choices.some((choice) => {
        attempt.step();
        return choice(attempt, start, rest);
      });
  };
  try {
    const whole = captured(alternatives(), 0);
    if (position < source.length) return undefined;
    return (text, start, step) => {
      const bounds = Array<number>(2 * groups).fill(-1);
      return whole({ text, bounds, step }, start, () => true) ? bounds : undefined;
    };
  } catch (error) {
    if (error instanceof Unsupported || error instanceof SyntaxError) return undefined;
    throw error;
  }
}
