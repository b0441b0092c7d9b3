/** Gives back the bytes of a file that was imported as `FILE?packed`. */

export async function unpacked(packed: Promise<{ default: string }>): Promise<Uint8Array> {
  const text = atob((await packed).default);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Uint8Array(
    await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );
}
