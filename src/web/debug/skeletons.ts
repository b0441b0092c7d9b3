/** A whole program in each language, with nothing but comments in its recursive function. */
import type { SourceLanguage } from "../../lang/file-names.js";
import type { Language } from "../../words/language.js";
import { SKELETON_WORDS } from "../../words/web/skeleton-words.js";

/** A line that is only `@name` stands for that comment. */
const SKELETONS: Readonly<Record<SourceLanguage, string>> = {
  cpp: String.raw`#include <iostream>
#include <vector>
using namespace std;

@board
vector<vector<int>> board;
@tile
int tile = 1;

@task
void cover(int tr, int tc, int dr, int dc, int size) {
    @steps
}

@main
int main() {
    int k, dr, dc;
    cin >> k >> dr >> dc;
    int size = 1 << k;
    board.assign(size, vector<int>(size, 0));
    cover(0, 0, dr, dc, size);
    for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++)
            cout << board[i][j] << "\t";
        cout << "\n";
    }
    return 0;
}
`,
  c: String.raw`#include <stdio.h>

@board
int board[256][256];
@tile
int tile = 1;

@task
void cover(int tr, int tc, int dr, int dc, int size) {
    @steps
}

@main
int main(void) {
    int k, dr, dc;
    scanf("%d %d %d", &k, &dr, &dc);
    int size = 1 << k;
    cover(0, 0, dr, dc, size);
    for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++)
            printf("%d\t", board[i][j]);
        printf("\n");
    }
    return 0;
}
`,
  java: String.raw`import java.util.Scanner;

public class Main {
    @board
    static int[][] board;
    @tile
    static int tile = 1;

    @task
    static void cover(int tr, int tc, int dr, int dc, int size) {
        @steps
    }

    @main
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int k = in.nextInt(), dr = in.nextInt(), dc = in.nextInt();
        int size = 1 << k;
        board = new int[size][size];
        cover(0, 0, dr, dc, size);
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++)
                System.out.print(board[i][j] + "\t");
            System.out.println();
        }
    }
}
`,
  python: String.raw`@tile
tile = 1


@task
def cover(tr, tc, dr, dc, size):
    global tile
    @steps

@main
k, dr, dc = map(int, input().split())
size = 2 ** k
@board
board = [[0] * size for _ in range(size)]
cover(0, 0, dr, dc, size)
for line in board:
    print(*line, sep="\t")
`,
  javascript: String.raw`@tile
let tile = 1;

@task
function cover(tr, tc, dr, dc, size) {
    @steps
}

@main
const input = require("fs").readFileSync(0, "utf8");
const [k, dr, dc] = input.trim().split(/\s+/).map(Number);
const size = 2 ** k;
@board
const board = Array.from({ length: size }, () => Array(size).fill(0));
cover(0, 0, dr, dc, size);
for (const line of board) console.log(line.join("\t"));
`,
};

export function skeletonSource(language: SourceLanguage, spoken: Language): string {
  const { board, tile, task, steps, main } = SKELETON_WORDS[spoken];
  const comments: Readonly<Record<string, readonly string[]>> = {
    board: [board],
    tile: [tile],
    task,
    // Each step has an empty line to be written on.
    steps: steps.flatMap((lines) => [...lines, ""]),
    main: [main],
  };
  const sign = language === "python" ? "#" : "//";
  return SKELETONS[language].replaceAll(/^( *)@(\w+)$/gmu, (_, indent: string, name: string) =>
    comments[name].map((line) => indent + (line && `${sign} ${line}`)).join("\n"),
  );
}
