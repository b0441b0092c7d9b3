/** Builds an expression and its text at once, with the brackets that it needs and the spacing of its author. */
import { assign, binary, constant, named, not } from "../../../lang/nodes.js";
import type { Expression, Span } from "../../../lang/program.js";
import { editOf, squeezed } from "./candidate.js";
import type { Candidate, Range } from "./candidate.js";
import { isComparison } from "./sites.js";
import type { Spot, EditSites } from "./sites.js";

export type Sign = Expression<"binary">["operator"];

/** `rank` is how tightly it binds. */
export interface Snippet {
  readonly node: Expression;
  readonly text: string;
  readonly rank: number;
}

const LOOSEST = 0;
const TIGHTEST = 9;
const RANKS: readonly RegExp[] = [/^or$/u, /^and$/u, /^[&|^]$/u, /^(?:[<>]=?|[=!]=|is.*)$/u, /^(?:<<|>>)$/u, /^[-+]$/u];
const rankOf = (sign: Sign): number => RANKS.findIndex((each) => each.test(sign)) + 1 || (sign === "power" ? 8 : 7);
/** Languages rank bitwise operators differently, and few readers know a shift's rank, so their operands get brackets. */
const needOf = (sign: Sign, isRight: boolean): number =>
  /^(?:[&|^]|<<|>>)$/u.test(sign) ? 8 : rankOf(sign) + Number(isRight && sign !== "and" && sign !== "or");
const within = ({ text, rank }: Snippet, need: number): string => (rank < need ? `(${text})` : text);

export class CodeWriter {
  readonly sites: EditSites;
  readonly #signs = new Map<Sign, string>();
  readonly #at: Span;
  /** What the author puts around a sum's sign, and around a comparison's. */
  readonly #gaps: readonly string[];

