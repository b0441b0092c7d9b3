/** A long text in a link: deflated, in the base64 of addresses. */
import { bytesOfBase64 } from "../worker/packed.js";

/** A short link can unpack to a great deal. */
const MOST_UNPACKED_BYTES = 2 ** 20;

export async function packedText(text: string): Promise<string> {
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** `undefined` if it is damaged or too long. */
export async function unpackedText(text: string): Promise<string | undefined> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) =>
      (size += chunk.length) > MOST_UNPACKED_BYTES ? stream.error() : stream.enqueue(chunk),
  });
  try {
    const packed = new Blob([bytesOfBase64(text.replaceAll("-", "+").replaceAll("_", "/"))]).stream();
    return await new Response(packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).text();
  } catch {
    return undefined;
  }
}
