/** A teacher's CSV as cells, however a spreadsheet saved it, and what can be wrong with one. */
import Papa from "papaparse";
import { refusePast } from "../../../engine/board/problem.js";
import { decodeSheet } from "../../../engine/formats/decode.js";

/** Why a report or a gradebook cannot be used. Rows count from 1, as in a spreadsheet. */
export type SheetFault =
  | { readonly code: "workbook" | "encoding" | "not-a-report" | "newer" | "no-list" | "scale" }
  | { readonly code: "open-quote" | "cells-moved"; readonly row: number }
  | { readonly code: "column-twice" | "no-points"; readonly heading: string }
  | { readonly code: "which-column"; readonly headings: readonly string[] }
  | { readonly code: "row-twice"; readonly row: number; readonly who: string; readonly other: number }
  | { readonly code: "two-scores" | "moved-record"; readonly row: number; readonly who: string }
  | {
      readonly code: "bad-score" | "other-total";
      readonly row: number;
      readonly who: string;
      readonly given: string;
      readonly outOf: number;
    };

export class BadSheet extends Error {
  readonly fault: SheetFault;

  constructor(fault: SheetFault) {
    super(fault.code);
    this.fault = fault;
  }
}

export interface Cells {
  /** As they are in the file, empty ones too. */
  readonly rows: readonly (readonly string[])[];
  readonly separator: string;
  /** Whether the file is UTF-8 with no byte order mark. */
  readonly isBare: boolean;
}

const SEPARATORS = [",", ";", "\t"];
const MOST_TITLE_ROWS = 20;
/** How a zip begins, and a workbook of before 2007. */
const WORKBOOK = /^(?:80,75,3,4|208,207,17,224)$/u;

/** A cell as it was meant, with no padding, and no apostrophe that kept it from being a formula. */
export const plain = (cell = ""): string => cell.trim().replace(/^'(?=\s*[=+\-@＝＋－＠])/u, "");

/** A heading in the form in which it is compared. */
export const folded = (heading: string): string =>
  heading
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, "");

/** A number with a decimal point or a decimal comma. */
export function numberIn(cell: string): number | undefined {
  const text = cell.normalize("NFKC").trim();
  return /^(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:E[+-]\d\d)?$/u.test(text) ? Number(text.replace(",", ".")) : undefined;
}

/** Whether a spreadsheet has cut a long number short, as in 1.2E+11. */
export const isRounded = (cell: string): boolean => /^\d(?:[.,]\d+)?E\+\d+$/iu.test(cell);

/**
 * The cells, and the place of the first row that `isHeading`. That row tells the separator, since decimal commas and
 * comments would mislead a count. It is `undefined` if there is no such row.
 */
export function cellsOf(
  bytes: Uint8Array | string,
  isHeading: (row: readonly string[]) => boolean,
): (Cells & { readonly headingAt: number }) | undefined {
  refusePast("sheetBytes", bytes.length);
  if (typeof bytes !== "string" && WORKBOOK.test(bytes.subarray(0, 4).join())) throw new BadSheet({ code: "workbook" });
  const decoded = decodeSheet(bytes);
  if (decoded === undefined) throw new BadSheet({ code: "encoding" });
  const text = decoded.text.replaceAll(/\r\n?/gu, "\n").replace(/^"?sep=.*\n/iu, "");
  const readings = SEPARATORS.flatMap((separator) => {
    const { data: rows, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: "\n" });
    const headingAt = rows.slice(0, MOST_TITLE_ROWS + 1).findIndex((row) => isHeading(row));
    return headingAt === -1 ? [] : [{ rows, errors, separator, headingAt }];
  });
  const widest = readings.toSorted((a, b) => b.rows[b.headingAt].length - a.rows[a.headingAt].length).at(0);
  if (widest === undefined) return undefined;
  const { errors, ...cells } = widest;
  if (errors.length > 0) throw new BadSheet({ code: "open-quote", row: (errors[0].row ?? 0) + 1 });
  return { ...cells, isBare: decoded.isBare };
}

/** The cells just as they are, in UTF-8. */
export function csvOf({ rows, separator, isBare }: Cells): string {
  const text = Papa.unparse(
    rows.map((row) => [...row]),
    { delimiter: separator },
  );
  return `${isBare ? "" : "\uFEFF"}${text.replace(/(?:\r\n)?$/u, "\r\n")}`;
}
