/** The names of files in an archive or a folder, from their bytes. Names that differ stay different. */

export interface StoredName {
  readonly bytes: Uint8Array;
  /** Whether the archive says that it is UTF-8. */
  readonly isUnicode: boolean;
}

/** The upper half of the code page that a zip has by its specification. */
const CP437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";

function decoded(bytes: Uint8Array, encoding: string): string | undefined {
  const text = new TextDecoder(encoding).decode(bytes);
  return text.includes("\uFFFD") ? undefined : text;
}

/** macOS writes UTF-8 without saying so. Some GBK is also UTF-8, of unlikely letters. */
function asUnicode({ bytes, isUnicode }: StoredName): string | undefined {
  const text = decoded(bytes, "utf-8");
  if (text === undefined || isUnicode) return text;
  const isUnlikely = /[\u0180-\u02FF\u0370-\u07FF]/u.test(text) && !/[\u0370-\u07FF]{4}/u.test(text);
  return isUnlikely && decoded(bytes, "gb18030") !== undefined ? undefined : text;
}

/** In GBK these are the common characters. In CP437 they would be lines for drawing boxes, which no name has. */
const hasCommonHanzi = (bytes: Uint8Array): boolean =>
  bytes.some((byte, at) => byte >= 0xb0 && byte <= 0xf7 && bytes[at + 1] >= 0xa1);

/** One machine wrote them all, so together they show whether its own encoding was GBK: `Müller` alone would pass for that. */
export function decodeNames(names: readonly StoredName[]): string[] {
  const unicode = names.map(asUnicode);
  const isChinese = names.some(({ bytes }, at) => unicode[at] === undefined && hasCommonHanzi(bytes));
  return names.map(
    ({ bytes }, at) =>
      unicode[at] ??
      (isChinese ? decoded(bytes, "gb18030") : undefined) ??
      Array.from(bytes, (byte) => (byte < 128 ? String.fromCodePoint(byte) : CP437[byte - 128])).join(""),
  );
}
