import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { tile, toText } from "../../dist/lib/index.js";
import { TEXTBOOK } from "../../src/engine/divide/order.ts";
import { cover } from "../../src/engine/divide/recursion.ts";
import {
  ENV,
  compile,
  ms,
  peakMegabytes,
  report,
  reportMemory,
  timeCall,
  timeProcesses,
  times,
  tromino,
} from "../measure.mjs";

const c = compile("recursion.c");

const into = new Uint32Array(4 ** 13);
const fast = timeCall(() => tile({ k: 13, hole: [1234, 4321] }).labels(into), 15);
const inC = Number(execFileSync(c, ["13", "1234", "4321", "time"]));
const floor = timeCall(() => into.fill(1));
const plain = timeCall(() => cover(13, 1234, 4321, TEXTBOOK), 3);
report(
  "k = 13, `labels(into)`",
  ms(fast),
  `C recursion ${ms(inC)}: ${times(inC / fast)} faster`,
  "≥ 6×",
  inC / fast >= 6,
);
report("the same", "", `our plain recursion ${ms(plain)}: ${times(plain / fast)} faster`);
report("the same", "", `\`fill\` on the array ${ms(floor)}: ${times(fast / floor)} as long`);

const ours = (k) => tromino(`-k ${k} --hole 123,321`);
const rival = (k, mode) => [c, String(k), "123", "321", mode];
const digests = [ours(12), rival(12, "print"), rival(12, "tuned")].map(([program, ...args]) =>
  createHash("md5")
    .update(execFileSync(program, args, { env: ENV, maxBuffer: 2 ** 28 }))
    .digest("hex"),
);
if (new Set(digests).size > 1) throw new Error("The C programs do not print the same bytes as tromino.");

for (const [k, mode, name, goal] of [
  [12, "print", "C with printf", 6],
  [12, "tuned", "C with a table of digits and fwrite", 0.9],
  [13, "tuned", "C with a table of digits and fwrite", 1.8],
]) {
  const [text, other] = timeProcesses([ours(k), rival(k, mode)], 9);
  const baseline = `${name} ${ms(other)}: ${times(other / text)} as fast`;
  report(`k = ${k} as text, whole process`, ms(text), baseline, `≥ ${goal}×`, other / text >= goal);
}

reportMemory("k = 14 as text into a slow pipe", await peakMegabytes("-k 14 --hole 1,2", 50), 150);

const [small, bare] = timeProcesses([tromino("8 --hole 2,5"), [process.execPath, "-e", "0"]], 30);
report(
  "8×8, whole process",
  ms(small),
  `\`node -e 0\` ${ms(bare)}: ${times(small / bare)} as long`,
  "≤ 2×",
  small / bare <= 2,
);

const middle = 2n ** 999n - 50n;
const window = { row: middle, col: middle, rows: 100, cols: 100 };
report("100×100 window at k = 1000, as text", ms(timeCall(() => toText(tile({ k: 1000, hole: [1, 2] }), { window }))));
