/** What comes of building a source, as data. */
import type { Runner } from "./program.js";

/** Something that a school lab's tools take, and that had to be allowed for here. */
export interface Forgiven {
  readonly code:
    | "encoding"
    | "void-main"
    | "header"
    | "function"
    | "console"
    | "include"
    | "old-c"
    | "old-cpp"
    | "taken-name"
    | "loop-scope"
    | "cpp-in-c"
    | "package"
    | "class-name"
    | "drawing";
  /** The header, function, class or library concerned; empty if there is none. */
  readonly text: string;
}

/** Why there is no program to run. */
export type Unbuilt =
  /**
   * `error` is the compiler's first message. `lacks` is set where the source may be sound: it names a
   * library that is not here, or is `main` for a source without one, or `time` or `memory` if the build was stopped.
   */
  | { readonly error: string; readonly lacks?: string }
  /** The tool that this machine does not have. */
  | { readonly missing: string };

export type Built = { readonly runner: Runner; readonly forgiven: readonly Forgiven[] } | Unbuilt;
