import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import {
  ENV,
  SCRATCH,
  compile,
  ms,
  peakMegabytes,
  report,
  reportMemory,
  timeCalls,
  timeProcesses,
  times,
  tromino,
} from "../measure.mjs";

const grid = path.join(SCRATCH, "grid.txt");
const [node, ...writing] = tromino(`-k 12 --hole 1234,3210 -o ${grid}`);
execFileSync(node, writing, { stdio: "ignore" });

const [ours, inC] = timeProcesses([tromino(`check ${grid}`), [compile("scanf.c"), grid, String(4 ** 12)]], 3);
report(
  "check 4096×4096, whole process",
  ms(ours),
  `C, only scanf ${ms(inC)}: ${times(ours / inC)} as long`,
  "≤ 1×",
  ours <= inC,
);
reportMemory("check 4096×4096", await peakMegabytes(`check ${grid}`), 300);

/** Milliseconds to turn down a text, which exits with 1 or 2. */
function timeRefusal(text) {
  const file = path.join(SCRATCH, "noise.txt");
  writeFileSync(file, text);
  const refuse = () => {
    const { status } = spawnSync(node, tromino(`check ${file}`).slice(1), { stdio: "ignore", env: ENV });
    if (status !== 1 && status !== 2) throw new Error(`tromino check exited with ${status}`);
  };
  return timeCalls([refuse], 3)[0];
}

function randomText(alphabet, length) {
  let state = 1;
  return Uint8Array.from({ length }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return alphabet.charCodeAt(state % alphabet.length);
  });
}

const NOISE = "0123456789abcxyz    ,:[]-\n";

// A board of as many bytes, under a banner that keeps it off the fast path, is what the general reader is for.
const untidy = path.join(SCRATCH, "untidy.txt");
const [, ...printing] = tromino("-k 10 --hole 5,9 --format letters");
const letters = execFileSync(node, printing, { encoding: "utf8", maxBuffer: 2 ** 24 });
writeFileSync(untidy, `The board:\n${letters.replaceAll(/\S/gu, "$&, ")}`);
const [reading] = timeProcesses([tromino(`check ${untidy}`)], 3);
const refusing = timeRefusal(randomText(NOISE, 3e6));
report(
  "check 3 MB of noise, against a board",
  ms(refusing),
  `3 MB of board ${ms(reading)}: ${times(refusing / reading)} as long`,
  "≤ 3×",
  refusing <= 3 * reading,
);

for (const [work, alphabet] of [
  ["noise", NOISE],
  ["one endless line", "0123456789   "],
]) {
  const [small, large] = [3e5, 3e6].map((length) => timeRefusal(randomText(alphabet, length)));
  report(
    `check 3 MB of ${work}`,
    ms(large),
    `0.3 MB ${ms(small)}: ${times(large / small)} as long`,
    "≤ 12×",
    large <= 12 * small,
  );
}
