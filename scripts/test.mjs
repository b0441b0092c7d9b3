// `npm test`: format, lint, types, structure, then the tests. Arguments go to vitest.
import { spawnSync } from "node:child_process";
import { pythonWithNumpy } from "./python.mjs";
import "./ready.mjs";
import { run, runTool } from "./run.mjs";

runTool("oxfmt", "oxfmt", ["--check"]);
runTool("oxlint", "oxlint", ["--type-aware", "--deny-warnings"]);
runTool("typescript", "tsc", []);
runTool("typescript", "tsc", ["-p", "src/engine/kernels/assembly"]);
run(process.execPath, ["scripts/structure.mjs"]);
runTool("knip", "knip", ["--no-progress", "--no-config-hints"]);
// Imported only now: its dependency may just have been installed.
const { ensureBrowser, ensureFirefox, tryDebianInstall } = await import("./browser.mjs");
ensureBrowser();
ensureFirefox();
// The tests run the page's listings, and hold debug's interpreter against each language's own tools.
const PACKAGES = { gcc: "gcc", "g++": "g++", python3: "python3", javac: "default-jdk-headless" };
// `mark` runs programs in this sandbox, which only Linux has.
if (process.platform === "linux") PACKAGES.bwrap = "bubblewrap";
const missing = () => Object.keys(PACKAGES).filter((program) => spawnSync(program, ["--version"]).status !== 0);
if (missing().length > 0) tryDebianInstall(...missing().map((program) => PACKAGES[program]), "libc6-dev");
if (missing().length > 0) {
  console.error(`The tests need ${missing().join(" and ")}. Install that, and run npm test again.`);
  process.exit(1);
}
if (pythonWithNumpy() === undefined) tryDebianInstall("python3-numpy");
if (pythonWithNumpy() === undefined) {
  console.error("The tests need a python3 that has numpy. Install that, and run npm test again.");
  process.exit(1);
}
// The tests compile the slides and the exam, in both languages, and read the PDFs. A package is known by one of its files.
const TEX = {
  "texlive-latex-recommended": "beamer.cls",
  "texlive-pictures": "tikz.sty",
  "texlive-lang-chinese": "ctex.sty",
  "texlive-fonts-recommended": "pzdr.tfm",
  lmodern: "lmodern.sty",
};
const works = (program, ...flags) => spawnSync(program, flags).status === 0;
const missingTex = () => [
  ...Object.keys(TEX).filter((name) => !works("kpsewhich", TEX[name])),
  ...(works("xelatex", "--version") ? [] : ["texlive-xetex"]),
  ...(works("pdftotext", "-v") ? [] : ["poppler-utils"]),
];
if (missingTex().length > 0) tryDebianInstall(...missingTex());
if (missingTex().length > 0) {
  console.error(`The tests need what Debian calls ${missingTex().join(", ")}. Install that, and run npm test again.`);
  process.exit(1);
}

runTool("vitest", "vitest", ["run", ...process.argv.slice(2)], { stdio: "inherit" });
