// What a program writes to a file is kept as text, and no file is made or read.
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { interpreted } from "./oracle.js";

const java = (body) =>
  `import java.io.*; public class Main { public static void main(String[] a) throws Exception { ${body} System.out.print("done"); } }`;

test.each([
  [
    "c",
    `#include <stdio.h>
    int main() { FILE *f = fopen("board.txt", "w"); if (f == NULL || !f) return 1;
      freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);
      fprintf(f, "%2d", 1); fputs(" 2", f); fputc('\\n', f); fclose(f); printf("done"); fclose(stdout); }`,
  ],
  [
    "cpp",
    `#include <fstream>\n#include <iomanip>\n#include <iostream>\nusing namespace std;
    void show(ostream &to) { to << setw(2) << 1; }
    int main() { ofstream f("board.txt"); if (!f || !f.is_open()) return 1; show(f); f.close(); f << "lost";
      fstream g; g.open("board.txt", ios::out | ios::app); g << ' ' << 2 << endl; cout << "done"; }`,
  ],
  [
    "java",
    java(`try (PrintWriter w = new PrintWriter(new BufferedWriter(new FileWriter("board.txt")))) { w.printf("%2d", 1); }
      FileWriter f = new FileWriter(new File("board.txt"), true); f.write(" 2\\n"); f.close();`),
  ],
  [
    "python",
    `with open("board.txt", "w", encoding="utf-8") as f:\n    f.write(" 1 ")\nf = open("board.txt", mode="a")\nprint(2, file=f)\nf.close()\nprint("done", end="")`,
  ],
  [
    "javascript",
    `const fs = require("fs"); fs.writeFileSync("board.txt", " 1"); fs.appendFileSync("board.txt", " 2\\n"); process.stdout.write("done");`,
  ],
])("a file that is written in %s", async (language, source) => {
  expect(await interpreted(language, source)).toMatchObject({ ending: "ok", output: "done", files: " 1 2\n" });
  expect(existsSync("board.txt")).toBe(false);
});

test("a picture that is saved", async () => {
  const source = `import matplotlib.pyplot as plt\nfrom PIL import Image\nplt.savefig("a.png")\nImage.new("RGB", (2, 2)).save("b.png")`;
  expect(await interpreted("python", source)).toMatchObject({ ending: "ok", files: "" });
});

test.each([
  ["c", `#include <stdio.h>\nint main() { fopen("a", "r"); }`],
  ["c", `#include <stdio.h>\nint main() { fopen("/dev/stdout", "w"); }`],
  ["cpp", `#include <fstream>\nint main() { std::fstream f("a"); }`],
  ["java", java(`new java.util.Scanner(new File("a"));`)],
  ["python", `open("a")`],
  ["javascript", `require("fs").readFileSync("a")`],
])("to read a file, or to open a device, is unmodelled in %s", async (language, source) => {
  expect((await interpreted(language, source)).ending).toBe("unmodelled");
});
