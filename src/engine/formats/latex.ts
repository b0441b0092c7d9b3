/** Text and tables for LaTeX, in a document that compiles alone and that the `standalone` package can `\input`. */

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const CHINESE = /[\p{Script=Han}\u3000-\u303F\uFF01-\uFF5E]/u;
const COMMANDS: Readonly<Record<string, string | undefined>> = {
  "#": "\\#",
  "×": "$\\times$",
  "−": "$-$",
  "…": "\\dots{}",
  "\u3000": "\\quad{}",
};

/** Only what TeX takes as text, in the fonts that it is sure to have. Any other character becomes `?`. */
export function latexText(text: string): string {
  return text.replaceAll(/[⁰¹²³⁴-⁹]+|[^A-Za-z0-9 .,+*/:;()=!?'-]/gu, (found) => {
    if (!RAISED.includes(found[0])) return COMMANDS[found] ?? (CHINESE.test(found) ? found : "?");
    return `\\textsuperscript{${Array.from(found, (digit) => RAISED.indexOf(digit)).join("")}}`;
  });
}

/** A document of one picture or one table. Chinese in it brings in ctex. */
export function latexDocument(kind: "picture" | "table", body: readonly string[]): string {
  const isChinese = body.some((part) => CHINESE.test(part));
  const packages = ["standalone", ...(kind === "picture" ? ["tikz"] : []), ...(isChinese ? ["ctex"] : [])];
  return [
    `% Compile with ${isChinese ? "xelatex" : "pdflatex"}, or \\input this file in a document with \\usepackage{${packages.join(",")}}.`,
    `\\documentclass[${kind === "picture" ? "tikz" : "border=4pt"}]{standalone}`,
    ...(isChinese ? ["\\usepackage{ctex}"] : []),
    // A line's end would be a space beside the picture, in a box such as \resizebox makes.
    "\\begin{document}%",
    `${body.join("\n")}%`,
    "\\end{document}",
    "",
  ].join("\n");
}

/** A table of numbers under a row of headings. */
export function latexTable([headings, ...rows]: readonly (readonly string[])[]): string {
  const line = (fields: readonly string[]): string => `${fields.map(latexText).join(" & ")} \\\\`;
  return latexDocument("table", [
    `\\begin{tabular}{${"r".repeat(headings.length)}}`,
    "\\hline",
    line(headings),
    "\\hline",
    ...rows.map(line),
    "\\hline",
    "\\end{tabular}",
  ]);
}
