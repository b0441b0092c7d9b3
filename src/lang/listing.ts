/** The files of a program as one text, so that a place in it is one offset and one line. The file that is run comes first. */

export interface SourceFile {
  /** Its path from the program's folder, with `/`. */
  readonly name: string;
  readonly text: string;
}

/** A file within a listing. `line` is the listing's line on which it starts. */
export interface ListedFile extends SourceFile {
  readonly start: number;
  readonly line: number;
}

/** Each file after the first follows a line with ASCII's file separator and its name. */
const SEPARATOR = "\n\u001C";

export function listingOf(files: readonly SourceFile[]): string {
  const plain = (text: string): string => text.replaceAll("\u001C", " ");
  const heading = (name: string): string => `${SEPARATOR}${plain(name).replaceAll("\n", " ")}\n`;
  return files.map(({ name, text }, at) => (at === 0 ? "" : heading(name)) + plain(text)).join("");
}

export function filesIn(listing: string, firstName = ""): ListedFile[] {
  let start = 0;
  let line = 1;
  return listing.split(SEPARATOR).map((part, at) => {
    const skipped = at === 0 ? 0 : part.indexOf("\n") + 1;
    const name = at === 0 ? firstName : part.slice(0, skipped - 1);
    const file = { name, text: part.slice(skipped), start: start + skipped, line: line + Number(at > 0) };
    start += part.length + SEPARATOR.length;
    line += part.split("\n").length;
    return file;
  });
}

/** The file that holds a line of the listing, and the line's number in that file. */
export function locate(files: readonly ListedFile[], line: number): { file: ListedFile; line: number } {
  const file = files.findLast((each) => each.line <= line) ?? files[0];
  return { file, line: line - file.line + 1 };
}
