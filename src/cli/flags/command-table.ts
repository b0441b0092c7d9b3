/** Every command with its flags and examples. Other than `tile`, a command's code loads only when it runs. */
import { FORMAT_NAMES } from "../../api/output-options.js";
import { JUDGE_NAMES } from "../../assess/judges/names.js";
import { LIMITS } from "../../engine/board/limits.js";
import type { HelpWords } from "../../words/cli/help-words.js";
import * as tile from "../commands/tile.js";
import { sharedFlags } from "./command-entry.js";
import type { CommandEntry } from "./command-entry.js";
import { figureCommands } from "./figure-commands.js";

export function commandTable(words: HelpWords): CommandEntry[] {
  const { examples } = words;
  const { board, boardFlags, order, json, output, assignment } = sharedFlags(words);
  return [
    {
      name: "tile",
      about: words.tile.about,
      operands: board,
      flags: [
        ...boardFlags,
        ["--nth <N>", words.tile.nth],
        ["--random", words.tile.random],
        ["--seed <N>", words.tile.seed],
        order,
        ["--window <R,C,ROWSxCOLS>", words.tile.window],
        output,
        ["-f, --format <FORMAT>", words.tile.format(FORMAT_NAMES.join(", "))],
        json,
        ["--width <N>", words.tile.width],
        ["--hole-mark <TEXT>", words.tile.holeMark],
        ["--palette <NAME>", words.tile.palette],
        ["--hole-colour <RRGGBB>", words.tile.holeColour],
        ["--no-numbers", words.tile.noNumbers],
        ["--cell-size <PIXELS>", words.tile.cellSize],
        ["--step <N>", words.tile.step],
        ["--levels <N>", words.tile.levels],
        ["--animate", words.tile.animate],
        ["--time-limit <SECONDS>", words.tile.timeLimit],
      ],
      examples: [
        ["tromino 8 --hole 2,5", examples.tile],
        ["tromino", examples.ask],
        ["tromino 16 --order hole-first --width -4", examples.likeC],
        ["tromino 5x9", examples.rectangle],
        ["tromino room.txt", examples.map],
        ["tromino 8 --hole 0,0 --random", examples.random],
        ["tromino 8 --animate", examples.animate],
        ["tromino 8 --levels 1 -o split.svg", examples.figure],
        ['tromino 4 -o "tile-{n}.svg"', examples.eachTile],
        ["tromino -k 10 -o board.csv", examples.csv],
        ["tromino -k 40 --hole 1,2 --window 0,0,4x4", examples.window],
      ],
      // The default command is part of the entry, so that a small board loads one file.
      load: () => Promise.resolve(tile),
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
      load: () => import("../commands/find.js"),
    },
    {
      name: "steps",
      about: words.steps.about,
      operands: board,
      flags: [
        ...boardFlags,
        order,
        ["--from <N>", words.steps.from],
        ["--to <N>", words.steps.to],
        ["--stack", words.steps.stack],
        json,
      ],
      examples: [
        ["tromino steps 4 --hole 0,1", examples.steps],
        ["tromino steps 64 --from 999 --to 999 --stack", examples.stack],
      ],
      load: () => import("../commands/steps.js"),
    },
    ...figureCommands(words),
    {
      name: "check",
      about: words.check.about,
      operands: [["<files...>", words.check.files]],
      flags: [
        ["--board <BOARD>", words.check.board],
        ["-k <K>", words.k],
        ["--hole <R,C>", words.check.hole],
        ["--hole-mark <TEXT>", words.check.holeMark],
        ["--layout <LAYOUT>", words.check.layout],
        ["--width <N>", words.check.width],
        ["--lines <FIRST-LAST>", words.check.lines],
        json,
        ["--report <FILE>", words.check.report],
        ["-o, --output <FILE>", words.check.output],
      ],
      examples: [
        ["tromino check answer.txt", examples.check],
        ["tromino check answer.txt -k 3 --hole 2,5", examples.checkAsked],
        ["tromino check class --report marks.csv", examples.checkClass],
      ],
      load: () => import("../commands/check.js"),
    },
    {
      name: "debug",
      about: words.debug.about,
      operands: [["[file]", words.debug.file]],
      flags: [
        assignment,
        ["--call <TEMPLATE>", words.debug.call],
        ["--max-k <K>", words.debug.maxK],
        ["--no-fix", words.debug.noFix],
        ["-o, --output <FILE>", words.debug.output],
        json,
      ],
      examples: [
        ["tromino debug cover.cpp", examples.debug],
        ['tromino debug cover.py --call "cover(board, 0, 0, row, col, side)"', examples.debugCall],
        ["tromino debug Cover.java -o Fixed.java", examples.debugOutput],
      ],
      load: () => import("../commands/debug.js"),
    },
    {
      name: "test",
      about: words.test.about,
      operands: [["[program...]", words.test.program]],
      flags: [
        assignment,
        ["--input <TEMPLATE>", words.test.input],
        ["--judge <NAME>", words.test.judge(JUDGE_NAMES.join(", "))],
        ["--max-k <K>", words.test.maxK],
        ["--seed <N>", words.test.seed],
        ["--time-limit <SECONDS>", words.test.timeLimit],
        ["--parallel <N>", words.test.parallel],
        ["--all", words.test.all],
        ["--hole-mark <TEXT>", words.check.holeMark],
        ["--layout <LAYOUT>", words.check.layout],
        ["--width <N>", words.check.width],
        json,
      ],
      examples: [
        ["tromino test cover.cpp", examples.test],
        ["tromino test java -cp . Cover", examples.testCommand],
        ['tromino test --input "{side} {row1} {col1}" cover.py', examples.testInput],
        ["tromino test --judge luogu-p1228 cover.cpp", examples.testJudge],
      ],
      load: () => import("../commands/test.js"),
    },
    {
      name: "assignment",
      about: words.assignment.about,
      operands: [["[solution]", words.assignment.solution]],
      flags: [["-o, --output <FILE>", words.assignment.output]],
      examples: [["tromino assignment solution.c -o lab.toml", examples.assignment]],
      load: () => import("../commands/assignment.js"),
    },
    {
      name: "mark",
      about: words.mark.about,
      operands: [["[class]", words.mark.class]],
      flags: [
        assignment,
        ["--report <FILE>", words.mark.report],
        ["--feedback <DIR|ZIP>", words.mark.feedback],
        ["--gradebook <SHEET>", words.mark.gradebook],
        ["--gradebook-column <NAME>", words.mark.gradebookColumn],
        ["--student-level <N>", words.mark.studentLevel],
        ["--no-run", words.mark.noRun],
        ["--no-sandbox", words.mark.noSandbox],
        ["--json", words.mark.json],
      ],
      examples: [
        ["tromino mark class.zip --report marks.csv", examples.mark],
        ["tromino mark class --no-run --report marks.csv --feedback pages", examples.markFeedback],
        ["tromino mark class.zip --report marks.csv --gradebook grades.csv", examples.markGradebook],
      ],
      load: () => import("../commands/mark.js"),
    },
    {
      name: "questions",
      about: words.questions.about,
      operands: [],
      flags: [
        ["--seed <N>", words.questions.seed],
        ["--count <N>", words.questions.count(LIMITS.writtenQuestions)],
        ["--kinds <LIST>", words.questions.kinds],
        ["--no-key", words.questions.noKey],
        ["-o, --output <FILE>", words.questions.output],
      ],
      examples: [
        ["tromino questions -o bank.xml", words.questions.bank],
        ["tromino questions --seed 42 -o exam.tex", words.questions.exam],
      ],
      load: () => import("../commands/questions.js"),
    },
    {
      name: "judge",
      about: words.judge.about,
      operands: [
        ["<action>", words.judge.action],
        ["<name>", JUDGE_NAMES.join(", ")],
        ["[paths...]", words.judge.paths],
      ],
      flags: [
        ["--seed <N>", words.test.seed],
        ["--system <NAME>", words.judge.system],
        ["--testset <NAME>", words.judge.ignored],
        ["--group <NAME>", words.judge.ignored],
      ],
      examples: [
        ["tromino judge cases luogu-p1228 data", examples.judgeCases],
        ["echo 2 1 1 | tromino judge solve luogu-p1228", examples.judgeSolve],
        ["tromino judge check luogu-p1228 1.in mine.out", examples.judgeCheck],
      ],
      load: () => import("../commands/judge.js"),
    },
    {
      name: "count",
      about: words.count.about,
      operands: board,
      flags: [...boardFlags, ["--every-hole", words.count.everyHole], json],
      examples: [["tromino count 8 --hole 0,0", examples.count]],
      load: () => import("../commands/count.js"),
    },
    {
      name: "web",
      about: words.web.about,
      operands: [],
      flags: [
        ["-o, --output <FILE>", words.web.output],
        ["--port <N>", words.web.port],
        ["--no-open", words.web.noOpen],
      ],
      examples: [
        ["tromino web", examples.web],
        ["tromino web -o tromino.html", examples.webFile],
      ],
      load: () => import("../commands/web.js"),
    },
  ];
}
