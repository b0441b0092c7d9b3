/** Bytes as text: by their byte-order mark, else as UTF-8 if they are that, else as GB18030, which holds GBK. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder("utf-8", { fatal: !marked }).decode(bytes);
  } catch {
    return new TextDecoder("gb18030").decode(bytes);
  }
}
