/** The Windows console, EasyX and GLUT. Their calls are absorbed, and what they fill in is reported. */
import type { Expression, Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import { callValue } from "../../run/storage.js";
import { textOf } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn, rectangle } from "../../run/window.js";
import type { Point } from "../../run/window.js";
import { decoded } from "../bytes.js";
import { intOf, numberOf } from "../rules/numbers.js";
import { pieceOf } from "../rules/operators.js";
import { alike } from "./entries.js";
import type { Entries } from "./entries.js";

const ENTER = 13;
const COLOURS = {
  BLACK: 0,
  BLUE: 0xaa_00_00,
  GREEN: 0xaa_00,
  CYAN: 0xaa_aa_00,
  RED: 0xaa,
  MAGENTA: 0xaa_00_aa,
  BROWN: 0x55_aa,
  LIGHTGRAY: 0xaa_aa_aa,
};
const LIGHT_COLOURS = {
  DARKGRAY: 0x55_55_55,
  LIGHTBLUE: 0xff_55_55,
  LIGHTGREEN: 0x55_ff_55,
  LIGHTCYAN: 0xff_ff_55,
  LIGHTRED: 0x55_55_ff,
  LIGHTMAGENTA: 0xff_55_ff,
  YELLOW: 0x55_ff_ff,
  WHITE: 0xff_ff_ff,
};
const ATTRIBUTES = ["FOREGROUND", "BACKGROUND"].flatMap((side) =>
  ["BLUE", "GREEN", "RED", "INTENSITY"].map((part) => `${side}_${part}`),
);

type Constants = Readonly<Record<string, Pick<Expression<"constant">, "value">>>;
const valued = (entries: readonly (readonly [string, number])[]): Constants =>
  Object.fromEntries(entries.map(([name, value]) => [name, { value }]));

export const CONSOLE_CONSTANTS = valued([
  ...ATTRIBUTES.map((name, bit) => [name, 1 << bit] as const),
  ["STD_OUTPUT_HANDLE", -11],
  ["STD_INPUT_HANDLE", -10],
  ["CP_UTF8", 65_001],
  ["ENABLE_VIRTUAL_TERMINAL_PROCESSING", 4],
]);
/** These are short names, which a program without a window may have forgotten to declare. */
export const EASYX_CONSTANTS = valued(
  Object.entries({
    ...COLOURS,
    ...LIGHT_COLOURS,
    TRANSPARENT: 1,
    OPAQUE: 2,
    PS_SOLID: 0,
    SHOWCONSOLE: 1,
    EW_SHOWCONSOLE: 1,
    EX_SHOWCONSOLE: 1,
  }),
);

interface Canvas {
  colour: string;
  shape: string;
  vertices: Point[];
  display: Value;
  /** Whether OpenGL's coordinates have been moved, after which we cannot say where a shape is. */
  isMoved: boolean;
}
const CANVAS = {
  make: (): Canvas => ({ colour: "white", shape: "", vertices: [], display: undefined, isMoved: false }),
};

const absorbed: LibraryFunction = (machine, _, at) => {
  machine.hasWindow = true;
  machine.work(2, at);
  return new StandIn("window");
};
const drawing =
  (draw: (machine: Machine, canvas: Canvas, args: Value[], at: Span) => unknown): LibraryFunction =>
  (machine, args, at) => {
    draw(machine, machine.kept(CANVAS), args, at);
    return absorbed(machine, args, at);
  };
const numbers = (machine: Machine, args: readonly Value[], at: Span): number[] =>
  args.map((arg) => numberOf(machine, arg, at));

const filledRectangle = (up: 1 | -1): LibraryFunction =>
  drawing((machine, { colour, isMoved }, args, at) => {
    const [left, top, right, bottom] = numbers(machine, args, at);
    if (!isMoved) machine.draw(rectangle(left, top * up, right - left, (bottom - top) * up, colour), at);
  });

const CORNERS = new Map([
  ["GL_QUADS", 4],
  ["GL_TRIANGLES", 3],
  ["GL_POLYGON", Infinity],
]);

/** The families of functions in a header that only change how things look, and the entry that absorbs each. */
const FAMILIES: readonly (readonly [header: RegExp, name: RegExp, entry: string])[] = [
  [
    /^windows\.h$/u,
    /^(?:(?:Set|Show|Move|Update|Flush)\w*(?:Console|Window|Cursor)\w*|Get(?:Current)?Console(?:Mode|Font\w*)|(?:Message|Play)(?:Beep|Sound[AW]?))$/u,
    "console call",
  ],
  [
    /^(?:graphics|easyx|ege)\.h$/u,
    /^(?:set(?:bk|line|text|font|rop|caption|render|init|write)[a-z2]*|(?:fill|solid|clear)?(?:ellipse|pie)|clear(?:circle|rectangle)|roundrect|arc|poly(?:gon|line)|(?:line|move)(?:to|rel)|outtext|xyprintf|(?:load|put|save)image|delay_fps|flushmessage)$/u,
    "window call",
  ],
];

