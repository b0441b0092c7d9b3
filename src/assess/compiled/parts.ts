/** A program's files as a compiler is given them. */
import { ENDINGS, sourceKindOf } from "../../lang/file-names.js";
import type { Gathered } from "../sources/gather.js";
import { joined, stepsOf } from "../sources/paths.js";
import type { Built } from "../tester/building.js";

/** A source to build. A name may have folders in it, with `/`, and never leads upwards. */
export interface ProgramParts {
  readonly name: string;
  readonly text: string;
  readonly beside: readonly { readonly name: string; readonly bytes: Uint8Array }[];
}

/** Builds a source, and calls `work` with a runner of it or with the reason why there is none. */
export type Builder = <Result>(source: ProgramParts, work: (built: Built) => Promise<Result>) => Promise<Result>;

/** No tool may take a name for one of its options. */
const plain = (step: string): string => step.replaceAll(/^[-@]|^\.+$|[<>:"|?*%^&\p{Cc}]/gu, "_").slice(-80);

/** The names start from the nearest folder that holds all the files. A source in a `.txt` gets its language's ending. */
export function partsOf({ files, folder, language }: Gathered): ProgramParts {
  const climbs = Math.max(...files.map(({ name }) => stepsOf(name).lastIndexOf("..") + 1));
  const home = climbs === 0 ? "" : stepsOf(folder).slice(-climbs).join("/");
  const [first, ...beside] = files.map(({ name, text }) => {
    const path = stepsOf(joined(home, name)).map(plain).join("/");
    return { name: sourceKindOf(path) ? path : path.replace(/\.txt$/iu, "") + ENDINGS[language][0], text };
  });
  return { ...first, beside: beside.map(({ name, text }) => ({ name, bytes: new TextEncoder().encode(text) })) };
}
