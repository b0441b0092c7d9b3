// What students hand in.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { ROOT } from "../../support/command.js";

/** Its slip is on line 27. */
export const WRONG = readFileSync(path.join(ROOT, "examples/cover.cpp"), "utf8");
export const RIGHT = WRONG.replace("tr + s, tr + s - 1", "tr + s, tc + s - 1");
export const BOARD = "0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n";
export const BAD_BOARD = "0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 4\n";

const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);

export const listed = (files) => Object.entries(files).map(([path, content]) => ({ path, bytes: bytesOf(content) }));

export const zip = (files) =>
  Buffer.from(zipSync(Object.fromEntries(listed(files).map(({ path, bytes }) => [path, bytes]))));

export function write(folder, files) {
  for (const { path: name, bytes } of listed(files)) {
    mkdirSync(path.join(folder, name.endsWith("/") ? name : path.dirname(name)), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(path.join(folder, name), bytes);
  }
}
