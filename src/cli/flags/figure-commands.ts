/** The part of the table of commands that draws figures for a report. */
import type { HelpWords } from "../../words/cli/help-words.js";
import { sharedFlags } from "./command-entry.js";
import type { CommandEntry } from "./command-entry.js";

export function figureCommands(words: HelpWords): CommandEntry[] {
  const { tree, cost, shapes, blank, slides } = words;
  const { board, boardFlags, order, json, output } = sharedFlags(words);
  return [
    {
      name: "tree",
      about: tree.about,
      operands: board,
      flags: [
        ...boardFlags,
        order,
        ["--levels <N>", tree.levels],
        output,
        ["-f, --format <FORMAT>", tree.format],
        ["--palette <NAME>", words.tile.palette],
        ["--seed <N>", tree.seed],
        ["--hole-colour <RRGGBB>", words.tile.holeColour],
      ],
      examples: [
        ["tromino tree 8 --hole 2,5 -o tree.svg", tree.example],
        ["tromino tree 8 --hole 2,5 --palette mono -o tree.tex", tree.printExample],
      ],
      load: () => import("../commands/tree.js"),
    },
    {
      name: "cost",
      about: cost.about,
      operands: board,
      flags: [...boardFlags, json, output, ["-f, --format <FORMAT>", cost.format], ["--palette <NAME>", cost.palette]],
      examples: [
        ["tromino cost -k 10", cost.example],
        ["tromino cost -k 4 -o cost.png", cost.chartExample],
        ["tromino cost -k 10 -o cost.csv", cost.tableExample],
        ["tromino cost -k 10 -f latex -o table.tex", cost.latexExample],
      ],
      load: () => import("../commands/cost.js"),
    },
    {
      name: "shapes",
      about: shapes.about,
      operands: [],
      flags: [output, ["-f, --format <FORMAT>", shapes.format], ["--palette <NAME>", shapes.palette]],
      examples: [["tromino shapes -o shapes.svg", shapes.example]],
      load: () => import("../commands/shapes.js"),
    },
    {
      name: "blank",
      about: blank.about,
      operands: board,
      flags: [
        ...boardFlags,
        ["--window <R,C,ROWSxCOLS>", words.tile.window],
        output,
        ["-f, --format <FORMAT>", shapes.format],
        ["--palette <NAME>", cost.palette],
        ["--hole-colour <RRGGBB>", words.tile.holeColour],
        ["--no-numbers", blank.noNumbers],
        ["--cell-size <PIXELS>", words.tile.cellSize],
      ],
      examples: [
        ["tromino blank 8 --hole 2,5 -o puzzle.png", blank.example],
        ["tromino blank room.txt --palette mono -o room.tex", blank.mapExample],
      ],
      load: () => import("../commands/blank.js"),
    },
    {
      name: "slides",
      about: slides.about,
      operands: [["[board]", slides.board]],
      flags: [...boardFlags, ["-o, --output <FILE>", slides.output]],
      examples: [
        ["tromino slides -o deck.pptx", slides.example],
        ["tromino slides 4 --hole 0,1 -o deck.tex", slides.beamerExample],
      ],
      load: () => import("../commands/slides.js"),
    },
  ];
}
