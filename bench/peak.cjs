// Preloaded into a measured process: reports its peak resident memory, in KB, on descriptor 3.
const { readFileSync, writeSync } = require("node:fs");

// On Linux, getrusage would count the memory of the parent that forked us.
const peak = () =>
  process.platform === "linux"
    ? /VmHWM:\s*(\d+)/u.exec(readFileSync("/proc/self/status", "utf8"))[1]
    : process.resourceUsage().maxRSS;

process.on("exit", () => writeSync(3, String(peak())));
