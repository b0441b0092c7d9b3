import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { runInNewContext } from "node:vm";
import { rolldown } from "rolldown";
import semver from "semver";
import { describe, expect, it } from "vitest";
import { ROOT, scratch } from "./support/command.js";

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 24 });
const tool = (name) => path.join(ROOT, "node_modules/.bin", name);

/** A new project that has installed the packed package. Its tarball lies beside it. */
function installed() {
  const cwd = scratch();
  const [{ filename }] = JSON.parse(run(ROOT, "npm", "pack", "--json", "--loglevel=error", "--pack-destination", cwd));
  writeFileSync(path.join(cwd, "package.json"), '{ "type": "module" }');
  run(cwd, "npm", "install", "--prefer-offline", "--no-audit", `./${filename}`);
  return cwd;
}

it("installs from its tarball, with a working command, library and types", () => {
  const cwd = installed();
  const filename = readdirSync(cwd).find((name) => name.endsWith(".tgz"));
  expect(run(cwd, "node_modules/.bin/tromino", "2", "--hole", "0,0")).toBe("0 1\n1 1\n");

  expect(run(cwd, "node_modules/.bin/tromino", "web", "-o", "-")).toMatch(/^<!doctype html>/u);

  const program = 'import { tile } from "tromino"; console.log(tile({ k: 1, hole: [0, 0] }).toArray().join(" "));';
  expect(run(cwd, process.execPath, "--input-type=module", "-e", program)).toBe("0,1 1,1\n");
  const debugging = 'import { debug } from "tromino/debug"; console.log((await debug("int x;")).reason?.code);';
  expect(run(cwd, process.execPath, "--input-type=module", "-e", debugging)).toBe("no-function\n");
  writeFileSync(path.join(cwd, "use.ts"), `${debugging}\n${program}\n// @ts-expect-error\ntile({ k: 1 }).shapeBands;`);
  run(cwd, tool("tsc"), "--noEmit", "--strict", "--module", "nodenext", "use.ts");
  run(cwd, tool("publint"), "--strict", filename);
  run(cwd, tool("attw"), "--profile", "esm-only", filename);
  expect(readFileSync(path.join(cwd, "node_modules/tromino/LICENSE"), "utf8")).toContain("MIT");
});

it("runs with nothing but the globals of a browser", async () => {
  const warnings = [];
  const onLog = (_level, { message }) => warnings.push(message);
  const bundle = await rolldown({ input: path.join(ROOT, "dist/lib/index.js"), platform: "browser", onLog });
  const { output } = await bundle.generate({ format: "iife", name: "tromino" });
  // Other bundlers stop where this one warns of a module of Node.
  expect(warnings).toEqual([]);
  const text = runInNewContext(`${output[0].code}; tromino.toText(tromino.tile({ k: 1, hole: [1, 1] }))`, {
    TextEncoder,
    TextDecoder,
  });
  expect(text).toBe("1 1\n1 0\n");
});

it("gives a bundle that imports only tile the solvers and English errors, and nothing else", async () => {
  const cwd = installed();
  const bundled = async (names) => {
    const input = path.join(cwd, "entry.js");
    writeFileSync(input, `export ${names} from "tromino";`);
    const bundle = await rolldown({ input, platform: "browser" });
    return (await bundle.generate({ format: "iife", name: "tromino", minify: true })).output[0];
  };
  const whole = await bundled("*");
  const small = await bundled("{ tile }");
  expect(small.moduleIds.filter((id) => /lib.(?:output|rest)\.js$/u.test(id))).toEqual([]);
  const signs = [
    /<svg/u,
    /tikzpicture/u,
    /NUMPY/u,
    /timus-1401/u,
    /counter-read-late/u,
    /gb18030/iu,
    /棋盘|骨牌|方格/u,
  ];
  for (const sign of signs) {
    expect(whole.code).toMatch(sign);
    expect(small.code).not.toMatch(sign);
  }
  expect(Buffer.byteLength(small.code)).toBeLessThan(85_000);

  const tile = (options) => runInNewContext(`${small.code}; tromino.tile(${JSON.stringify(options)})`);
  expect(tile({ map: "..#\n.#.\n#..\n" }).tileCount).toBe(2n);
  expect(tile({ rows: 2, cols: 3, nth: 2 }).tileCount).toBe(2n);
  expect(() => tile({})).toThrow("No board was given.");
  expect(() => tile({ size: 5, hole: [0, 1] })).toThrow("There is no tiling. On 5×5 only 9 holes work");
  expect(() => tile({ k: 2000 })).toThrow("k is 2000, past the limit of 1024.");
});

describe("the lock file", () => {
  const text = readFileSync(path.join(ROOT, "package-lock.json"), "utf8");
  const { engines } = JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8"));

  it("has only packages that accept every version of Node that `engines` admits, 20.19 among them", () => {
    const demands = Object.entries(JSON.parse(text).packages).filter(([, entry]) => entry.engines?.node !== undefined);
    expect(demands.map(([name]) => name)).toContain("node_modules/rolldown");
    const refusing = demands.filter(([, entry]) => !semver.subset(engines.node, entry.engines.node));
    expect(refusing.map(([name, entry]) => `${name} needs ${entry.engines.node}`)).toEqual([]);
    expect(semver.subset("^20.19.0", engines.node)).toBe(true);
  });

  it("names no registry", () => {
    expect(text).not.toMatch(/"resolved":|\.tgz"/u);
  });
});

it("carries in the page the licences of the packages that are in it", () => {
  const page = readFileSync(path.join(ROOT, "dist/tromino.html"), "utf8");
  const listed = page.slice(page.lastIndexOf("</html>")).split("\n");
  expect(listed).toEqual(expect.arrayContaining(["preact", "@preact/signals-core", "omggif"]));
  expect(listed).not.toContain("commander");
});
