// Programs with a window, or with input of an unusual kind. Each has the same right recursion, and shows its tiles in its own way.
import { describe, expect, test } from "vitest";
import { debug } from "../../../dist/lib/debug.js";

const quickly = (language, source) => debug(source, { language, fix: false, maxK: 3 });

/** `put` covers the cell (y, x) with the tile t. */
const braces = (put, type = "int") => `
  if (size == 1) return;
  ${type} t = ++tiles, half = size / 2;
  for (${type} i = 0; i < 2; i++) for (${type} j = 0; j < 2; j++) {
    ${type} r = top + i * half, c = left + j * half, y = top + half - 1 + i, x = left + half - 1 + j;
    if (row >= r && row < r + half && col >= c && col < c + half) cover(r, c, row, col, half);
    else { ${put} cover(r, c, y, x, half); }
  }`;
const PARAMETERS = "int top, int left, int row, int col, int size";
const java = (fields, put, main = "new JFrame().setVisible(true);") => `
import java.awt.*; import java.util.*; import javax.swing.*;
public class Main {
  static int tiles; ${fields}
  static void cover(${PARAMETERS}) { ${braces(put)} }
  static void start(int row, int col, int side) { cover(0, 0, row, col, side); }
  public static void main(String[] args) { ${main} }
}`;
const cpp = (head, put, main) => `${head}
int tiles, board[64][64];
void cover(${PARAMETERS}) { ${braces(put)} }
int main(int argc, char** argv) { ${main} }`;
const page = (put) => `
var tiles = 0, cells = [], table = document.getElementById("table");
function cover(top, left, row, col, size) { ${braces(put, "let")} }
document.getElementById("go").onclick = function () { cover(0, 0, +rowField.value, +colField.value, +sideField.value); };`;
const python = (head, put, tail = "tk.Button(command=start)\ntk.mainloop()") => `${head}
tiles = 0
cells = []
def cover(top, left, row, col, size):
    global tiles
    if size == 1:
        return
    tiles += 1
    t, half = tiles, size // 2
    for i in range(2):
        for j in range(2):
            r, c, y, x = top + i * half, left + j * half, top + half - 1 + i, left + half - 1 + j
            if r <= row < r + half and c <= col < c + half:
                cover(r, c, row, col, half)
            else:
                ${put}
                cover(r, c, y, x, half)
def start():
    cover(0, 0, int(row_field.get()), int(col_field.get()), int(side_field.get()))
${tail}
`;

const TK = "import tkinter as tk\ncanvas = tk.Canvas()";
const BUTTONS = "static JButton[][] cells;";
const PAINT = "cells[y][x].setBackground(new Color(t * 9973));";
const COLOUR = '"#%06x" % (t * 9973)';
const HUE = '"hsl(" + t + ", 50%, 50%)"';
const ASKED = 'Integer.parseInt(JOptionPane.showInputDialog("?"))';
const WITH_DIALOGS = `int side = ${ASKED}, row = ${ASKED}, col = ${ASKED};
  cells = new JButton[side][side];
  for (int i = 0; i < side; i++) for (int j = 0; j < side; j++) cells[i][j] = new JButton();
  start(row, col, side);`;

// prettier-ignore
const SHOWN = [
  ["buttons", "java", java(BUTTONS, PAINT)],
  ["buttons under another name", "java", java(BUTTONS, 'JButton cell = cells[y][x]; cell.setText("" + t);')],
  ["buttons that main makes after its dialogs", "java", java(BUTTONS, PAINT, WITH_DIALOGS)],
  ["buttons beside an array", "java", java(`${BUTTONS} static int[][] board;`, `board[y][x] = t; ${PAINT}`)],
  ["objects", "java", java("static class Cell { int tile; } static Cell[][] cells;", "cells[y][x].tile = t;")],
  ["an array, after a dialog", "java", java("static int[][] board;", "board[y][x] = t;", `int side = ${ASKED}; new JFrame().setVisible(true);`)],
  ["an array, with a loop that waits for a click", "java", java("static int[][] board; static volatile boolean go;", "board[y][x] = t;", "new JFrame().setVisible(true); while (!go) {}")],
  ["tkinter's labels", "python", python(TK, `cells[y][x].config(bg=${COLOUR})`)],
  ["tkinter's options", "python", python(TK, `cells[y][x]["bg"] = ${COLOUR}`)],
  ["a canvas's items", "python", python(TK, `canvas.itemconfig(cells[y][x], fill=${COLOUR})`)],
  ["a canvas that is given a dictionary", "python", python(TK, `canvas.create_rectangle(x, y, x + 1, y + 1, {"fill": ${COLOUR}})`)],
  ["new labels in a grid", "python", python(TK, `tk.Label(bg=${COLOUR}).grid(row=y, column=x)`)],
  ["PyQt", "python", python("from PyQt5.QtWidgets import *", "cells[y][x].setText(str(t))", "QApplication([]).exec_()")],
  ["Qt", "cpp", cpp("#include <QApplication>", "board[y][x] = t; QApplication::processEvents();", "QApplication app(argc, argv); return app.exec();")],
  ["a page's cells", "javascript", page(`cells[y][x].style.backgroundColor = ${HUE};`)],
  ["a table's rows", "javascript", page(`table.rows[y].cells[x].style.background = ${HUE};`)],
  ["elements with ids", "javascript", page(`document.getElementById("c" + y + "_" + x).style.backgroundColor = ${HUE};`)],
  ["jQuery", "javascript", `$(function () { ${page(`$("#c" + y + "_" + x).css("background", ${HUE});`)} });`],
];

