/** What each drawing library reports. The places follow from the libraries' documented coordinates, with y downwards. */
import { expect, test } from "vitest";
import { interpreted } from "../oracle.js";

/** A fill as its colour and its bounds. */
function summary({ kind, points, colour, point, text, rows }) {
  if (kind !== "fill") return kind === "text" ? `${text} at ${point.join()}` : (rows?.join("/") ?? kind);
  const [xs, ys] = [0, 1].map((axis) => points.map((each) => each[axis]));
  return `${colour} ${[Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)].join()}`;
}

const PLT = "import matplotlib.pyplot as plt\n";

test.each([
  [`${PLT}plt.imshow([[1, 2], [3, 4]])\nplt.text(1, 0, 2)\nplt.show()`, ["1,2/3,4", "2 at 1,0"]],
  [`${PLT}plt.pcolor([[1, 2], [3, 4]])`, ["3,4/1,2"]],
  [`${PLT}plt.fill([0, 1, 1], [2, 2, 3], "r")`, ["r 0,-3,1,-2"]],
  [
    `${PLT}fig, ax = plt.subplots()\nax.add_patch(plt.Rectangle((1, 2), 1, 1, facecolor="red"))\nax.invert_yaxis()`,
    ["red 1,-3,2,-2", "clear", "red 1,2,2,3"],
  ],
  ["import seaborn as sns, numpy as np\nsns.heatmap(np.eye(2), annot=True)", ["1,0/0,1"]],
  [
    "from turtle import *\npu()\ngoto(10, 20)\ncolor('red')\nbegin_fill()\nfor _ in range(4): fd(5); lt(90)\nend_fill()\ndone()",
    ["red 10,-25,15,-20"],
  ],
  ["import turtle\nt = turtle.Turtle('square')\nt.setx(40)\nt.stamp()", ["black 30,-10,50,10"]],
  [
    "from tkinter import *\nr = Tk()\nc = Canvas(r)\nc.pack(side=LEFT)\ni = c.create_rectangle(0, 0, 5, 5, fill='red')\n" +
      "r.after(9, lambda: c.itemconfig(i, fill='blue'))\nButton(r, command=exit)\nr.mainloop()",
    ["red 0,0,5,5", "blue 0,0,5,5"],
  ],
  [
    "import tkinter as tk\nclass App(tk.Canvas):\n  def __init__(self):\n    super().__init__(width=3)\n    self.create_text(1, 2, text=7)\nApp().mainloop()",
    ["7 at 1,2"],
  ],
  [
    "import pygame\ns = pygame.display.set_mode((9, 9))\npygame.draw.rect(s, (1, 2, 3), pygame.Rect(1, 1, 2, 2))\n" +
      "while True:\n  for e in pygame.event.get():\n    if e.type == pygame.QUIT: exit()",
    ["1,2,3 1,1,3,3"],
  ],
  [
    "from PIL import Image, ImageDraw\nImageDraw.Draw(Image.new('RGB', (9, 9))).rectangle([(0, 1), (2, 3)], fill='red')",
    ["red 0,1,2,3"],
  ],
  ["import cv2\ncv2.rectangle(None, (0, 1), (2, 3), (9, 9, 9), -1)", ["9,9,9 0,1,2,3"]],
  [
    "from graphics import *\nr = Rectangle(Point(0, 1), Point(2, 3))\nr.setFill('red')\nr.draw(GraphWin())",
    ["red 0,1,2,3"],
  ],
])("%j", async (source, wanted) => {
  const { ending, strokes, hasWindow } = await interpreted("python", source);
  expect({ ending, hasWindow, drawn: strokes.map(summary) }).toEqual({ ending: "ok", hasWindow: true, drawn: wanted });
});

test("waits where a window would decide", async () => {
  const source = "import tkinter\nif int(tkinter.Entry().get()) > 1: print(1)";
  expect(await interpreted("python", source)).toMatchObject({ ending: "waiting", line: 2 });
});
