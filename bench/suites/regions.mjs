// Generated maps, as whole processes, beside two general solvers. The peers get their input ready made.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { mapText } from "../../src/engine/formats/map.ts";
import { maze, planted, rooms, scattered, trapped } from "../../test/support/maps.js";
import { BIN, ENV, median, ms, report, SCRATCH } from "../measure.mjs";

const CAP = 5000;
const MAPS = [
  ["30×30, 3% scattered holes", scattered(30, 3, 1)],
  ["300×300, 0.5% scattered holes", scattered(300, 0.5, 1)],
  ["300×300, 8% planted holes", planted(300, 8, 1)],
  ["100×100, 30% planted holes", planted(100, 30, 1)],
  ["100×100 with a closet", trapped(100, 0.5, 1)],
  ["two 30×30 rooms, a thick wall, a door of 1", rooms({ side: 30, wall: 2 }, 1)],
  ["four 60×60 rooms, doors of 2", rooms({ side: 60, across: 4, door: 2 }, 1)],
  ["159×159 maze, corridors of 3", maze({ size: 40 }, 1)],
  ["159×159 maze, corridors of 3, one loop", maze({ size: 40, loops: 1 }, 2)],
  ["158×158 maze, corridors of 2, 30 loops", maze({ size: 53, corridor: 2, loops: 30 }, 1)],
];

function write(name, text) {
  const file = path.join(SCRATCH, name);
  writeFileSync(file, text);
  return file;
}

function exactCover({ rows, cols, present }) {
  let columns = 0;
  const column = Array.from(present, (cell) => (cell ? columns++ : -1));
  const tiles = [];
  for (let box = 0; box < (rows - 1) * cols; box++) {
    if (box % cols === cols - 1) continue;
    const corners = [0, 1, cols, cols + 1].map((step) => column[box + step]);
    tiles.push(...corners.map((_, gap) => corners.toSpliced(gap, 1)).filter((tile) => !tile.includes(-1)));
  }
  return { columns, tiles };
}

/** Exactly one tile on each cell, with a clause for each pair that overlaps. */
function dimacs({ columns, tiles }) {
  const choices = Array.from({ length: columns }, () => []);
  for (const [index, tile] of tiles.entries()) for (const cell of tile) choices[cell].push(index + 1);
  const clauses = choices.flatMap((list) => [
    list.join(" "),
    ...list.flatMap((one, at) => list.slice(at + 1).map((other) => [-one, -other].join(" "))),
  ]);
  return `p cnf ${tiles.length} ${clauses.length}\n${clauses.join(" 0\n")} 0\n`;
}

/** `statuses` are the exit statuses for a tiling and for none. */
function runOnce([program, ...args], statuses) {
  const start = performance.now();
  const { status, error } = spawnSync(program, args, {
    env: ENV,
    stdio: "ignore",
    timeout: CAP,
    killSignal: "SIGKILL",
  });
  const time = performance.now() - start;
  if (error?.code === "ENOENT") return { text: "not installed" };
  if (error?.code === "ETIMEDOUT") return { text: `> ${CAP} ms`, time };
  if (!statuses.includes(status)) throw new Error(`${program} ${args.join(" ")} exited with ${status}`);
  return { text: ms(time), time, tiled: status === statuses[0] };
}

/** The median of three runs, unless the first does not finish. */
function run(command, statuses) {
  const first = runOnce(command, statuses);
  if (first.tiled === undefined) return first;
  const runs = [first, runOnce(command, statuses), runOnce(command, statuses)];
  const middle = median(runs.map(({ time }) => time));
  return runs.find(({ time }) => time === middle);
}

for (const [name, region] of MAPS) {
  const problem = exactCover(region);
  const ours = run([process.execPath, BIN, "tile", write("map.txt", mapText(region))], [0, 1]);
  const links = run(
    [process.execPath, "bench/dancing-links.mjs", write("cover.json", JSON.stringify(problem))],
    [10, 20],
  );
  const cadical = run(["cadical", "-q", "-n", write("cover.cnf", dimacs(problem))], [10, 20]);
  const verdicts = new Set([ours, links, cadical].map(({ tiled }) => tiled).filter((tiled) => tiled !== undefined));
  if (verdicts.size > 1) throw new Error(`The solvers disagree on ${name}`);
  report(
    `${name}${ours.tiled === false ? " (no tiling)" : ""}`,
    ours.text,
    `dancing-links ${links.text}; cadical ${cadical.text}`,
    "≤ 2 s",
    ours.time <= 2000,
  );
}
