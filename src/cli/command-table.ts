/** Every command with its flags and examples. A command's code loads only when it runs. */
import { FORMAT_NAMES } from "../jobs/output-options.js";
import type { HelpWords } from "../words/help.js";
import type { Voice } from "../words/language.js";

/** A flag or an argument as commander spells it, and its line of help. */
export type Described = readonly [spelling: string, help: string];

export interface CommandEntry {
  readonly name: string;
  readonly about: string;
  /** They reach `run` among the flags, under their own names. */
  readonly operands: readonly Described[];
  readonly flags: readonly Described[];
  /** The first also appears in the main help. */
  readonly examples: readonly Described[];
  readonly load: () => Promise<{ run(flags: object, voice: Voice): Promise<number> }>;
}

export function commandTable(words: HelpWords): CommandEntry[] {
  const { examples } = words;
  const board: Described[] = [["[board]", words.board]];
  const boardFlags: Described[] = [
    ["-k <K>", words.k],
    ["--hole <R,C>", words.hole],
  ];
  const order: Described = ["--order <ORDER>", words.order];
  const json: Described = ["--json", words.json];
  const output: Described = ["-o, --output <FILE>", words.output];
  return [
    {
      name: "tile",
      about: words.tile.about,
      operands: board,
      flags: [
        ...boardFlags,
        ["--seed <N>", words.tile.seed],
        order,
        ["--window <R,C,ROWSxCOLS>", words.tile.window],
        output,
        ["-f, --format <FORMAT>", words.tile.format(FORMAT_NAMES.join(", "))],
        json,
        ["--width <N>", words.tile.width],
        ["--hole-mark <TEXT>", words.tile.holeMark],
      ],
      examples: [
        ["tromino 8 --hole 2,5", examples.tile],
        ["tromino", examples.ask],
        ["tromino 16 --order hole-first --width -4", examples.likeC],
        ["tromino -k 10 -o board.csv", examples.csv],
        ["tromino -k 40 --hole 1,2 --window 0,0,4x4", examples.window],
      ],
      load: () => import("./commands/tile.js"),
    },
    {
      name: "find",
      about: words.find.about,
      operands: board,
      flags: [...boardFlags, order, ["--cell <R,C>", words.find.cell], ["--tile <N>", words.find.tile], json],
      examples: [
        ["tromino find 8 --hole 2,5 --cell 4,4", examples.findCell],
        ["tromino find 8 --hole 2,5 --tile 12", examples.findTile],
      ],
      load: () => import("./commands/find.js"),
    },
  ];
}
