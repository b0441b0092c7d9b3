// The right recursion's trace, against the plain recursion.
import fc from "fast-check";
import { expect, it } from "vitest";
import { TEXTBOOK, parseOrder } from "../../src/engine/divide/order.js";
import { cover } from "../../src/engine/divide/recursion.js";
import { PALETTES } from "../../src/engine/draw/palettes/index.js";
import { vectorImage } from "../../src/engine/draw/pictures.js";
import { recursionTrace } from "../../src/engine/draw/recursion-trace.js";
import { steps, tile, toText } from "../../src/index.ts";
import { trace as eventsOf } from "../support/trace.js";

it("leads from each cell to the step, the call and the value of t that wrote it", () => {
  const place = fc.tuple(fc.nat(15), fc.nat(15));
  fc.assert(
    fc.property(place, place, (hole, [row, col]) => {
      const trace = recursionTrace({ k: 4, hole: hole.map(BigInt), order: TEXTBOOK }, []);
      const step = trace.stepWriting([BigInt(row), BigInt(col)], 0, trace.length);
      const tileAt = (when) => Number(trace.at(step).stack.at(-1).valuesAt(when).at(-1) ?? 0);
      const written = step === undefined ? [0, 0] : [tileAt(step - 1n), tileAt(step)];
      expect(written).toEqual([0, cover(4, ...hole, TEXTBOOK)[row * 16 + col]]);
      const pointed = trace.tileAt([BigInt(row), BigInt(col)], 0);
      expect(pointed === "hole" ? 0 : Number(pointed.number)).toBe(written[1]);
      expect(step === undefined ? "hole" : trace.at(step).tile).toEqual(pointed);
    }),
    { seed: 1 },
  );
});

it.each(["textbook", "hole-first", "TL,TR,centre,BL,BR", "TL,TR,BL,BR,centre"])(
  "gives the screen the scene that a picture has, at every step and level in the order %s",
  (order) => {
    const tiling = tile({ k: 3, hole: [2, 5], order });
    const trace = recursionTrace({ k: 3, hole: [2n, 5n], order: parseOrder(order) }, []);
    const look = {
      window: { row: 0n, col: 0n, rows: 8n, cols: 8n },
      palette: PALETTES.three({ colourCount: 3 }),
      numbers: true,
    };
    const compared = (board, options) => {
      const [screen] = vectorImage(board(look), "svg", {});
      expect(toText(tiling, { format: "svg", ...options })).toBe(screen);
      return board(look).marks.standIns.length;
    };
    expect([compared(trace.boardAt(null, 0), {}), compared(trace.boardAt(0n, 0), { step: 0 })]).toEqual([0, 0]);
    for (const levels of [0, 1, 2, 3]) expect(compared(trace.levels.boardAt(levels, 0), { levels })).toBe(0);
    // Only a tile that has just been laid has its three cells marked as stand-in holes.
    for (const { step, event } of steps(tiling))
      expect(compared(trace.boardAt(step, 0), { step })).toBe(event === "lay" ? 3 : 0);
  },
);

it.each(["textbook", "hole-first", "TL,TR,centre,BL,BR", "TL,TR,BL,BR,centre"])(
  "stops at just the steps outside 1×1 calls, in the order %s",
  (order) => {
    const events = eventsOf({ k: 3, hole: [2, 5], order });
    const kept = [0n, ...events.filter(({ stack }) => stack.at(-1).size > 1n).map(({ step }) => step)];
    const stops = recursionTrace({ k: 3, hole: [2n, 5n], order: parseOrder(order) }, []).withoutBaseCases;
    expect(Array.from({ length: Number(stops.count) + 1 }, (_, stop) => stops.stepOf(BigInt(stop)))).toEqual(kept);
    expect(events.map(({ step }) => Number(stops.at(step)))).toEqual(
      events.map(({ step }) => kept.findLastIndex((each) => each <= step)),
    );
    expect(events.map(({ step }) => stops.skippedBefore(step))).toEqual(
      events.map(({ step }) => step - 1n - kept.findLast((each) => each < step)),
    );
  },
);

it("finds the last stops of the largest board", () => {
  const stops = recursionTrace({ k: 1024, hole: [0n, 0n], order: TEXTBOOK }, []).withoutBaseCases;
  // The run ends with four 1×1 calls of two steps each, and 1024 returns.
  const lastLay = 3n * 4n ** 1024n - 1n - 1024n - 8n;
  const stop = 4n ** 1024n - 1n - 1024n;
  expect([stops.at(lastLay + 8n), stops.stepOf(stop), stops.stepOf(stop + 1n)]).toEqual([stop, lastLay, lastLay + 9n]);
});
