import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "rolldown";
import { compiled } from "../../scripts/compiled.mjs";
import { packed } from "../../scripts/packed.mjs";
import { BIN, ENV, SCRATCH, ms, report, timeCall, timeCalls, timeProcesses, times } from "../measure.mjs";

const ONE_SLIP = readFileSync("examples/cover.cpp", "utf8");
const RIGHT = ONE_SLIP.replace("tr + s, tr + s - 1", "tr + s, tc + s - 1");
const THREE_SLIPS = ONE_SLIP.replace("dr < tr + s && dc >= tc + s", "dr < tr + s && dc > tc + s").replace(
  "board[tr + s][tc + s] =",
  "board[tr + s][tc + s - 1] =",
);
const JAVA = "test/assess/debug/whole/Cover.java";

function saved(name, source) {
  writeFileSync(path.join(SCRATCH, name), source);
  return path.join(SCRATCH, name);
}

/** Milliseconds for a whole process, which must print what is expected of it. */
function timeCommand(command, file, isExpected, runs = 5) {
  const run = () => {
    const { stdout } = spawnSync(process.execPath, [BIN, command, file, "--json"], { env: ENV, encoding: "utf8" });
    if (!isExpected(JSON.parse(stdout))) throw new Error(`tromino ${command} ${file} printed ${stdout}`);
  };
  return timeCalls([run], runs)[0];
}

const passes = ({ verdict }) => verdict === "passed";
const mends = (count) => (found) => found.fix?.slips.length === count;
const [bare] = timeProcesses([[process.execPath, "-e", "0"]]);
for (const [work, time, seconds] of [
  ["a verdict on the textbook's program", timeCommand("debug", saved("right.cpp", RIGHT), passes), 1],
  ["a fix for one slip in it", timeCommand("debug", saved("one.cpp", ONE_SLIP), mends(1)), 3],
  ["a fix for three slips", timeCommand("debug", saved("three.cpp", THREE_SLIPS), mends(3)), 3],
])
  report(
    `${work}, whole process`,
    ms(time),
    `\`node -e 0\` ${ms(bare)}: ${times(time / bare)} as long`,
    `≤ ${seconds} s`,
    time <= 1000 * seconds,
  );

const interpreted = timeCommand("debug", JAVA, passes);
const built = timeCommand("test", JAVA, passes, 1);
report(
  "a verdict on a Java program, whole process",
  ms(interpreted),
  `\`test\` ${ms(built)}: ${times(built / interpreted)} as fast`,
  "≥ 5×",
  built >= 5 * interpreted,
);

// What the page's worker runs after each edit.
await build({
  input: { quick: "src/assess/debug/quick.ts", parse: "src/lang/parse.ts" },
  platform: "node",
  plugins: [packed(), compiled()],
  checks: { eval: false, pluginTimings: false },
  output: { dir: SCRATCH, entryFileNames: "[name].mjs", chunkFileNames: "[name]-[hash].mjs" },
});
const load = (name) => import(pathToFileURL(path.join(SCRATCH, name)).href);
const { explainFiles } = await load("quick.mjs");
const parse = await (await load("parse.mjs")).parserFor("cpp");
const checklist = timeCall(() => {
  const { findings } = explainFiles([{ name: "cover.cpp", text: THREE_SLIPS }], parse);
  if (findings.length !== 3) throw new Error(`The checklist came with ${JSON.stringify(findings)}`);
}, 15);
report(
  "the checklist of three slips, after an edit",
  ms(checklist),
  `\`node -e 0\` ${ms(bare)}: ${times(checklist / bare)} as long`,
  "≤ 100 ms",
  checklist <= 100,
);
