/** The part of omggif that we use. Its published types want `number[]` where it takes any array. */
declare module "omggif" {
  export class GifWriter {
    constructor(buffer: Uint8Array, width: number, height: number, options: { palette: number[]; loop: number });
    addFrame(
      x: number,
      y: number,
      width: number,
      height: number,
      pixels: Uint8Array,
      options: { delay: number; disposal: number; transparent?: number },
    ): number;
    getOutputBufferPosition(): number;
    setOutputBufferPosition(position: number): void;
    end(): number;
  }
}
