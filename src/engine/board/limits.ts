/** Every limit on what a user may ask for or hand in. docs/limits.md has the same table, and a test holds them together. */
export const LIMITS = {
  /** The largest k of a 2^k board. */
  k: 1024,
  /** Cells written by one job. */
  streamedCells: 2 ** 32,
  /** Cells returned in one typed array. */
  heldCells: 2 ** 28,
  /** Cells returned as nested arrays, which cost several times more each. */
  listedCells: 2 ** 24,
  /** Cells in `toJSON()`, where each tile takes five objects. */
  plainCells: 2 ** 20,
  /** Characters returned as one string, reckoned from the longest number. */
  textCharacters: 2 ** 28,
  /** Cells that `rows` order must count through, besides those asked for, to reach a window or a tile. */
  scannedCells: 2 ** 28,
  /** Cells of an SVG. */
  svgCells: 512 * 512,
  /** Cells of a TikZ picture: pdflatex runs out of memory on more. */
  tikzCells: 128 * 128,
  /** Cells of a GIF. */
  gifCells: 512 * 512,
  /** Pixels along the board's longer side in a GIF. */
  gifSide: 4096,
  /** Pixels along the board's longer side in a PNG. */
  pngSide: 65_536,
  /** Files that one command writes, with a figure for each tile: those of a 64×64 board. */
  figureFiles: 1365,
  /** Steps printed by one command. */
  printedSteps: 2 ** 32,
  /** Levels of a recursion tree as text. */
  textTreeLevels: 9,
  /** Levels of a recursion tree as a picture, in any format. */
  svgTreeLevels: 5,
  /** The last k of a table of costs: past it, a count has more than the 15 digits that a spreadsheet keeps. */
  costTableK: 24,
  /** The side of the board of a deck of slides. */
  slidesSide: 16,
  /** Bytes of one answer to check. */
  answerBytes: 2 ** 29,
  /** Bytes of an answer that is more than a square of plain numbers. */
  untidyBytes: 2 ** 28,
  /** Lines of such an answer. */
  answerLines: 2 ** 23,
  /** Cells of one answer to check. */
  answerCells: 8192 * 8192,
  /** Bytes of a source to debug. */
  sourceBytes: 2 ** 17,
  /** Bytes of an assignment's file. */
  assignmentBytes: 2 ** 20,
  /** Bytes of a class's zip, and of the sources and outputs in a class. */
  classBytes: 2 ** 30,
  /** Files and folders in a class, or in one archive. */
  classEntries: 2 ** 17,
  /** Bytes that are read or unpacked for one student. */
  studentBytes: 2 ** 27,
  /** Files of one student, those in archives included. */
  studentEntries: 10_000,
  /** Bytes of a report or a gradebook. */
  sheetBytes: 2 ** 24,
  /** Archives inside one another, in one student's work. */
  archiveDepth: 3,
  /** Bytes of an input or output that a judge reads. */
  judgedBytes: 2 ** 26,
  /** The longer side of a rectangle that is tiled by construction. */
  rectangleSide: 2 ** 24,
  /** Cells in the bounds of a map, or of any board that is searched or counted. */
  regionCells: 4096 * 4096,
  /** Bytes of a map file. */
  mapBytes: 2 ** 27,
  /** The width of the profile that a count sweeps. */
  countWidth: 23,
  /** The estimated operations of a count. */
  countWork: 1e10,
  /** The estimated bytes of the tables that give each tiling a number. */
  numberingBytes: 2 ** 29,
  /** Cells² × 2^width of a box whose tilings are numbered by lines. It decides their order, so it never changes. */
  boxWeight: 2 ** 38,
  /** A side of a board to play on in the page. */
  playSide: 64,
  /** Questions in one bank or exam. */
  writtenQuestions: 200,
  /** Names on a list for worksheets. */
  listedNames: 200,
  /** Characters of one of those names, with its student number. */
  nameCharacters: 100,
} as const;

/** The name of a limit, as docs/limits.md lists it. */
export type Limit = keyof typeof LIMITS;