describe("tiles that are shown in a window", () => {
  test.each(SHOWN)("pass in %s", async (_, language, source) => {
    expect((await quickly(language, source)).verdict).toBe("passed");
  });

  test.each(SHOWN)("do not pass with a wrong test in %s", async (_, language, source) => {
    const wrong = source.replace(/col >= c|c <= col/u, "col > c");
    expect((await quickly(language, wrong)).verdict).not.toBe("passed");
  });

  test("fail if widgets are left bare", async () => {
    const source = java(BUTTONS, PAINT);
    expect(await quickly("java", source.replace("size == 1", "size == 1 || (size == 2 && top > 0)"))).toMatchObject({
      verdict: "failed",
      fault: "function",
    });
  });

  test("do not pass if the number that widgets show never changes", async () => {
    const source = java(BUTTONS, 'cells[y][x].setText("" + t);').replace("++tiles", "tiles");
    expect((await quickly("java", source)).verdict).not.toBe("passed");
  });

  test.each([undefined, WITH_DIALOGS])(
    "are undecided if each widget is also given something of its own",
    async (main) => {
      const source = java(BUTTONS, `${PAINT} cells[y][x].setToolTipText(y + "," + x);`, main);
      expect(await quickly("java", source)).toMatchObject({ verdict: "undecided", reason: { code: "widgets" } });
    },
  );
});

const READS = "Scanner in = new Scanner(System.in); int side = in.nextInt(), row = in.nextInt(), col = in.nextInt();";
/** Once the board is tiled, a panel paints it. */
const painted = (imports, fields, put, paint) =>
  imports +
  java(
    `${fields} static class View extends JPanel { public void paintComponent(Graphics g) { ${paint} } }`,
    put,
    `${READS} start(row, col, side); JFrame frame = new JFrame(); frame.add(new View()); frame.setVisible(true);`,
  );
const CELLS = "static ArrayList<int[]> cells = new ArrayList<>();";
const KEEP = "cells.add(new int[] {y, x, t});";
const FILL = "g.setColor(new Color(c[2] * 9973)); g.fillRect(c[1] * 9, c[0] * 9, 9, 9);";
const WITH_BOARD = `int side, row, col; scanf("%d%d%d", &side, &row, &col); cover(0, 0, row, col, side);
  for (int i = 0; i < side; i++) { for (int j = 0; j < side; j++) printf("%d ", board[i][j]); puts(""); }`;
const CONSOLE = cpp(
  "#include <stdio.h>\n#include <windows.h>",
  "board[y][x] = t;",
  `ShowWindow(GetConsoleWindow(), SW_MAXIMIZE); SetConsoleTitleW(0); ${WITH_BOARD}`,
);
const GAME = `import org.newdawn.slick.BasicGame; import org.newdawn.slick.Color;
public class Main extends BasicGame {
  int tiles; Color[][] cells = new Color[64][64];
  void cover(${PARAMETERS}) { ${braces("if (cells[y][x] != Color.black) throw new IllegalStateException(); cells[y][x] = new Color(t * 9973);")} }
  void start(int row, int col, int side) {
    for (int i = 0; i < side; i++) for (int j = 0; j < side; j++) cells[i][j] = Color.black;
    cover(0, 0, row, col, side);
  }
  public static void main(String[] args) { new org.newdawn.slick.AppGameContainer(new Main()).start(); }
}`;

