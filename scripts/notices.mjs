// The package bundles its few dependencies and some letters of a font, so it carries their licences.
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";

function licenceIn(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/iu.test(name));
  if (file !== undefined) return readFileSync(path.join(folder, file), "utf8");
  // Some packages keep the licence in the comment that opens their code, and some at the end of their README.
  const { main } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
  const comment = /^(?:\/\/.*\n)+/u.exec(readFileSync(path.join(folder, main), "utf8"));
  if (comment !== null) return comment[0].replaceAll(/^\/\/ ?/gmu, "");
  return /^## Licen[cs]e\n([^]+)/mu.exec(readFileSync(path.join(folder, "README.md"), "utf8"))[1];
}

/** The packages that have code in these bundles. */
export function packagesIn(bundles) {
  const modules = bundles.flatMap(({ output }) => output.flatMap((chunk) => chunk.moduleIds ?? []));
  return modules.flatMap(
    (id) =>
      /node_modules\/(.*node_modules\/)?(?:@[^/]+\/)?[^/]+/u
        .exec(id.replaceAll("\\", "/"))?.[0]
        .slice("node_modules/".length) ?? [],
  );
}

export function notices(packages) {
  // JSZip's build for browsers has these inside it.
  const inside = packages.includes("jszip") ? ["immediate", "lie", "pako", "setimmediate"] : [];
  const names = [...new Set([...packages, ...inside])].toSorted((a, b) => a.localeCompare(b));
  const licences = names.map((name) => `${name}\n\n${licenceIn(path.join("node_modules", name)).trim()}\n`);
  const compiledIn = names.includes("libarchive.js")
    ? [readFileSync("src/assess/mark/unpack/libarchive-licences.txt", "utf8")]
    : [];
  return [...licences, ...compiledIn, readFileSync("src/engine/draw/raster/outlines-licence.txt", "utf8")].join(
    "\n----\n\n",
  );
}
