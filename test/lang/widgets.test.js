// A grid of widgets remembers what each is set to, and each setting is heard of as a write to that widget alone.
import { expect, test } from "vitest";
import { interpreted } from "./oracle.js";

const swing = (cell, classes = "") => `import javax.swing.*; import java.awt.*;
${classes}
public class Main { public static void main(String[] args) {
  ${cell}[] cells = { new ${cell}(), new ${cell}(), new ${cell}() };
  cells[0].setBackground(Color.RED); cells[1].setBackground(Color.BLUE);
  for (${cell} cell : cells) System.out.print(cell.getBackground() == Color.RED ? "r" : cell.getBackground().equals(Color.BLUE) ? "b" : ".");
} }`;
const tk = (cell, classes = "") => `import tkinter as tk
${classes}
cells = [${cell}(tk.Tk(), width=2) for _ in range(3)]
cells[0].config(bg="red")
cells[1]["background"] = "blue"
for cell in cells:
    print("r" if cell.cget("background") == "red" else "b" if cell["bg"] == "blue" else ".", end="")`;

test.each([
  ["Swing", "java", swing("JButton")],
  ["a subclass in Swing", "java", swing("Cell", "class Cell extends JPanel {}")],
  [
    "JavaFX",
    "java",
    swing("Rectangle")
      .replace("import javax.swing.*; import java.awt.*;", "import javafx.scene.shape.*; import javafx.scene.paint.*;")
      .replaceAll("Background", "Fill"),
  ],
  ["tkinter", "python", tk("tk.Label")],
  [
    "a subclass in tkinter",
    "python",
    tk(
      "Cell",
      "class Cell(tk.Label):\n    def __init__(self, master, width):\n        super().__init__(master, width=width)",
    ),
  ],
  [
    "a page",
    "javascript",
    `const cells = [0, 1, 2].map(() => document.createElement("td"));
    cells[0].style.backgroundColor = "red"; cells[1].style.backgroundColor = "blue";
    process.stdout.write(cells.map((cell) => cell.style.backgroundColor[0] ?? ".").join(""));`,
  ],
])("%s", async (_, language, source) => {
  const { ending, output, writes } = await interpreted(language, source);
  expect({ ending, output }).toEqual({ ending: "ok", output: "rb." });
  const painted = writes.filter(({ text }) => /^(?:red|blue|#ff0000|#0000ff)$/u.test(text));
  expect(new Set(painted.map(({ list }) => list)).size).toBe(2);
});

test("what only the page knows decides nothing", async () => {
  const source = `const rows = document.getElementById("t").rows; rows[0].title = "a"; if (rows[1].title === "a") console.log("same");`;
  expect(await interpreted("javascript", source)).toMatchObject({ ending: "waiting", output: "" });
});
