// Marks made by hand, and a spreadsheet that edits and saves a CSV.
import Papa from "papaparse";
import { unnamed } from "../../../../src/assess/mark/class/identity.ts";
import { UNJUDGED } from "../../../../src/assess/mark/report.ts";
import { libraryVoice } from "../../../../src/words/language.ts";

export const EN = libraryVoice("en");
export const ZH = libraryVoice("zh");

export function marked(student, score, more = {}) {
  const verdict = score === null ? "undecided" : score === 100 ? "passed" : "failed";
  const checks = score === null ? [] : [{ id: "function", state: verdict, points: score, outOf: 100, parts: null }];
  return { ...unnamed(student), ...UNJUDGED, verdict, score, checks, ...more };
}

export const cellsIn = (csv) => Papa.parse(csv.replace(/^\uFEFF/u, ""), { skipEmptyLines: true }).data;

export const csvFrom = (rows, delimiter = ",") => Papa.unparse(rows, { delimiter });

/** `edits` has, for the first cell of a row or else its second, the texts to type under some headings. */
export function typedInto(csv, edits) {
  const [headings, ...rows] = cellsIn(csv);
  for (const [who, cells] of Object.entries(edits)) {
    const row = rows.find(([student, name]) => (student || name) === who);
    for (const [heading, text] of Object.entries(cells)) row[headings.indexOf(heading)] = text;
  }
  return csvFrom([headings, ...rows]);
}

export function columnOf(csv, heading) {
  const [headings, ...rows] = cellsIn(csv);
  return rows.map((row) => row[headings.indexOf(heading)]);
}

/** The bytes of a text in an old encoding, found by trying every character that the encoding has. */
export function encoded(text, encoding) {
  const decoder = new TextDecoder(encoding);
  const codes = new Map();
  if (encoding === "gbk")
    for (let code = 0xa1_a1; code <= 0xf7_fe; code++)
      codes.set(decoder.decode(Uint8Array.of(code >> 8, code & 255)), [code >> 8, code & 255]);
  return Uint8Array.from(Array.from(text, (each) => codes.get(each) ?? [each.codePointAt(0)]).flat());
}

export function faultOf(work) {
  try {
    return work();
  } catch (error) {
    return error.fault ?? error;
  }
}
