/** The text of a web page or of a Word file, line by line as its writer saw it. */
import { Tokenizer } from "htmlparser2";

interface Listener {
  /** An empty element opens and closes. */
  readonly onTag: (name: string, isOpening: boolean) => void;
  readonly onText: (text: string) => void;
}

/** Only tokens are read: building the tree of badly nested tags takes the square of their number. */
function scan(markup: string, xmlMode: boolean, { onTag, onText }: Listener): void {
  let name = "";
  const skip = (): void => undefined;
  const tokenizer = new Tokenizer(
    { xmlMode, decodeEntities: true },
    {
      onopentagname: (start, end) => onTag((name = markup.slice(start, end).toLowerCase()), true),
      onselfclosingtag: () => onTag(name, false),
      onclosetag: (start, end) => onTag(markup.slice(start, end).toLowerCase(), false),
      ontext: (start, end) => onText(markup.slice(start, end)),
      ontextentity: (point) => onText(String.fromCodePoint(point)),
      onattribdata: skip,
      onattribentity: skip,
      onattribend: skip,
      onattribname: skip,
      oncdata: skip,
      oncomment: skip,
      ondeclaration: skip,
      onend: skip,
      onopentagend: skip,
      onprocessinginstruction: skip,
    },
  );
  tokenizer.write(markup);
  tokenizer.end();
}

const BLOCK = /^(?:p|div|pre|li|tr|h[1-6]|blockquote|body)$/u;
const UNSEEN = new Set(["title", "script", "style"]);

/** Spaces and line ends are kept as they were typed, since an editor may keep code's layout by a style alone. */
export function textOfHtml(html: string): string {
  const pieces = ["\n"];
  let isSeen = true;
  let isAfterBreak = false;
  scan(html, false, {
    onTag(name, isOpening) {
      if (UNSEEN.has(name)) isSeen = !isOpening;
      const isCell = name === "td" || name === "th";
      if (isCell && !isOpening) pieces.push(" ");
      if (name === "br" ? isOpening : BLOCK.test(name) && pieces.at(-1)?.endsWith("\n") !== true) pieces.push("\n");
      isAfterBreak ||= name === "br" || BLOCK.test(name);
    },
    onText(text) {
      // The markup's own line end, after a tag that has ended the line already.
      const own = isAfterBreak ? text.replace(/^\r?\n/u, "") : text;
      if (isSeen && own !== "") pieces.push(own);
      isAfterBreak = false;
    },
  });
  return pieces.join("");
}

const WORD_CHARACTERS = new Map([
  ["w:tab", "\t"],
  ["w:br", "\n"],
  ["w:cr", "\n"],
  ["w:nobreakhyphen", "-"],
]);
/** A paragraph's tab stops, text that was moved away, and the second copy of a text box. */
const WORD_UNSEEN = new Set(["w:ppr", "w:movefrom", "w:del", "mc:fallback"]);

/** From `word/document.xml`, with all tracked changes accepted. */
export function textOfWord(xml: string): string {
  const pieces: string[] = [];
  let unseen = 0;
  let isInText = false;
  scan(xml, true, {
    onTag(name, isOpening) {
      if (WORD_UNSEEN.has(name)) unseen += isOpening ? 1 : -1;
      isInText = name === "w:t" && isOpening;
      const character = isOpening ? WORD_CHARACTERS.get(name) : name === "w:p" ? "\n" : undefined;
      if (unseen === 0 && character !== undefined) pieces.push(character);
    },
    onText(text) {
      if (isInText && unseen === 0) pieces.push(text);
    },
  });
  return pieces.join("");
}
