/** A C program's text is UTF-8, and is held here with one character for each byte, so that widths count bytes. */
const BEYOND_ASCII = /[\u0080-\u{10FFFF}]/u;

export const bytesOf = (text: string): string =>
  BEYOND_ASCII.test(text)
    ? Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("")
    : text;

export const decoded = (bytes: string): string =>
  BEYOND_ASCII.test(bytes) ? new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))) : bytes;
