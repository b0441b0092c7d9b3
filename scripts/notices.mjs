// The package bundles its few dependencies, so it carries their licences.
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";

function licenceIn(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/iu.test(name));
  if (file !== undefined) return readFileSync(path.join(folder, file), "utf8");
  // Some packages keep the licence in the comment that opens their code.
  const { main } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
  return /^(?:\/\/.*\n)+/u.exec(readFileSync(path.join(folder, main), "utf8"))[0].replaceAll(/^\/\/ ?/gmu, "");
}

/** The licence of every package that has code in these bundles. */
export function noticesFor(bundles) {
  const modules = bundles.flatMap(({ output }) => output.flatMap((chunk) => chunk.moduleIds ?? []));
  const folders = modules.map((id) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/u.exec(id.replaceAll("\\", "/"))?.[0]);
  const notices = [...new Set(folders.filter(Boolean))].map(
    (folder) => `${folder.split("node_modules/").at(-1)}\n\n${licenceIn(folder).trim()}\n`,
  );
  return notices.toSorted((a, b) => a.localeCompare(b)).join("\n----\n\n");
}
