// `npm run bench [-- SUITE...]`: prints the tables of docs/performance.md.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const all = readdirSync("bench/suites").map((file) => file.replace(".mjs", ""));
const asked = process.argv.slice(2);
if (asked.some((name) => !all.includes(name))) {
  console.error(`The suites are: ${all.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n## ${name}\n\n| work | tromino | baseline | goal |\n| --- | --- | --- | --- |`);
  // A process each, so that what one suite has taught the compiler does not slow the next.
  execFileSync(process.execPath, [...process.execArgv, `bench/suites/${name}.mjs`], { stdio: "inherit" });
}
