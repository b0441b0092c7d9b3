/** Puts statements in and takes them out, with the braces, indentation and line ends of the source. */
import { blockOf } from "../../../lang/nodes.js";
import type { Statement } from "../../../lang/program.js";
import { editOf, insertion } from "./candidate.js";
import type { Candidate, Edit, Range } from "./candidate.js";
import { isList } from "./sites.js";
import type { Row, EditSites } from "./sites.js";

/** A statement and its text. Lines after the first are indented as if the first stood at the margin. */
export interface Line {
  readonly node: Statement;
  readonly text: string;
}

export type Change = Pick<Candidate, "edits" | "form" | "at">;

export class Layout {
  readonly sites: EditSites;
  readonly newline: string;
  /** One level of indentation. */
  readonly unit: string;

  constructor(sites: EditSites) {
    this.sites = sites;
    const { source, recursive, rows } = sites;
    this.newline = source.includes("\r\n") ? "\r\n" : "\n";
    const outer = this.indent(recursive.definition.at.start);
    const inner = rows.find(({ part }) => part === recursive.definition.body)?.body.at(-1);
    this.unit = (inner && this.indent(inner.at.start).slice(outer.length)) || "    ";
  }

  lineStart(at: number): number {
    return at === 0 ? 0 : this.sites.source.lastIndexOf("\n", at - 1) + 1;
  }

  lineEnd(at: number): number {
    const { source } = this.sites;
    const end = source.indexOf("\n", at);
    return end < 0 ? source.length : end - Number(source[end - 1] === "\r");
  }

  indent(at: number): string {
    return /^[ \t]*/u.exec(this.sites.text({ start: this.lineStart(at), end: at }))?.[0] ?? "";
  }

  startsLine(at: number): boolean {
    return this.lineStart(at) + this.indent(at).length === at;
  }

  /** Whether at most a comment follows. */
  endsLine(at: number): boolean {
    return /^\s*(?:$|\/\/|#|\/\*.*\*\/\s*$)/u.test(this.sites.text({ start: at, end: Math.max(at, this.lineEnd(at)) }));
  }

  /** A whole statement. The span of a declaration may lack its type and its end. */
  range(node: Statement): Range {
    const { source } = this.sites;
    let { start, end } = node.at;
    if (node.kind === "declare")
      start -= /[\p{L}\w][\p{L}\w\s<>[\]:*&]*$/u.exec(source.slice(this.lineStart(start), start))?.[0].length ?? 0;
    else start -= /\b(?:var|let|const)\s+$/u.exec(source.slice(this.lineStart(start), start))?.[0].length ?? 0;
    if (source[end - 1] !== ";") end += /^ *;/u.exec(source.slice(end, end + 8))?.[0].length ?? 0;
    return { start, end };
  }

  /** Text that stood at a place, as it would stand at the margin. */
  unindented(text: string, at: number): string {
    return text.replaceAll(`\n${this.indent(at)}`, "\n");
  }

  line(node: Statement): Line {
    const range = this.range(node);
    return { node, text: this.unindented(this.sites.text(range), range.start) };
  }

  /** Whether a row is the body of a branch or a loop, and has no braces. */
  isBare({ parent, block }: Row): boolean {
    return (
      this.sites.spelling.hasBraces &&
      parent !== undefined &&
      parent.kind !== "switch" &&
      (block === undefined || this.sites.source[block.at.start] !== "{")
    );
  }

  /** Braces around some statements that follow the head of a branch or a loop. */
  braces({ start, end }: Range, parent: Statement): [open: Edit, close: Edit] {
    const head = this.sites.source.slice(0, start).trimEnd().length;
    const isPlain = !/\/\/|\/\*/u.test(this.sites.text({ start: this.lineStart(head), end: head }));
    const indent = this.indent(this.startsLine(start) ? head : parent.at.start);
    const open = isPlain ? insertion(head, " {") : insertion(start, "{ ");
    const isOnOneLine = !this.sites.text({ start: head, end }).includes("\n");
    return [
      open,
      isOnOneLine || !this.endsLine(end)
        ? insertion(end, " }")
        : insertion(this.lineEnd(end), `${this.newline}${indent}}`),
    ];
  }

  /** Puts text before or after a statement: on a line of its own, if that has one. */
  beside(range: Range, text: string, isAfter: boolean): Edit {
    const indent = this.indent(range.start);
    const lines = text.replaceAll("\n", `\n${indent}`);
    const gap = this.sites.spelling.end === "" ? "; " : " ";
    if (!isAfter) return insertion(range.start, lines + (this.startsLine(range.start) ? this.newline + indent : gap));
    if (this.startsLine(range.start) && this.endsLine(range.end))
      return insertion(this.lineEnd(range.end), this.newline + indent + lines);
    return insertion(range.end, (/[;}]/u.test(this.sites.source[range.end - 1]) ? " " : "; ") + lines);
  }

