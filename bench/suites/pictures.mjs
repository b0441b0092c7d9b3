import { execFileSync } from "node:child_process";
import { compile, ms, peakMegabytes, report, reportMemory, timeProcesses, times, tromino } from "../measure.mjs";

const [png, inC] = timeProcesses([
  tromino("-k 13 --hole 1234,4321 -f png --cell-size 1"),
  [compile("recursion.c"), "13", "1234", "4321", "compute"],
]);
report(
  "8192×8192 PNG, whole process",
  ms(png),
  `C, only computing ${ms(inC)}: ${times(png / inC)} as long`,
  "≤ 1×",
  png <= inC,
);

reportMemory("32768×32768 PNG", await peakMegabytes("-k 15 --hole 1,2 -f png --cell-size 1"), 150);

const [node, ...args] = tromino("32 --hole 5,9 -f gif");
const kilobytes = execFileSync(node, args).length / 1000;
report("GIF of a 32×32 board", `${Math.round(kilobytes)} KB`, "", "≤ 200 KB", kilobytes <= 200);
