// `npm test`: format, lint, types, then the tests. Arguments go to vitest.
import "./ready.mjs";
import { runTool } from "./run.mjs";

runTool("oxfmt", "oxfmt", ["--check"]);
runTool("oxlint", "oxlint", ["--type-aware", "--deny-warnings"]);
runTool("typescript", "tsc", []);
runTool("vitest", "vitest", ["run", ...process.argv.slice(2)], { stdio: "inherit" });
