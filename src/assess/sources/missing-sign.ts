/** The texts that a source may have been meant as, if it lacks one closing sign at the end of a line. */

const SIGNS = [";", ")", ":", "]", "}"];

/** A parser notices on that line or the next, and of a brace often only at the end of the file. */
export function withSignAdded(source: string, line: number): string[] {
  const lines = source.split("\n");
  const before = lines.findLastIndex((text, at) => at < line - 1 && text.trim() !== "");
  const added = (at: number, sign: string): string =>
    lines
      .with(
        at,
        lines[at].replace(/[;:{]?\s*$/u, (end) => sign + end),
      )
      .join("\n");
  const places = [line - 1, before].filter((at) => at >= 0 && at < lines.length);
  return [`${source}\n}`, ...places.flatMap((at) => SIGNS.map((sign) => added(at, sign)))];
}
