import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { count as countBoard } from "../../../src/api/count.ts";
import { tilings } from "../../../src/api/tilings.ts";
import { mapText } from "../../../src/engine/formats/map.ts";
import { hasThinOrder } from "../../../src/engine/solve/count/order.ts";
import { partsOf } from "../../../src/engine/solve/count/parts.ts";
import { sweep } from "../../../src/engine/solve/count/sweep.ts";
import { ThinPart } from "../../../src/engine/solve/count/thin-part.ts";
import { holeCounts } from "../../../src/engine/solve/hole-counts.ts";
import { PaddedRegion } from "../../../src/engine/solve/region/padded-region.ts";
import { planSweep } from "../../../src/engine/solve/thin/plan.ts";
import { findWays, layAny } from "../../../src/engine/solve/thin/ways.ts";
import { finish } from "../../../src/engine/solve/work.ts";
import { problemOf } from "../../support/boards.js";
import { countRegion, demandOf, numberRegion } from "../../support/counts.js";
import { areaOf, isTiling, maze, planted, scattered, seeds, transposed } from "../../support/maps.js";

const count = (region, everyHole = false) => finish(countRegion(region, everyHole));
const without = (region, ...cells) => ({
  ...region,
  present: region.present.map((there, cell) => (cells.includes(cell) ? 0 : there)),
});
/** The same region with its last two cells taken out, so that it needs one more hole. */
const needingHole = (region) =>
  without(
    region,
    ...seeds(region.present.length)
      .filter((cell) => region.present[cell])
      .slice(-2),
  );

/** Sweeps a part as a thin one, however small it is, and checks the tiling that a search would take. */
function sweptThin(part, budget = Infinity) {
  const present = Uint8Array.from(seeds(part.width * part.length), (cell) => part.has(cell));
  const padded = new PaddedRegion({ rows: part.length, cols: part.width, present }, part.area);
  const steps = finish(planSweep(padded, Infinity));
  expect(steps).toHaveLength(part.area);
  const swept = finish(findWays(padded, steps, part.area % 3 === 1, budget));
  if (!swept.ways || part.area % 3 !== 0) return swept;
  layAny(padded, swept.ways);
  expect(isTiling({ cols: part.width, present }, padded.tiling())).toBe(true);
  return swept;
}

function nth(region, numbered, index) {
  const shapes = new Uint8Array(region.present.length);
  finish(numbered.lay(index, shapes));
  return shapes;
}

describe("a sweep along a part", () => {
  const SMALL = {
    "scattered holes": seeds(400).map((seed) => scattered(3 + (seed % 6), seed % 23, seed)),
    "planted holes": seeds(60).map((seed) => planted(10, 10 + (seed % 20), seed)),
    mazes: seeds(48).map((seed) =>
      maze({ size: seed % 2 ? 3 : 4, corridor: 2 + (seed % 2), loops: seed % 3, tileable: seed % 4 < 2 }, seed),
    ),
  };

  it.each(Object.keys(SMALL))("counts as the sweep by lines does, also over every hole: %s", (kind) => {
    const parts = SMALL[kind].flatMap((region) => [...partsOf(region), ...partsOf(needingHole(region))]);
    const counts = parts
      .filter(({ width, area }) => width > 1 && area % 3 !== 2)
      .map((part) => {
        const { ways } = sweptThin(part);
        const found = ways ? finish(new ThinPart(part, ways).count()) : 0n;
        expect(found).toBe(finish(sweep(part, part.area % 3 === 1)));
        return found;
      });
    expect(counts.filter((found) => found > 1n).length).toBeGreaterThan(20);
  });

  it("numbers every tiling once, whichever way the part lies", () => {
    const ran = { upright: 0, turned: 0 };
    for (const seed of seeds(30)) {
      const square = planted(7, 15, seed);
      const wide = without(square, ...seeds(7));
      for (const region of [square, wide, without(wide, 48), without(wide, 47, 48)]) {
        const [part, other] = partsOf(region);
        const { ways } = other || part.area % 3 !== 0 ? {} : sweptThin(part);
        if (!ways) continue;
        ran[part.isTurned ? "turned" : "upright"]++;
        const numbered = finish(new ThinPart(part, ways).number());
        const all = seeds(Number(count(region))).map((index) => nth(region, numbered, BigInt(index)));
        expect(all.every((shapes) => isTiling(region, shapes))).toBe(true);
        expect(BigInt(new Set(all.map(String)).size)).toBe(numbered.count);
      }
    }
    expect(Math.min(ran.upright, ran.turned)).toBeGreaterThan(0);
  });

  it("claims nothing when its budget ends", () => {
    const [part] = partsOf(scattered(6, 0, 0));
    for (const budget of seeds(100)) expect(Object.keys(sweptThin(part, budget))).toEqual(["effort"]);
  });
});

