import { expect, test } from "vitest";
import { parserFor } from "../../../src/lang/parse.ts";
import { Interpreter } from "../../../src/lang/run/interpreter.ts";
import { Fields, List } from "../../../src/lang/run/values.ts";
import { interpreted } from "../oracle.js";

test("the first file's main runs, and reaches other packages", async () => {
  const files = {
    "App.java":
      "import parts.Paver; class App { public static void main(String[] a) { System.out.print(Paver.next() + parts.Paver.tile); } }",
    "parts/Paver.java":
      "package parts; public class Paver { public static int tile = 4; public static int next() { return tile++; } public static void main(String[] a) {} }",
  };
  expect(await interpreted("java", files)).toMatchObject({ output: "9", ending: "ok", faults: [] });
});

test("a bare method runs on plain values", async () => {
  const source =
    "void mark(int[][] board, Point hole) { board[hole.x][(int) hole.getY()] = twice(4); } int twice(int n) { return 2 * n; }";
  const { program, rules } = (await parserFor("java"))(source);
  const interpreter = new Interpreter(program, rules);
  const [mark] = program.functions;
  const row = new List([0, 0]);
  const hole = new Fields();
  hole.boxes.set("x", new List([0])).set("y", new List([1]));
  interpreter.machine.reset({ steps: 100 });
  interpreter.functionOf(mark)([new List([row]), hole], mark.at, interpreter.machine.globals);
  expect(row.items).toEqual([0, 8]);
  expect(program.start).toBeUndefined();
});

const swing = (isShown) => `import java.awt.*; import javax.swing.*;
public class View extends JPanel {
  View() { setPreferredSize(new Dimension(20, 20)); addMouseListener(new java.awt.event.MouseAdapter() { public void mouseClicked(java.awt.event.MouseEvent e) { repaint(); System.exit(1); } }); }
  protected void paintComponent(Graphics g) {
    super.paintComponent(g);
    ((Graphics2D) g).setColor(new Color(1, 2, 255));
    g.fillRect(0, 10, 5, 5);
    g.fillPolygon(new Polygon(new int[] {0, 5, 5, 0}, new int[] {10, 10, 15, 15}, 4));
    g.drawString("" + 7, 1, 2);
  }
  public static void main(String[] args) {
    SwingUtilities.invokeLater(() -> {
      JFrame frame = new JFrame("board");
      frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
      frame.getContentPane().add(new View(), BorderLayout.CENTER);
      frame.setVisible(${isShown});
    });
  }
}`;

test("a panel is painted once, if a window is shown", async () => {
  const fill = {
    kind: "fill",
    colour: "#0102ff",
    points: [
      [0, 10],
      [5, 10],
      [5, 15],
      [0, 15],
    ],
  };
  expect(await interpreted("java", swing(true))).toMatchObject({
    ending: "ok",
    faults: [],
    strokes: [fill, fill, { kind: "text", text: "7" }],
  });
  expect(await interpreted("java", swing(false))).toMatchObject({ ending: "ok", hasWindow: true, strokes: [] });
});

test("JavaFX starts its application, and StdDraw's y grows upwards", async () => {
  const source = `import javafx.application.Application; public class App extends Application {
    public void start(Stage stage) { var pen = new Canvas(9, 9).getGraphicsContext2D(); pen.setFill(Color.TEAL); pen.fillRect(0, 0, 1, 1); stage.show(); }
    public static void main(String[] args) { launch(args); StdDraw.setPenColor(StdDraw.RED); StdDraw.filledSquare(1, 3, 1); }
  }`;
  const { strokes } = await interpreted("java", source);
  expect(strokes.map(({ colour, points }) => [colour, points[0]])).toEqual([
    ["Color.TEAL", [0, 0]],
    ["#ff0000", [0, -4]],
  ]);
});

test("what a window would decide ends the run", async () => {
  const source =
    "class A { public static void main(String[] a) { if (new JFrame().getWidth() > 5) System.out.print(1); } }";
  expect(await interpreted("java", source)).toMatchObject({ ending: "waiting", output: "" });
});
