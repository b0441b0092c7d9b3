/** The workers, the editor and the parts for courses and slides lie packed at the end of the page, so that its first paint waits for none of them. */

export function bytesOfBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** The address of the script that the build packed under this name. */
export async function unpack(
  name: "worker" | "debug-worker" | "editor" | "reasons" | "course" | "slides",
): Promise<string> {
  // The page starts before the browser has read to its end.
  if (document.readyState === "loading")
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  const packed = bytesOfBase64(document.querySelector(`#packed-${name}`)?.textContent ?? "");
  const script = new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
  return URL.createObjectURL(new Blob([await script.arrayBuffer()], { type: "text/javascript" }));
}
