import { ms, peakMegabytes, report, reportMemory, timeProcesses, times, tromino } from "../measure.mjs";

const [rectangle, square] = timeProcesses([tromino("5000 --hole 1234,4321"), tromino("4096 --hole 1234,3210")], 5);
const ratio = rectangle / 5000 ** 2 / (square / 4096 ** 2);
report(
  "5000×5000 as text, whole process",
  ms(rectangle),
  `4096×4096 ${ms(square)}: ${times(ratio)} the time per cell`,
  "≤ 3×",
  ratio <= 3,
);
reportMemory("5000×5000 as text into a slow pipe", await peakMegabytes("5000 --hole 1234,4321", 50), 150);
