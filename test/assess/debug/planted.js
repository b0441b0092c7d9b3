/** Right programs in several styles, and a seeded way to plant slips in their functions. */
const C_MAIN = (call) => `int main() {
    int k, row, col;
    scanf("%d %d %d", &k, &row, &col);
    int side = 1 << k;
    ${call};
    for (int i = 0; i < side; i++) {
        for (int j = 0; j < side; j++) printf("%5d", board[i][j]);
        printf("\\n");
    }
    return 0;
}
`;
const PYTHON_MAIN = (call) => `k, row, col = map(int, input().split())
side = 2 ** k
count = 0
board = [[0] * side for _ in range(side)]
${call}
for line in board:
    print(*line)
`;
const JAVA_MAIN = (call) => `    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int side = 1 << in.nextInt();
        int row = in.nextInt(), col = in.nextInt();
        board = new int[side][side];
        ${call};
        for (int i = 0; i < side; i++) {
            for (int j = 0; j < side; j++) System.out.print(board[i][j] + " ");
            System.out.println();
        }
    }
}
`;
const JAVASCRIPT_MAIN = (
  call,
) => `const [k, row, col] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const side = 2 ** k;
const board = Array(side).fill().map(() => Array(side).fill(0));
${call};
for (const line of board) console.log(line.join(" "));
`;
const C_HEAD = "#include <stdio.h>\nint board[64][64];\nint count = 0;\n";
const JAVA_HEAD = "class Main {\n    static int[][] board;\n    static int count = 0;\n";

/** Slips are planted in `body` alone. */
export const PROGRAMS = {
  textbook: {
    language: "c",
    head: C_HEAD,
    body: `void cover(int tr, int tc, int dr, int dc, int size) {
    if (size == 1) return;
    int t = ++count;
    int s = size / 2;
    if (dr < tr + s && dc < tc + s)
        cover(tr, tc, dr, dc, s);
    else {
        board[tr + s - 1][tc + s - 1] = t;
        cover(tr, tc, tr + s - 1, tc + s - 1, s);
    }
    if (dr < tr + s && dc >= tc + s)
        cover(tr, tc + s, dr, dc, s);
    else {
        board[tr + s - 1][tc + s] = t;
        cover(tr, tc + s, tr + s - 1, tc + s, s);
    }
    if (dr >= tr + s && dc < tc + s)
        cover(tr + s, tc, dr, dc, s);
    else {
        board[tr + s][tc + s - 1] = t;
        cover(tr + s, tc, tr + s, tc + s - 1, s);
    }
    if (dr >= tr + s && dc >= tc + s)
        cover(tr + s, tc + s, dr, dc, s);
    else {
        board[tr + s][tc + s] = t;
        cover(tr + s, tc + s, tr + s, tc + s, s);
    }
}
`,
    main: C_MAIN("cover(0, 0, row, col, side)"),
  },
  "four cases": {
    language: "cpp",
    head: C_HEAD,
    body: `void lay(int a, int b, int c, int d, int e, int f) {
    count++;
    board[a][b] = count;
    board[c][d] = count;
    board[e][f] = count;
}
void cover(int x, int y, int n, int hx, int hy) {
    if (n == 1) return;
    int h = n / 2;
    int mx = x + h;
    int my = y + h;
    if (hx < mx && hy < my) {
        lay(mx - 1, my, mx, my - 1, mx, my);
        cover(x, y, h, hx, hy);
        cover(x, my, h, mx - 1, my);
        cover(mx, y, h, mx, my - 1);
        cover(mx, my, h, mx, my);
    } else if (hx < mx) {
        lay(mx - 1, my - 1, mx, my - 1, mx, my);
        cover(x, y, h, mx - 1, my - 1);
        cover(x, my, h, hx, hy);
        cover(mx, y, h, mx, my - 1);
        cover(mx, my, h, mx, my);
    } else if (hy < my) {
        lay(mx - 1, my - 1, mx - 1, my, mx, my);
        cover(x, y, h, mx - 1, my - 1);
        cover(x, my, h, mx - 1, my);
        cover(mx, y, h, hx, hy);
        cover(mx, my, h, mx, my);
    } else {
        lay(mx - 1, my - 1, mx - 1, my, mx, my - 1);
        cover(x, y, h, mx - 1, my - 1);
        cover(x, my, h, mx - 1, my);
        cover(mx, y, h, mx, my - 1);
        cover(mx, my, h, hx, hy);
    }
}
`,
    main: C_MAIN("cover(0, 0, side, row, col)"),
  },
  loop: {
    language: "python",
    head: "",
    body: `def cover(top, left, size, row, col):
    global count
    if size == 1:
        return
    half = size // 2
    count += 1
    t = count
    for i, j in [(0, 0), (0, 1), (1, 0), (1, 1)]:
        r = top + i * half
        c = left + j * half
        if r <= row < r + half and c <= col < c + half:
            y, x = row, col
        else:
            y, x = top + half - 1 + i, left + half - 1 + j
            board[y][x] = t
        cover(r, c, half, y, x)
`,
    main: PYTHON_MAIN("cover(0, 0, side, row, col)"),
  },
  bounds: {
    language: "python",
    head: "",
    body: `def cover(r1, r2, c1, c2, hr, hc):
    global count
    if r1 == r2:
        return
    mr = (r1 + r2) // 2
    mc = (c1 + c2) // 2
    holes = [(mr, mc), (mr, mc + 1), (mr + 1, mc), (mr + 1, mc + 1)]
    own = (2 if hr > mr else 0) + (1 if hc > mc else 0)
    count += 1
    for q in range(4):
        if q != own:
            board[holes[q][0]][holes[q][1]] = count
    holes[own] = (hr, hc)
    cover(r1, mr, c1, mc, holes[0][0], holes[0][1])
    cover(r1, mr, mc + 1, c2, holes[1][0], holes[1][1])
    cover(mr + 1, r2, c1, mc, holes[2][0], holes[2][1])
    cover(mr + 1, r2, mc + 1, c2, holes[3][0], holes[3][1])
`,
    main: PYTHON_MAIN("cover(0, side - 1, 0, side - 1, row, col)"),
  },
  search: {
    language: "java",
    head: JAVA_HEAD,
    body: `    static void cover(int n, int x, int y) {
        if (n == 2) {
            count++;
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    if (board[x + i][y + j] == 0) board[x + i][y + j] = count;
            return;
        }
        int r = 0, c = 0;
        for (int i = x; i < x + n; i++)
            for (int j = y; j < y + n; j++)
                if (board[i][j] != 0) { r = i; c = j; }
        int h = n / 2;
        count++;
        if (r >= x + h || c >= y + h) board[x + h - 1][y + h - 1] = count;
        if (r >= x + h || c < y + h) board[x + h - 1][y + h] = count;
        if (r < x + h || c >= y + h) board[x + h][y + h - 1] = count;
        if (r < x + h || c < y + h) board[x + h][y + h] = count;
        cover(h, x, y);
        cover(h, x, y + h);
        cover(h, x + h, y);
        cover(h, x + h, y + h);
    }
`,
    main: JAVA_MAIN("board[row][col] = -1;\n        cover(side, 0, 0)"),
  },
  tables: {
    language: "javascript",
    head: "let count = 0;\n",
    body: `const DOWN = [0, 0, 1, 1];
const ACROSS = [0, 1, 0, 1];
function holds(row, col, top, left, size) {
  return row >= top && row < top + size && col >= left && col < left + size;
}
function cover(top, left, size, row, col) {
  if (size === 1) return;
  const half = size / 2;
  const t = ++count;
  for (let q = 0; q < 4; q++) {
    const r = top + DOWN[q] * half;
    const c = left + ACROSS[q] * half;
    if (holds(row, col, r, c, half)) {
      cover(r, c, half, row, col);
      continue;
    }
    const y = top + half - 1 + DOWN[q];
    const x = left + half - 1 + ACROSS[q];
    board[y][x] = t;
    cover(r, c, half, y, x);
  }
}
`,
    main: JAVASCRIPT_MAIN("cover(0, 0, side, row, col)"),
  },
};