describe("the order that links rely on", () => {
  /** An L with arms 3 wide. */
  const bent = (rows, cols) => ({
    rows,
    cols,
    present: Uint8Array.from(seeds(rows * cols), (cell) => cell % cols < 3 || cell >= (rows - 3) * cols),
  });
  const isThin = (region) => [...partsOf(region)].every(hasThinOrder);

  it.each([
    [9, 2574],
    [12, 682],
    [16, 128],
    [20, 25],
  ])("is by lines in a box %i wide up to %i long, and thin past that", (width, length) => {
    const regions = [bent(length, width), bent(length + 1, width)];
    expect([...regions, ...regions.map(transposed)].map(isThin)).toEqual([false, true, false, true]);
  });

  it("is by lines at any length up to 8 wide", () => {
    expect(isThin(bent(5000, 8))).toBe(false);
  });

  it("is never by lines past the rule, even where the tables would fit", () => {
    expect(problemOf(() => tilings({ rows: 684, cols: 12 })).limit).toBe("boxWeight");
  });

  it.each([
    ["an L by lines", bent(36, 12), "fbf900ba32c67d61"],
    ["a maze by lines", maze({ size: 4, corridor: 3, loops: 1, tileable: true }, 1), "f7caa854fb7425b3"],
    ["an L just past the rule", bent(26, 20), "96f6f5de7953225b"],
    ["that L turned", transposed(bent(26, 20)), "2c67e2bc3e1e97b5"],
    ...[
      [2, "3f356175d0e4dd61"],
      [3, "de492224feec2547"],
      [4, "5d9eba45be725673"],
    ].map(([corridor, pin]) => [
      `corridors ${corridor} wide`,
      maze({ size: 8, corridor, loops: 2, tileable: true }, 1),
      pin,
    ]),
  ])("stays as it is on %s", (_, region, pin) => {
    const numbered = finish(numberRegion(region));
    const hash = createHash("sha256");
    for (const index of [0n, 1n, numbered.count / 7n]) hash.update(nth(region, numbered, index));
    expect(hash.digest("hex").slice(0, 16)).toBe(pin);
  });
});

describe("a wide maze", () => {
  it.each([
    [20, 2, 40],
    [15, 3, 0],
    [12, 3, 8],
    [8, 4, 0],
  ])("of %i junctions a side, %i wide with %i loops, has the count of its mirror image", (size, corridor, loops) => {
    const region = maze({ size, corridor, loops, tileable: true }, 1);
    const numbered = finish(numberRegion(region));
    expect(numbered.count).toBe(count(transposed(region)));
    for (const index of [0n, numbered.count / 3n, numbered.count - 1n])
      expect(isTiling(region, nth(region, numbered, index))).toBe(true);
  });

  it("sums over every hole as its mirror image does", () => {
    const region = needingHole(maze({ size: 10, loops: 3 }, 1));
    const total = count(region, true);
    expect([total > 0n, total]).toEqual([true, count(transposed(region), true)]);
  });

  it("is given up at once for shading if all its sweeps would take too long", () => {
    expect(holeCounts(needingHole(maze({ size: 25, corridor: 3, tileable: true }, 1)))).toBeNull();
  });

  it("has the count 0, though it is past the limits, if a short search rules it out", async () => {
    const region = maze({ size: 53, corridor: 2, loops: 200 }, 2);
    const map = mapText(region);
    expect(demandOf(region, false).width).toBeGreaterThan(23);
    expect([await countBoard({ map }), [...tilings({ map })]]).toEqual([0n, []]);
  });

  it("is counted along its corridors even where its box is small", () => {
    const region = maze({ size: 7, corridor: 2, tileable: true }, 1);
    expect([region.cols, demandOf(region, false).width]).toEqual([20, 0]);
  });

  it("keeps its full width as a demand if its corridors are too wide", () => {
    const region = maze({ size: 4, corridor: 20 }, 1);
    expect([areaOf(region) % 3, demandOf(region, false).width]).toEqual([0, 83]);
  });
});
