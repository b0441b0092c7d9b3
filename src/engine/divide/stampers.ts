/** How each kind of value is copied from a template: labels get an offset added, shapes and colours stay as they are. */
import { NO_TILE, shapeOf } from "../board/shape.js";
import type { Labels } from "../board/tiling.js";
import { least, most } from "../board/window.js";
import { centreTile, holeQuadrant, quadrantOf } from "./call.js";
import type { CallNode } from "./call.js";
import type { Stamper } from "./stamp.js";
import { THIRD_COLOUR } from "./template.js";
import type { Template } from "./template.js";

/** Copies `length` cells, from index `from` of one block's template to index `to` of the output. */
type CopyCells = (to: number, from: number, length: number) => void;

function blockByBlock(runOf: (template: Template, call: CallNode) => CopyCells): Stamper["runOf"] {
  return (stripe) => {
    const runs = stripe.map(({ template, call }) => runOf(template, call));
    const side = 1 << stripe[0].call.height;
    return (to, row, col, length) => {
      for (let block = 0, skipped = col, done = 0; done < length; block++, skipped = 0) {
        const count = Math.min(side - skipped, length - done);
        runs[block](to + done, row * side + skipped, count);
        done += count;
      }
    };
  };
}

function labelOfHole({ coveredBy }: CallNode): bigint {
  return coveredBy === null ? 0n : centreTile(coveredBy).number;
}

export function labelStamper(out: Labels): Stamper {
  if (Array.isArray(out)) {
    return {
      runOf: blockByBlock(({ labels }, { before }) => (to, from, length) => {
        for (let i = 0; i < length; i++) out[to + i] = before + BigInt(labels[from + i]);
      }),
      patch: (to, call) => {
        out[to] = labelOfHole(call);
      },
    };
  }
  const patch = (to: number, call: CallNode): void => {
    out[to] = Number(labelOfHole(call));
  };
  return {
    runOf: blockByBlock(({ labels }, call) => {
      const offset = Number(call.before);
      return (to, from, length) => {
        for (let i = 0; i < length; i++) out[to + i] = offset + labels[from + i];
      };
    }),
    patch,
  };
}

function copying(out: Uint8Array, source: Uint8Array): CopyCells {
  return (to, from, length) => out.set(source.subarray(from, from + length), to);
}

export function shapeStamper(out: Uint8Array): Stamper {
  return {
    runOf: blockByBlock((template) => copying(out, template.shapes)),
    patch: (to, { coveredBy, hole }) => {
      out[to] = coveredBy === null ? NO_TILE : shapeOf(holeQuadrant(coveredBy), quadrantOf(coveredBy, hole));
    },
  };
}

export function colourStamper(out: Uint8Array): Stamper {
  return {
    runOf: blockByBlock((template) => copying(out, template.colours)),
    patch: (to, { coveredBy }) => {
      out[to] = coveredBy === null ? 0 : THIRD_COLOUR;
    },
  };
}

/** Marks the cells of tiles 1 to `laid`. It subtracts the offset once per block, as full numbers may have 600 digits. */
export function laidStamper(out: Uint8Array, laid: bigint): Stamper {
  return {
    runOf: blockByBlock(({ labels }, { before }) => {
      const last = Number(most(0n, least(laid - before, BigInt(labels.length))));
      return (to, from, length) => {
        for (let i = 0; i < length; i++) out[to + i] = labels[from + i] <= last ? 1 : 0;
      };
    }),
    patch: (to, call) => {
      out[to] = labelOfHole(call) <= laid ? 1 : 0;
    },
  };
}