export const absorberOf = (name: string, headers: readonly string[]): string | undefined =>
  FAMILIES.find(([header, family]) => family.test(name) && headers.some((each) => header.test(each)))?.[2];

export const WINDOWS: Entries = {
  "stand-in": (_, [name]) => new StandIn(textOf(name)),
  ...alike("getch _getch getche _getche kbhit _kbhit", () => ENTER),
  ...alike(
    "clrscr textcolor textbackground SetConsoleTextAttribute SetConsoleOutputCP SetConsoleCP SetConsoleTitle SetConsoleTitleA",
    () => 1,
  ),
  ...alike(
    "gotoxy SetConsoleCursorPosition SetConsoleCursorInfo GetConsoleCursorInfo GetConsoleScreenBufferInfo Beep",
    () => 1,
  ),
  "console call": () => 1,
  ...alike("GetStdHandle GetConsoleWindow GetForegroundWindow", () => new StandIn("console")),
  ...alike("RGB EGERGB", (machine: Machine, args: Value[], at: Span) =>
    args.reduce<number>((sum, part, index) => sum | ((intOf(machine, part, at) & 255) << (8 * index)), 0),
  ),
  ...alike("HSVtoRGB HSLtoRGB", (_: Machine, args: Value[]) => new StandIn(args.map((arg) => textOf(arg)).join(" "))),
  ...alike(
    "initgraph closegraph setbkcolor setbkmode setcolor setlinecolor setlinestyle settextcolor settextstyle setfont line rectangle circle",
    absorbed,
  ),
  ...alike(
    "fillcircle solidcircle putpixel drawtext BeginBatchDraw FlushBatchDraw EndBatchDraw GetHWnd SetWindowText MessageBox textwidth textheight",
    absorbed,
  ),
  ...alike("GetMouseMsg MouseHit getmessage peekmessage InputBox", (_machine: Machine, _args: Value[], at: Span) =>
    halt("waiting", at),
  ),
  ...alike(
    "setfillcolor glColor",
    drawing((_, canvas, args) => (canvas.colour = args.map((arg) => textOf(arg)).join(" "))),
  ),
  setfillstyle: drawing((_, canvas, args) => args.length === 2 && (canvas.colour = textOf(args[1]))),
  ...alike("fillrectangle solidrectangle fillroundrect solidroundrect bar", filledRectangle(1)),
  outtextxy: drawing((machine, _, [x, y, text], at) =>
    machine.draw(
      {
        kind: "text",
        point: [numberOf(machine, x, at), numberOf(machine, y, at)],
        text: decoded(pieceOf(machine, text, at)),
      },
      at,
    ),
  ),
  ...alike(
    "cleardevice glClear",
    drawing((machine, _canvas, _args, at) => machine.draw({ kind: "clear" }, at)),
  ),
  gl: absorbed,
  "window call": absorbed,
  glRect: filledRectangle(-1),
  glBegin: drawing((_, canvas, [shape]) => Object.assign(canvas, { shape: textOf(shape), vertices: [] })),
  glVertex: drawing((machine, canvas, args, at) => {
    const [x, y] = numbers(machine, args, at);
    machine.spend(4, at);
    if (canvas.vertices.push([x, -y]) === CORNERS.get(canvas.shape) && !canvas.isMoved)
      machine.draw({ kind: "fill", points: canvas.vertices.splice(0), colour: canvas.colour }, at);
  }),
  glEnd: drawing((machine, { shape, vertices, colour, isMoved }, _, at) => {
    if (shape === "GL_POLYGON" && !isMoved) machine.draw({ kind: "fill", points: vertices.splice(0), colour }, at);
  }),
  ...alike(
    "glTranslate glRotate glScale",
    drawing((_, canvas) => (canvas.isMoved = true)),
  ),
  glLoadIdentity: drawing((_, canvas) => (canvas.isMoved = false)),
  glutDisplayFunc: drawing((_, canvas, [display]) => (canvas.display = display)),
  glutMainLoop: drawing((machine, { display }, _, at) => {
    if (display !== undefined) callValue(machine, display, [], at);
    halt("exit", at, ["0"]);
  }),
};
