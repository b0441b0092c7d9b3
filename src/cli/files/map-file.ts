/** Opens a map that is named on the command line. */
import { existsSync } from "node:fs";
import { decodeText } from "../../engine/formats/decode.js";
import type { Voice } from "../../words/language.js";
import { readNamed } from "./read.js";

/** The text of the map that a BOARD names; `undefined` if it is more likely a mistyped size. */
export async function readMap(name: string, voice: Voice): Promise<string | undefined> {
  if (name !== "-" && !existsSync(name) && !/[/\\]\D|\.\p{L}/u.test(name)) return undefined;
  return decodeText(await readNamed(name, "mapBytes", voice));
}
