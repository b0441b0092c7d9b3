import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Learner } from "../../../src/engine/solve/region/learner.ts";
import { searchRegion } from "../../../src/engine/solve/region/search.ts";
import { countRegion } from "../../support/counts.js";
import {
  areaOf,
  fromText,
  isTiling,
  maze,
  planted,
  rooms,
  scattered,
  seeds,
  transposed,
  trapped,
} from "../../support/maps.js";
import "../../support/seed.js";

function finish(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const search = (region) => finish(searchRegion(region));
const cellsOf = ({ present }) => [...present.keys()].filter((cell) => present[cell] === 1);

function tilesOn({ rows, cols, present }, cell) {
  const tiles = [];
  const row = Math.floor(cell / cols);
  const col = cell % cols;
  for (const top of [row - 1, row].filter((at) => at >= 0 && at + 1 < rows)) {
    for (const left of [col - 1, col].filter((at) => at >= 0 && at + 1 < cols)) {
      const box = [0, 1, cols, cols + 1].map((step) => top * cols + left + step);
      for (const gap of box) if (gap !== cell) tiles.push(box.filter((other) => other !== gap));
    }
  }
  return tiles.filter((tile) => tile.every((other) => present[other] === 1));
}

/** Brute force: whether some cover of `cells`, overhanging or not, leaves a region that is acceptable. */
function canCover(region, cells, acceptable = () => true) {
  const rest = { ...region, present: region.present.slice() };
  const tryFrom = (index) => {
    if (index === cells.length) return acceptable(rest);
    if (rest.present[cells[index]] === 0) return tryFrom(index + 1);
    return tilesOn(rest, cells[index]).some((tile) => {
      for (const cell of tile) rest.present[cell] = 0;
      const covered = tryFrom(index + 1);
      for (const cell of tile) rest.present[cell] = 1;
      return covered;
    });
  };
  return tryFrom(0);
}

function partsOf(region) {
  const { cols } = region;
  const left = new Set(cellsOf(region));
  const parts = [];
  for (const start of left) {
    const part = [start];
    left.delete(start);
    for (const cell of part) {
      const beside = [cell - 1, cell + 1].filter((next) => Math.floor(next / cols) === Math.floor(cell / cols));
      for (const next of [cell - cols, cell + cols, ...beside]) if (left.delete(next)) part.push(next);
    }
    parts.push(part.toSorted((a, b) => a - b));
  }
  return parts;
}

const isEven = (region) => partsOf(region).every((part) => part.length % 3 === 0);

const CLAIMS = {
  area: (region) => areaOf(region) % 3 !== 0,
  part: (region, cells) => cells.length % 3 !== 0 && partsOf(region).some((part) => part.join() === cells.join()),
  unreachable: (region, cells) => cells.length === 1 && tilesOn(region, cells[0]).length === 0,
  patch: (region, cells) => !canCover(region, cells),
  door: (region, cells) => canCover(region, cells) && !canCover(region, cells, isEven),
  colouring: (region, cells) => {
    const coloured = new Set(cells);
    const coversOne = (tile) => tile.filter((cell) => coloured.has(cell)).length === 1;
    return 3 * coloured.size > areaOf(region) && cells.every((cell) => tilesOn(region, cell).every(coversOne));
  },
  exhausted: (region) => !canCover(region, cellsOf(region)),
};

/** Searches, checks whatever comes back, and returns "tiled" or the obstacle's code. */
function verdictOf(region) {
  const { shapes, obstacle } = search(region);
  const code = obstacle?.code ?? "tiled";
  const holds = shapes
    ? isTiling(region, shapes)
    : obstacle.cells.every((cell) => region.present[cell] === 1) && CLAIMS[code](region, obstacle.cells);
  if (!holds) throw new Error(`Wrongly ${code}: ${region.cols} columns, ${region.present.join("")}`);
  return code;
}

describe("small regions", () => {
  it("every region within 4×4 gets the verdict of brute force, and the plainest reason", () => {
    const wrong = seeds(2 ** 16).filter((bits) => {
      const region = { rows: 4, cols: 4, present: Uint8Array.from(seeds(16), (cell) => (bits >> cell) & 1) };
      const cells = cellsOf(region);
      const verdict = verdictOf(region);
      if (cells.length % 3 !== 0) return verdict !== "area";
      if (!isEven(region)) return verdict !== "part";
      if (cells.some((cell) => tilesOn(region, cell).length === 0)) return verdict !== "unreachable";
      return (verdict === "tiled") !== canCover(region, cells);
    });
    expect(wrong).toEqual([]);
  });

  it("regions up to 8×8 get the verdict of brute force", () => {
    const sides = fc.integer({ min: 1, max: 8 });
    const holes = fc.array(fc.nat(), { maxLength: 12 });
    fc.assert(
      fc.property(sides, sides, holes, (rows, cols, holes) => {
        const region = { rows, cols, present: new Uint8Array(rows * cols).fill(1) };
        for (const hole of holes) region.present[hole % (rows * cols)] = 0;
        for (let cell = 0; areaOf(region) % 3 !== 0; cell++) region.present[cell] = 0;
        expect(verdictOf(region) === "tiled").toBe(canCover(region, cellsOf(region)));
      }),
      { numRuns: 600 },
    );
  });

  it("three rows have a tiling only for an even number of columns", () => {
    for (let cols = 1; cols <= 13; cols++) {
      const region = { rows: 3, cols, present: new Uint8Array(3 * cols).fill(1) };
      expect(verdictOf(region) === "tiled").toBe(cols % 2 === 0);
    }
  });

  it("a passage that no tile can span is shown as a door", () => {
    const region = fromText(`${"......##......\n".repeat(3)}..............\n${"......##......\n".repeat(3)}`);
    region.present[0] = region.present[1] = 0;
    expect(verdictOf(region)).toBe("door");
    for (const cell of search(region).obstacle.cells) expect([48, 49]).toContain(cell);
  });
});

describe("generated maps", () => {
  it.each([3, 10, 20, 30, 40])("a planted map with %i percent of holes is tiled", (percent) => {
    for (const seed of seeds(5)) expect(verdictOf(planted(50, percent, seed))).toBe("tiled");
  });

  it("scattered holes give a tiling or a local reason", () => {
    const verdicts = new Set(seeds(200).map((seed) => verdictOf(scattered(25, 2 + (seed % 10), seed))));
    expect([...verdicts]).toEqual(expect.arrayContaining(["tiled", "part", "unreachable", "patch"]));
    expect(verdicts).not.toContain("exhausted");
  });

  it("a closet that cannot be covered is shown as a small patch", () => {
    for (const seed of seeds(4)) {
      const region = trapped(60, 0.5, seed);
      expect(verdictOf(region)).toBe("patch");
      expect(search(region).obstacle.cells.length).toBeLessThanOrEqual(16);
    }
  });

  it.each([1, 2, 3])("chains of rooms with doors %i wide are decided, whichever way they run", (door) => {
    const verdicts = seeds(12).map((seed) => {
      const region = rooms({ side: 14 + seed, across: 3, wall: 1 + (seed % 2), door }, seed);
      const verdict = verdictOf(region);
      expect(verdictOf(transposed(region)) === "tiled").toBe(verdict === "tiled");
      return verdict;
    });
    expect(verdicts).toContain(door === 1 ? "door" : "tiled");
    expect(verdicts).not.toContain("exhausted");
  });

  it("rooms in a ring share their remainders between doors", () => {
    const verdicts = seeds(10).map((seed) => verdictOf(rooms({ side: 12 + seed, down: 2, across: 2 }, seed)));
    expect(verdicts).toContain("tiled");
    expect(verdicts).not.toContain("exhausted");
  });

  it("a large map pauses often, reports rising progress, and is tiled alike every time", () => {
    const region = scattered(600, 0.1, 1);
    const progress = [...searchRegion(region)];
    expect(progress.length).toBeGreaterThan(10);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBeLessThanOrEqual(1);
    const { shapes } = search(region);
    expect(isTiling(region, shapes)).toBe(true);
    expect(Buffer.compare(search(region).shapes, shapes)).toBe(0);
  });
});

describe("mazes", () => {
  /** Three wide with no loop, it has 4 coloured cells at each of its n junctions, and room for 4n − 1 tiles. */
  const crowded = maze({ size: 25 }, 3);

  it("with too many cells of one colour are ruled out by them", () => {
    const { cols, present } = crowded;
    const tall = (region) => ({
      ...region,
      rows: region.rows + 1,
      present: Uint8Array.of(...Array(cols).fill(0), ...present),
    });
    for (const region of [crowded, tall(crowded), transposed(tall(crowded))])
      expect(verdictOf(region)).toBe("colouring");
  });

  it("are ruled out though a room beside them hides that", () => {
    const below = ["", "", "", "#...", "#..."].map((line) => line.padEnd(crowded.cols, "#")).join("");
    const present = Uint8Array.of(...crowded.present, ...fromText(below).present);
    const region = transposed({ rows: crowded.rows + 5, cols: crowded.cols, present });
    expect(search(region).obstacle).toEqual({ code: "exhausted", cells: [] });
  });

  it("with one loop, and so no coloured cell to spare, are tiled", () => {
    expect(verdictOf(maze({ size: 40, loops: 1 }, 2))).toBe("tiled");
  });

  it.each([2, 3])("%i wide are tiled just when they have a count", (corridor) => {
    for (const seed of seeds(12)) {
      const region = maze({ size: 8 + (seed % 3), corridor, loops: seed % 3, tileable: seed % 4 === 0 }, seed);
      const { shapes } = search(region);
      expect(shapes !== undefined && isTiling(region, shapes)).toBe(finish(countRegion(region, false)) > 0n);
    }
  });
});

it("clause learning seats n pigeons in n holes and never n + 1, pausing and forgetting on the way", () => {
  const learner = new Learner();
  const seat = (pigeons, holes) => {
    learner.reset(pigeons * holes);
    for (const pigeon of seeds(pigeons)) learner.atLeastOne(seeds(holes).map((hole) => 2 * (pigeon * holes + hole)));
    for (const hole of seeds(holes)) learner.atMostOne(seeds(pigeons).map((pigeon) => 2 * (pigeon * holes + hole)));
    return learner;
  };
  expect(finish(seat(9, 8).solve(10))).toBe("unknown");
  expect(finish(seat(9, 8).solve(Infinity))).toBe("impossible");
  expect(finish(seat(9, 9).solve(Infinity))).toBe("solved");
  expect(seat(14, 13).solve(Infinity).next().done).toBe(false);
});
