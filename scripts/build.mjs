// Builds dist/, unless it is fresh: the library as ES modules with its types, the command, and the page.
import { readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "rolldown";
import { build as buildPage } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { lowerHas } from "./browsers/lower-has.mjs";
import { TARGETS, fillBuiltIns } from "./browsers/oldest.mjs";
import { compiled } from "./compiled.mjs";
import { notices, packagesIn } from "./notices.mjs";
import { packed } from "./packed.mjs";
import { runTool } from "./run.mjs";
import { isBuilt, markBuilt } from "./stamps.mjs";

// Bundlers drop an unused file whole, but within a file they keep every table whose making might have an effect.
// So the library is cut in three; each part takes what it imports, unless an earlier part has it.
const PARTS = [
  { name: "tile", test: /src[\\/](?:api[\\/]tile|words[\\/](?:engine[\\/]problem-words|language))\.ts$/u },
  { name: "output", test: /src[\\/]api[\\/]output\.ts$/u },
  // Only what the main entry imports: the parsers, which belong to the other entry, name modules of Node.
  {
    debugName: "rest",
    name: (id, graph) =>
      graph.getModuleInfo(id).importers.some((by) => /src[\\/]index\.ts$/u.test(by)) ? "rest" : null,
  },
];

// The parser imports these only when it finds itself in Node.
const NODE_ONLY = ["fs/promises", "module"];

// The parser has an `eval`, and compiling the kernels takes a plugin two seconds.
const CHECKS = { eval: false, pluginTimings: false };

if (isBuilt()) process.exit(0);

// `rmSync` aborts on a path that is not ASCII in some versions of Node (nodejs/node#56049).
await rm("dist", { recursive: true, force: true });
const library = await build({
  input: { index: "src/index.ts", debug: "src/debug-entry.ts" },
  plugins: [packed(), compiled()],
  external: NODE_ONLY,
  checks: CHECKS,
  platform: "browser",
  output: { dir: "dist/lib", chunkFileNames: "[name].js", codeSplitting: { groups: PARTS } },
});
runTool("typescript", "tsc", ["-p", "tsconfig.types.json"]);

// Minified CommonJS in a few chunks, dependencies included: loading modules is most of a small board's time.
const command = await build({
  input: { tromino: "src/cli/main.ts", "marking-thread": "src/cli/native/marking-thread.ts" },
  platform: "node",
  plugins: [packed(), compiled()],
  checks: CHECKS,
  output: {
    dir: "dist/cli",
    format: "cjs",
    minify: true,
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-[hash].cjs",
  },
});

// Noted as each chunk is made, since the chunks are gone once they are inside the page.
const pagePackages = [];
const notePackages = () => ({
  name: "note-packages",
  renderChunk: (_code, chunk) => void pagePackages.push(...packagesIn([{ output: [chunk] }])),
});
const page = await buildPage({
  configFile: false,
  root: "src/web",
  logLevel: "warn",
  plugins: [packed(), compiled(), fillBuiltIns("src/web/main.tsx"), notePackages(), viteSingleFile()],
  build: { write: false, modulePreload: false, target: TARGETS },
});

const LENT_LIST = "src/web/course/lent.ts";
const LENT = Array.from(readFileSync(LENT_LIST, "utf8").matchAll(/from "(.+)"/gu), ([, name]) => name);

/** Leaves out the modules that the running page lends to a part. */
const borrowing = () => ({
  name: "borrowing",
  resolveId(name, importer = "") {
    const idOf = (each, from) => (each.startsWith(".") ? path.resolve(from, "..", each) : each);
    if (LENT.some((each) => idOf(each, LENT_LIST) === idOf(name, importer))) return { id: "lent", external: true };
    return name.includes("preact") ? this.error(`${importer} needs ${name} in ${LENT_LIST}`) : null;
  },
});

/** A script as inert text, which src/web/worker/packed.ts unpacks on first need. */
async function packedPart(name, file, format) {
  const { output } = await build({
    input: `src/web/${file}`,
    platform: "browser",
    // A module runs in the page, which has the built-ins already.
    plugins: [
      format === "cjs" && borrowing(),
      packed(),
      compiled(),
      format === "iife" && fillBuiltIns(`src/web/${file}`),
      notePackages(),
    ],
    external: NODE_ONLY,
    checks: CHECKS,
    transform: { target: TARGETS, define: { "import.meta.url": "self.location.href" } },
    write: false,
    output: { format, minify: true, codeSplitting: false },
  });
  const [{ code }] = output;
  const borrower = `export default (lent) => {const require = () => lent, exports = {};${code}\n;return exports}`;
  const text = gzipSync(format === "cjs" ? borrower : code, { level: 9 }).toString("base64");
  return `<script type="text/plain" id="packed-${name}">${text}</script>\n`;
}
/** The style sheet of a packed part, which the first screen does not wait for. */
async function lateStyle(file) {
  const { output } = await buildPage({
    configFile: false,
    logLevel: "warn",
    build: { write: false, target: TARGETS, rolldownOptions: { input: `src/web/styles/${file}` } },
  });
  return `<style>${output.find(({ fileName }) => fileName.endsWith(".css")).source}</style>\n`;
}
// From a file:// page only a classic worker starts.
const parts = [
  await packedPart("worker", "worker/worker.ts", "iife"),
  await packedPart("course", "course/part.tsx", "cjs"),
  await lateStyle("class.css"),
  await lateStyle("assignment.css"),
  await packedPart("reasons", "practice/reasons-part.ts", "es"),
  await packedPart("editor", "debug/editor-part.ts", "es"),
  await packedPart("slides", "guide/slides-part.ts", "es"),
  await packedPart("debug-worker", "debug/worker.ts", "iife"),
];
// A module would wait until the browser had read the packed parts. A classic script runs where it stands, before them.
const made = page.output.find(({ fileName }) => fileName === "index.html").source;
const [module, code] = /<script type="module"[^>]*>([^]*?)<\/script>/u.exec(made);
const start = `<script>(() => {"use strict";${code}\n;window.trominoStarted = true})()</script>\n`;
const [style, css] = /<style[^>]*>([^]*?)<\/style>/u.exec(made.replace(module, ""));
const has = lowerHas(css);
const conditions = `<script type="application/json" id="has-conditions">${JSON.stringify(has.conditions)}</script>\n`;
const html = made
  .replace(module, "")
  .replace(style, () => `<style>${has.css}</style>`)
  .replace("</body>", (end) => parts.join("") + end)
  .replace('<div id="cannot-start"', (notice) => conditions + start + notice);
writeFileSync("dist/tromino.html", `${html}<!--\n${notices(pagePackages).replaceAll("--", "==")}-->\n`);

writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices([...packagesIn([library, command]), ...pagePackages]));
markBuilt();
