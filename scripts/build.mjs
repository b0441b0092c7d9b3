// Builds dist/, unless it is fresh: the library as one ES module with its types, and the command.
import { rmSync, writeFileSync } from "node:fs";
import { build } from "rolldown";
import { noticesFor } from "./notices.mjs";
import { runTool } from "./run.mjs";
import { isBuilt, markBuilt } from "./stamps.mjs";

if (isBuilt()) process.exit(0);

rmSync("dist", { recursive: true, force: true });
const library = await build({ input: "src/index.ts", platform: "browser", output: { file: "dist/lib/index.js" } });
runTool("typescript", "tsc", ["-p", "tsconfig.types.json"]);

// CommonJS in a few chunks, dependencies included: loading modules is most of a small board's time.
const command = await build({
  input: { tromino: "src/cli/main.ts" },
  platform: "node",
  output: { dir: "dist/cli", format: "cjs", entryFileNames: "[name].cjs", chunkFileNames: "[name]-[hash].cjs" },
});

writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesFor([library, command]));
markBuilt();