export const sourceOf = ({ head, body, main }) => head + body + main;

const TWINS = "tr tc,dr dc,s size,x y,hx hy,mx my,h n,top left,row col,half size,r c,i j,mr mc,hr hc,r1 c1,r2 c2"
  .split(",")
  .map((pair) => pair.split(" "));
const SLIPS = [
  [/ < /gu, " <= "],
  [/ <= /gu, " < "],
  [/ >= /gu, " > "],
  [/ > /gu, " >= "],
  [/ >= /gu, " < "],
  [/ && /gu, " || "],
  [/ and /gu, " or "],
  [/ \|\| /gu, " && "],
  [/ [-+] 1\b/gu, ""],
  [/ - 1\b/gu, " + 1"],
  [/ \+ /gu, " - "],
  [/ \+ (?:s|h|half)\b/gu, ""],
  [/\b(?:tr|tc|top|left|x|y) \+ /gu, ""],
  [/(?<=[(,] ?)(\w+), (\w+)(?=[,)])/gu, "$2, $1"],
  [/ \/\/ /gu, " / "],
  [/(?<=== )1/gu, "2"],
  [/^ *(?:global count|count\+\+;|count \+= 1|continue;)$/gu, ""],
  [/^ *(?:board\[.*= (?:t|count)|cover\(.*\));$/gu, ""],
  ...TWINS.flatMap(([a, b]) => [
    [new RegExp(`(?<!int |const |let )\\b${a}\\b(?! =)`, "gu"), b],
    [new RegExp(`(?<!int |const |let )\\b${b}\\b(?! =)`, "gu"), a],
  ]),
];

/** Every text that one slip makes of a line, by the kind of slip. */
function spoilt(line, body) {
  if (/^\s*(?:def|void|static|function) /u.test(line)) return [];
  const isKnown = (text) =>
    (text.match(/[a-z]\w*/gu) ?? []).every((name) => new RegExp(`\\b${name}\\b`, "u").test(body));
  return SLIPS.map(([pattern, by]) =>
    [...line.matchAll(pattern)]
      .map(
        (found) =>
          line.slice(0, found.index) +
          by.replaceAll(/\$(\d)/gu, (_, at) => found[at]) +
          line.slice(found.index + found[0].length),
      )
      .filter((text) => text !== line && isKnown(text)),
  ).filter(({ length }) => length > 0);
}

/** The source with slips on so many lines, and those lines. Some slips do no harm, and some do not compile. */
export function plant(program, count, seed) {
  let state = seed * 7919 + count;
  const pick = (all) => {
    state = (state * 48_271) % 2_147_483_647;
    return all[(state >> 4) % all.length];
  };
  const lines = program.body.split("\n");
  // The only statement of a branch cannot be left out.
  const choices = lines
    .flatMap((line, at) => spoilt(line, program.body).map((texts) => ({ at, texts })))
    .filter(({ at, texts }) => texts[0] !== "" || !lines[at - 1].endsWith(")"));
  const changed = new Set();
  while (changed.size < count) {
    const { at, texts } = pick(choices.filter((each) => !changed.has(each.at)));
    lines[at] = pick(texts);
    changed.add(at);
  }
  const first = program.head.split("\n").length;
  return { source: sourceOf({ ...program, body: lines.join("\n") }), lines: Array.from(changed, (at) => at + first) };
}