  /** Puts a statement before the one with that index in a row, or after the last. */
  insert(row: Row, index: number, { node, text }: Line): Change | undefined {
    const { body, part, block, parent } = row;
    const [before, after] = [body[index - 1], body.at(index)].map((each): Statement | undefined => each);
    const edits = this.#inserted(row, before, after, text);
    if (edits === undefined) return undefined;
    const start = after ? after.at.start : edits[0].start + Number(/^\r?\n/u.test(edits[0].text)) * this.newline.length;
    const at = { start, end: start };
    if (this.isBare(row) && parent && body.length > 0)
      edits.push(...this.braces({ start: body[0].at.start, end: this.range(body[body.length - 1]).end }, parent));
    // The open brace must come first where both stand at one place.
    const ordered = edits.length > 1 ? [edits[1], edits[0], edits[2]] : edits;
    const isAnchor = (each: Statement | undefined): each is Statement => each !== undefined && each.kind !== "declare";
    const size = ({ at: { start: from, end } }: Statement): number => end - from;
    if (isAnchor(before) && (!isAnchor(after) || size(before) < size(after)))
      return { at, edits: ordered, form: [[before, blockOf([before, node], node.at)]] };
    if (isAnchor(after)) return { at, edits: ordered, form: [[after, blockOf([node, after], node.at)]] };
    if (block && body.length === 0) return { at, edits: ordered, form: [[block, blockOf([node], node.at)]] };
    return {
      at,
      edits: ordered,
      form: isList(part) ? [[part, part.toSpliced(after ? part.indexOf(after) : part.length, 0, node)]] : undefined,
    };
  }

  #inserted(
    { block, parent }: Row,
    before: Statement | undefined,
    after: Statement | undefined,
    text: string,
  ): Edit[] | undefined {
    const { source } = this.sites;
    if (before && after && /^[\s,]*,/u.test(source.slice(before.at.end, before.at.end + 8))) return undefined;
    if (before && (!after || this.startsLine(this.range(before).start)))
      return [this.beside(this.range(before), text, true)];
    if (after) return [this.beside(this.range(after), text, false)];
    if (block === undefined || parent === undefined) return undefined;
    const { start, end } = block.at;
    if (source[start] !== "{") return [editOf(block.at, source[start] === ";" ? ` ${text}` : text)];
    const indent = this.indent(start) + this.unit;
    return [
      this.lineEnd(start) < end
        ? insertion(this.lineEnd(start), this.newline + indent + text.replaceAll("\n", `\n${indent}`))
        : insertion(start + 1, ` ${text} `),
    ];
  }

  /** Takes some code out, with its line if nothing else is on it. */
  cut({ start, end }: Range): Edit {
    const { source } = this.sites;
    if (this.startsLine(start) && this.sites.text({ start: end, end: this.lineEnd(end) }).trim() === "")
      return {
        start: this.lineStart(start),
        end: Math.min(source.length, this.lineEnd(end) + this.newline.length),
        text: "",
      };
    return source[end] === " "
      ? { start, end: end + 1, text: "" }
      : { start: start - Number(source[start - 1] === " "), end, text: "" };
  }

  remove(row: Row, node: Statement): Change {
    const at = this.range(node);
    const empty = this.sites.spelling.hasBraces
      ? this.isBare(row)
        ? "{}"
        : undefined
      : row.body.length === 1
        ? "pass"
        : undefined;
    return {
      at,
      edits: [empty === undefined ? this.cut(at) : editOf(at, empty)],
      form: node.kind === "declare" ? undefined : [[node, blockOf([], node.at)]],
    };
  }
}
