// Runs the steps of the scripts. Their chatter goes to standard error, and a failure ends the script.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";

export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { stdio: ["ignore", 2, 2], ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a package's command without a shell, the same way on every system. */
export function runTool(name, command, args, options) {
  const folder = path.join("node_modules", name);
  const { bin } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
  run(process.execPath, [path.join(folder, typeof bin === "string" ? bin : bin[command]), ...args], options);
}