  constructor(sites: EditSites) {
    this.sites = sites;
    this.#at = sites.recursive.definition.at;
    for (const [text, sign] of sites.spelling.operators) if (!this.#signs.has(sign)) this.#signs.set(sign, text);
    const written = sites.spots.flatMap(({ node }) => (node.kind === "binary" && this.isWritten(node) ? [node] : []));
    for (const { operator, sign } of written) this.#signs.set(operator, sites.text(sign));
    this.#gaps = [false, true].map((compares) => {
      const like = written.filter((node) => isComparison(node) === compares && !/^(?:and|or)$/u.test(node.operator));
      return like.filter(({ sign }) => sites.source[sign.end] === " ").length * 2 >= like.length ? " " : "";
    });
  }

  /** The first of some operators that the language has. */
  sign<Wanted extends Sign>(...wanted: Wanted[]): Wanted {
    return wanted.find((each) => this.#signs.has(each)) ?? wanted[0];
  }

  spelt(sign: Sign): string | undefined {
    return this.#signs.get(sign);
  }

  /** Whether an operator stands in the source between its operands, and is not made up by the translation. */
  isWritten({ left, right, sign }: Expression<"binary">): boolean {
    return left.at.end <= sign.start && sign.end <= right.at.start;
  }

  /** Where an expression stands, without the brackets around it. */
  inner({ at, kind }: Expression): Range {
    const { source } = this.sites;
    if (source[at.start] !== "(" || kind === "list") return at;
    let end = at.start + 1;
    let depth = 1;
    for (; depth > 0 && end < at.end; end++) depth += Number(source[end] === "(") - Number(source[end] === ")");
    return end === at.end ? { start: at.start + 1, end: end - 1 } : at;
  }

  /** An expression of the source, without the brackets around it. */
  of(node: Expression): Snippet {
    const text = this.sites.text(this.inner(node)).trim();
    const isLoose =
      node.kind === "conditional" || node.kind === "sequence" || (node.kind === "assign" && text.includes("="));
    const rank =
      node.kind === "binary"
        ? rankOf(node.operator)
        : isLoose
          ? LOOSEST
          : /^not\b/u.test(text)
            ? rankOf("&")
            : TIGHTEST;
    return { node, text, rank };
  }

  number(value: number): Snippet {
    return { node: constant(value, this.#at), text: String(value), rank: TIGHTEST };
  }

  name(name: string): Snippet {
    return { node: named(name, this.#at), text: name, rank: TIGHTEST };
  }

  join(left: Snippet, operator: Sign, right: Snippet): Snippet {
    const rank = rankOf(operator);
    const gap = rank <= rankOf("and") ? " " : this.#gaps[Number(rank === rankOf("<"))];
    const second = within(right, right.text.startsWith("-") && gap === "" ? Infinity : needOf(operator, true));
    return {
      node: binary(operator, left.node, right.node, this.#at),
      text: [within(left, needOf(operator, false)), this.spelt(operator), second].join(gap),
      rank,
    };
  }

  half(whole: Snippet): Snippet {
    return this.join(whole, this.sign("floor-divide", "quotient", "ratio"), this.number(2));
  }

  not(operand: Snippet): Snippet {
    const { not: sign } = this.sites.spelling;
    const isWord = sign.endsWith(" ");
    return {
      node: not(operand.node, this.#at),
      text: sign + within(operand, isWord ? rankOf("<") : TIGHTEST),
      rank: isWord ? rankOf("&") : TIGHTEST,
    };
  }

  assign(target: Snippet, value: Snippet): Snippet {
    const node = assign(target.node, value.node, this.#at);
    return { node, text: [target.text, "=", value.text].join(this.#gaps[1]), rank: LOOSEST };
  }

  /** Adds 1 to a variable. */
  raise(target: Snippet): Snippet {
    const { node: value } = this.number(1);
    const node: Expression = {
      kind: "assign",
      target: target.node,
      value,
      operator: "+",
      givesOld: true,
      at: this.#at,
    };
    const text = target.text.startsWith("*") ? `(${target.text})` : target.text;
    return { node, text: this.sites.spelling.hasSteps ? `${text}++` : `${text} += 1`, rank: TIGHTEST };
  }

  /** How tightly an expression must bind to stand at a spot without new brackets. */
  #need({ node, parent }: Spot): number {
    if (this.inner(node) !== node.at) return LOOSEST;
    if (parent?.kind === "binary") return needOf(parent.operator, parent.right === node);
    const isTight =
      parent?.kind === "unary" ||
      (parent?.kind === "convert" && parent.at.end === node.at.end && parent.at.start < node.at.start);
    return isTight ? TIGHTEST : LOOSEST;
  }

  /** Whether another sign in place of the one at a spot would leave every operand with its operator. */
  keepsShape(spot: Spot, { left, right }: Expression<"binary">, sign: Sign): boolean {
    const rank = (node: Expression): number => (this.inner(node) === node.at ? this.of(node).rank : TIGHTEST);
    return rank(left) >= needOf(sign, false) && rank(right) >= needOf(sign, true) && rankOf(sign) >= this.#need(spot);
  }

  /** Puts a snippet at a spot. `like` says what is done, in a way that is the same wherever that is done. */
  put(spot: Spot, snippet: Snippet, kind: Candidate["kind"], like?: string): Candidate {
    const { node, parent, purpose } = spot;
    const at = this.inner(node);
    const isSmall = node.kind === "name" || node.kind === "constant";
    const exact = `${this.sites.key({ at })} to ${squeezed(snippet.text)}`;
    const use = `${purpose.decides} ${purpose.name}`;
    return {
      kind,
      ...purpose,
      at: isSmall && parent?.kind === "binary" ? this.inner(parent) : at,
      edits: [editOf(at, within(snippet, this.#need(spot)))],
      form: [[node, snippet.node]],
      likes: [...(like === undefined ? [] : [like, `${like} in ${purpose.decides}`, exact]), `${exact} in ${use}`],
    };
  }
}
