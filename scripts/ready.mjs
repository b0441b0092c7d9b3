// Installs and builds whatever is missing or stale. It needs nothing but Node and npm.
import { run } from "./run.mjs";
import { isBuilt, isInstalled, markInstalled } from "./stamps.mjs";

if (!isInstalled()) {
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=warn"];
  const npm = process.env.npm_execpath;
  if (npm?.endsWith("npm-cli.js")) run(process.execPath, [npm, ...args]);
  else run("npm", args, { shell: process.platform === "win32" });
  markInstalled();
}
if (!isBuilt()) run(process.execPath, ["scripts/build.mjs"]);
