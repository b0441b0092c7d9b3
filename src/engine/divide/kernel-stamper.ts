/** Stamps labels with the kernel, which adds the offsets along a whole row in one call. */
import type { Kernels } from "../kernels/kernels.js";
import type { Stamper } from "./stamp.js";
import { labelStamper } from "./stampers.js";
import type { Template } from "./template.js";

/** The kernel cannot reach a caller's array. Labels go there this many at a time, while they are in the nearest cache. */
const STRETCH = 2 ** 12;
/** Where glibc starts a large array within a cache line. Some processors copy four times as fast between like starts. */
const USUAL_START = 16;

/** `out` is the kernels' own band, or any other array. */
export function kernelStamper({ loops, band, templates, blocks }: Kernels, out: Uint32Array): Stamper {
  const loaded: Template[] = [];
  const addressOf = (template: Template): number => {
    if (!loaded.includes(template)) templates[loaded.push(template) - 1].set(template.labels);
    return templates[loaded.indexOf(template)].byteOffset;
  };
  const skipped = ((USUAL_START + out.byteOffset) % 64) / 4;
  const stretch = band.subarray(skipped, skipped + STRETCH);
  const bandAt = band.byteOffset;
  const stretchAt = stretch.byteOffset;
  const blocksAt = blocks.byteOffset;
  return {
    ...labelStamper(out),
    runOf: (stripe) => {
      const { height } = stripe[0].call;
      const list: number[] = [];
      for (const { template, call } of stripe) list.push(addressOf(template), Number(call.before));
      blocks.set(list);
      if (out === band)
        return (to, row, col, length) => loops.addOffsets(bandAt + 4 * to, blocksAt, height, row, col, length);
      return (to, row, col, length) => {
        for (let done = 0; done < length; done += STRETCH) {
          const count = Math.min(STRETCH, length - done);
          loops.addOffsets(stretchAt, blocksAt, height, row, col + done, count);
          out.set(count === STRETCH ? stretch : stretch.subarray(0, count), to + done);
        }
      };
    },
  };
}