// prettier-ignore
describe.each([
  ["shapes that are scaled", "java", painted("import java.awt.geom.*;", "static Hashtable<Integer, Area> shapes = new Hashtable<>();",
    "shapes.putIfAbsent(t, new Area()); shapes.get(t).add(new Area(new Rectangle(x, y, 1, 1)));",
    "Graphics2D pen = (Graphics2D) g; pen.scale(9, 9); for (int t = 1; t <= tiles; t++) { pen.setColor(new Color(t * 9973)); pen.fill(shapes.get(t)); }")],
  ["classes that are known by their package", "java", painted("import java.awt.geom.*; import java.awt.font.FontRenderContext;", CELLS, KEEP,
    "new FontRenderContext(null, true, true); for (int[] c : cells) { g.setColor(new Color(c[2] * 9973)); ((Graphics2D) g).fill(new Rectangle2D.Double(c[1], c[0], 1, 1)); }")],
  ["a drawing beside a list of the program's own", "java", painted("", CELLS,
    `${KEEP} if (cells.stream().filter(e -> e[2] == t).count() == 1) System.out.println((i == j ? "UL (" : "LR (") + top + ", " + left + ")");`,
    `for (int[] c : cells) { ${FILL} }`)],
  ["a colour that is drawn again and again", "java", painted("", `${CELLS} static int pick() { return Math.random() < 0.0125 ? 1 : pick(); }`, KEEP,
    `for (int i = 0; i < 6; i++) pick(); for (int[] c : cells) { ${FILL} }`)],
  ["a game whose empty cells are black", "java", GAME],
  ["calls of the Windows console", "cpp", CONSOLE],
  ["EasyX, with a choice after k", "cpp", cpp("#include <graphics.h>\n#include <stdio.h>\n#include <stdlib.h>",
    "setfillcolor(t); fillroundrect(x * 9, y * 9, x * 9 + 9, y * 9 + 9, 2, 2);",
    'int k, mode; scanf("%d%d", &k, &mode); if (mode == 1) return 0; initgraph(99, 99); setrop2(R2_COPYPEN); cover(0, 0, rand() % (1 << k), rand() % (1 << k), 1 << k);')],
])("%s", (_, language, source) => {
  test("passes", async () => {
    const report = await quickly(language, source);
    expect(report.verdict).toBe("passed");
    expect(report.notes).not.toContain("one-input");
  });

  test("does not pass with a wrong test", async () => {
    expect((await quickly(language, source.replace("col >= c", "col > c"))).verdict).not.toBe("passed");
  });
});

test("a call of the console does not excuse a short printing loop", async () => {
  const report = await quickly("cpp", CONSOLE.replace("i < side", "i < side - 1"));
  expect(report).toMatchObject({ verdict: "failed", fault: "rest" });
});

test("a dialog does not excuse a short printing loop", async () => {
  const main = `int side = ${ASKED}, row = ${ASKED}, col = ${ASKED};
    board = new int[side][side];
    start(row, col, side);
    for (int i = 0; i < side - 1; i++) { for (int t : board[i]) System.out.print(t + " "); System.out.println(); }`;
  const report = await quickly("java", java("static int[][] board;", "board[y][x] = t;", main));
  expect(report).toMatchObject({ verdict: "failed", fault: "rest" });
});

test("a map with one entry for each tile is no wrong board", async () => {
  const put =
    "if (i + j == 0 || (i + j == 1 && i == 0 && row < top + half && col < left + half)) map.put(new Point(y, x), t);";
  const main = "start(Integer.parseInt(args[1]), Integer.parseInt(args[2]), Integer.parseInt(args[0])); new JFrame();";
  const fields = "record Point(int y, int x) {} static Map<Point, Integer> map = new HashMap<>();";
  expect((await quickly("java", java(fields, put, main))).verdict).toBe("undecided");
});

describe("unusual input", () => {
  const PRINT =
    'for (int i = 0; i < side; i++) { for (int j = 0; j < side; j++) printf("%4d", board[i][j]); puts(""); }';
  const HEAD = "#include <cstdio>\n#include <cstdlib>\n#include <cstring>";
  const withMain = (main) => cpp(HEAD, "board[y][x] = t;", `${main} cover(0, 0, row, col, side); ${PRINT}`);

  test("is a word before the arguments", async () => {
    const main =
      'if (strcmp(argv[1], "tile") != 0) return 1; int side = atoi(argv[2]), row = atoi(argv[3]), col = atoi(argv[4]);';
    const report = await quickly("cpp", withMain(main));
    expect(report).toMatchObject({ verdict: "passed", scope: "program", reads: "both" });
    expect(report.args[0]).toBe("tile");
  });

  test("is a word after the numbers", async () => {
    const main =
      'int side, row, col; char way[9]; scanf("%d %d %d %s", &side, &row, &col, way); if (strcmp(way, "Q")) return 1;';
    expect(await quickly("cpp", withMain(main))).toMatchObject({ verdict: "passed", scope: "program", reads: "both" });
  });

  test.each(["r - 'A', col = c - 'A'", "r - '0', col = c - 'a'"])("is a hole in letters: %s", async (meaning) => {
    const main = `int side; char r, c; scanf("%d %c %c", &side, &r, &c); int row = ${meaning};`;
    expect(await quickly("cpp", withMain(main))).toMatchObject({
      verdict: "passed",
      notes: expect.arrayContaining(["one-input"]),
    });
  });
});
