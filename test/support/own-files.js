// A student's program in three files, cut from the page's C++ example.
import { exampleSource } from "../../src/web/debug/examples.ts";

export function ownFiles(kind) {
  const [top, main] = exampleSource("cpp", kind).split(/(?=int main)/u);
  return {
    "main.cpp": `#include <iostream>\n#include "cover.h"\nusing namespace std;\n\n${main}`,
    "cover.h": "extern int board[64][64];\nvoid chessBoard(int tr, int tc, int dr, int dc, int size);\n",
    "cover.cpp": `#include "cover.h"\n\n${top.slice(top.indexOf("int board"))}`,
  };
}
