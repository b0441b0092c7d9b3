import { execFileSync } from "node:child_process";
import { tile, toText } from "../../dist/lib/index.js";
import { TEXTBOOK } from "../../src/divide/order.ts";
import { cover } from "../../src/divide/recursion.ts";
import {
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
const fast = timeCall(() => tile({ k: 13, hole: [1234, 4321] }).labels(into));
const inC = Number(execFileSync(c, ["13", "1234", "4321", "time"]));
const floor = timeCall(() => into.fill(1));
const plain = timeCall(() => cover(13, 1234, 4321, TEXTBOOK), 3);
report(
  "k = 13, `labels(into)`",
  ms(fast),
  `C recursion ${ms(inC)}: ${times(inC / fast)} faster`,
  "≥ 3×",
  inC / fast >= 3,
);
report("the same", "", `our plain recursion ${ms(plain)}: ${times(plain / fast)} faster`);
report("the same", "", `\`fill\` on the array ${ms(floor)}: ${times(fast / floor)} as long`);

const [text, printf] = timeProcesses([tromino("-k 12 --hole 123,321"), [c, "12", "123", "321", "print"]], 5);
report(
  "k = 12 as text, whole process",
  ms(text),
  `C with printf ${ms(printf)}: ${times(printf / text)} faster`,
  "≥ 4×",
  printf / text >= 4,
);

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
