/** What the shell needs from a view. */
import type { JSX } from "preact";
import type { PAGE_WORDS } from "../../words/web/frame-words.js";

/** The fields of a link. One that is `undefined` is left out. */
export type LinkFields = Readonly<Record<string, string | undefined>>;

/** One tab of the page, or one part of a tab. Its state is made with it, and lasts while another is on show. */
export interface View {
  readonly name: keyof (typeof PAGE_WORDS)["en"]["views"];
  /** Tells apart the views of one tab. A link that names no part opens the first of them. */
  readonly part?: string;
  /** For a view that lies within another part: its links name that part, and are known by a field of their own. */
  readonly within?: { readonly part: string; readonly field: string };
  readonly content: JSX.Element;
  /** Controls of its own, which go beside the tabs. */
  readonly inHeader?: JSX.Element;
  /** What goes between the header and the content, with the notices. */
  readonly banner?: JSX.Element;
  /** The class of `main`, if it is not the name. */
  readonly layout?: string;
  /** The view's state for a link. It reads signals, so the address follows it. */
  fields(): LinkFields;
  /** More fields for a link that is copied, which are too long or too private for the address. */
  copiedFields?(): LinkFields;
  /** What the browser's tab keeps beside the fields, and no link has. Back and a reload give it to `open`. */
  memo?(): string;
  /** Takes its state from a link, with defaults for missing fields. Throws a `TrominoError` on a bad one. */
  open(fields: LinkFields, memo?: string): void;
}
