/** The templates of one tiling, made on first use: four with the hole in a corner, and the hole's own. */
import { subBoardOf } from "./call.js";
import type { CallNode } from "./call.js";
import { cover } from "./recursion.js";
import { stamp, stripesIn } from "./stamp.js";
import type { TemplateSource } from "./stamp.js";
import { labelStamper } from "./stampers.js";
import { Template } from "./template.js";

/** Templates are 256 wide: runs long enough to hide their set-up, in few enough bytes to stay in cache. */
const LARGE = 8;
/** Each is stamped from ones a quarter as wide, down to 16-wide ones, which the plain recursion tiles. */
const SMALL = 4;

export class Templates implements TemplateSource {
  readonly height: number;
  readonly #made = new Map<number, Template>();
  #smaller?: Templates;

  constructor(k: number, height = LARGE) {
    this.height = Math.min(k, height);
  }

  of(call: CallNode): Template {
    const holeRow = Number(call.hole[0] - call.row);
    const holeCol = Number(call.hole[1] - call.col);
    const key = (holeRow << this.height) + holeCol;
    let template = this.#made.get(key);
    if (template === undefined) {
      const labels = this.height <= SMALL ? cover(this.height, holeRow, holeCol, call.order) : this.#stampLabels(call);
      template = new Template(2 ** this.height, labels);
      this.#made.set(key, template);
    }
    return template;
  }

  #stampLabels(call: CallNode): Uint32Array {
    const labels = new Uint32Array(4 ** this.height);
    this.#smaller ??= new Templates(this.height - 2);
    const window = subBoardOf(call);
    stamp(stripesIn([{ ...call, before: 0n, coveredBy: null }], this.#smaller, window), window, labelStamper(labels));
    return labels;
  }
}
