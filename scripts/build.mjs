// Builds dist/, unless it is fresh: the library as one ES module with its types, the command, and the page.
import { rmSync, writeFileSync } from "node:fs";
import { build } from "rolldown";
import { build as buildPage } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { notices, packagesIn } from "./notices.mjs";
import { runTool } from "./run.mjs";
import { isBuilt, markBuilt } from "./stamps.mjs";

const PAGE_PACKAGES = ["preact", "@preact/signals", "@preact/signals-core", "omggif"];

if (isBuilt()) process.exit(0);

rmSync("dist", { recursive: true, force: true });
const library = await build({ input: "src/index.ts", platform: "browser", output: { file: "dist/lib/index.js" } });
runTool("typescript", "tsc", ["-p", "tsconfig.types.json"]);

// Minified CommonJS in a few chunks, dependencies included: loading modules is most of a small board's time.
const command = await build({
  input: { tromino: "src/cli/main.ts" },
  platform: "node",
  output: {
    dir: "dist/cli",
    format: "cjs",
    minify: true,
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-[hash].cjs",
  },
});

const page = await buildPage({
  configFile: false,
  root: "src/web",
  logLevel: "warn",
  plugins: [viteSingleFile()],
  build: { write: false, modulePreload: false, target: ["chrome117", "firefox120", "safari17"] },
});
const html = page.output.find(({ fileName }) => fileName === "index.html").source;
writeFileSync("dist/tromino.html", `${html}<!--\n${notices(PAGE_PACKAGES).replaceAll("--", "==")}-->\n`);

writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices([...packagesIn([library, command]), ...PAGE_PACKAGES]));
markBuilt();
