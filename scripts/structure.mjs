// Checks the imports of src/ in the current folder: no cycles, and none against the layers in docs/architecture.md.
// Every kind of import counts, those of types and those made on demand too, since each ties two files together.
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { Visitor, parseSync } from "rolldown/utils";

const RULE = "docs/architecture.md";
const SOURCE = /\.tsx?$/u;

/** For each folder that has a table headed "in `src/folder/`", the row of each thing in it. The top row is 0. */
function tablesIn(markdown) {
  const tables = markdown.matchAll(/^\| in `src\/([^`]*)`.*\r?\n.*\r?\n((?:\|.*\r?\n?)+)/gmu);
  const namesIn = (line) => Array.from(line.split("|")[1].matchAll(/`([^`]+?)\/?`/gu), ([, name]) => name);
  const rowsIn = (lines) =>
    lines
      .trim()
      .split("\n")
      .flatMap((line, row) => namesIn(line).map((name) => [name, row]));
  return new Map(Array.from(tables, ([, folder, lines]) => [folder, new Map(rowsIn(lines))]));
}

/** What a file imports, as it is written there. */
function specifiersIn(file) {
  const found = [];
  const note = ({ source }) => found.push(source?.value ?? source?.quasis?.[0].value.cooked);
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
    TSImportType: note,
  }).visit(parseSync(file, readFileSync(path.join("src", file), "utf8")).program);
  return found.filter((specifier) => specifier?.startsWith("."));
}

/** For each source file, the files of src/ that it imports. All paths start inside src/. */
function importGraph() {
  const files = readdirSync("src", { recursive: true })
    .map((file) => file.replaceAll(path.sep, "/"))
    .toSorted((a, b) => a.localeCompare(b));
  const resolve = (from, specifier) => {
    // `./a.js` stands for a.ts or a.tsx, and a query such as `?worker` is meant for the bundler.
    const target = path.posix.join(path.posix.dirname(from), specifier.split("?")[0]);
    const stem = target.replace(/\.js$/u, "");
    return [target, `${stem}.ts`, `${stem}.tsx`].filter((file) => files.includes(file));
  };
  const importsOf = (file) => new Set(specifiersIn(file).flatMap((specifier) => resolve(file, specifier)));
  return new Map(files.filter((file) => SOURCE.test(file)).map((file) => [file, importsOf(file)]));
}

/** A depth-first walk has found a cycle whenever it meets a file that it is still inside. */
function cyclesIn(graph) {
  const faults = [];
  const seen = new Set();
  const walk = (file, trail) => {
    if (trail.includes(file)) faults.push(`Import cycle: ${[...trail.slice(trail.indexOf(file)), file].join(" → ")}`);
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of graph.get(file) ?? []) walk(next, [...trail, file]);
  };
  for (const file of graph.keys()) walk(file, []);
  return faults;
}

function layerFaultsIn(graph, [folder, rows]) {
  const isInside = (file) => file.startsWith(folder);
  const homeOf = (file) => file.slice(folder.length).split("/")[0];
  const faults = new Set();
  for (const file of [...graph.keys()].filter(isInside)) {
    const home = homeOf(file);
    if (!rows.has(home)) faults.add(`No layer: src/${folder}${home} is missing from its table in ${RULE}`);
    for (const target of [...graph.get(file)].filter(isInside)) {
      if (homeOf(target) === home) continue;
      const drop = rows.get(homeOf(target)) - rows.get(home);
      if (drop <= 0) faults.add(`${drop < 0 ? "Upward" : "Sideways"} import: ${file} → ${target}`);
    }
  }
  return [...faults];
}

const graph = importGraph();
const tables = new Map([["", new Map()], ...tablesIn(readFileSync(RULE, "utf8"))]);
const faults = [...cyclesIn(graph), ...[...tables].flatMap((table) => layerFaultsIn(graph, table))];
if (faults.length > 0) {
  console.error(`${faults.join("\n")}\nImports form no cycle, and leave a folder only for a lower row in ${RULE}.`);
  process.exitCode = 1;
}
