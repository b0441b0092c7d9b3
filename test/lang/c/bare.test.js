// A function without a program is called with plain values, and what it writes is heard.
import { expect, test } from "vitest";
import { parserFor } from "../../../src/lang/parse.ts";
import { Interpreter } from "../../../src/lang/run/interpreter.ts";
import { List } from "../../../src/lang/run/values.ts";

test.each([
  ["void mark(int b[][8], int r) { b[r][1] = ++tile; }"],
  ["void mark(int **b, int r) { *(*(b + r) + 1) = ++tile; }"],
  ["void mark(std::vector<std::vector<int>> &b, size_t r) { b.at(r).at(b.size() - 1) = ++tile; }"],
  ["class Tiler { int tile; void mark(int (&b)[2][2], int r) { b[r][1] = ++this->tile; } };"],
  ["template <int N> void mark(int (&b)[N][N], int r) { b[r][N - 1] = ++tile; }"],
])("%s", async (source) => {
  const { program, rules } = (await parserFor("cpp"))(source);
  const interpreter = new Interpreter(program, rules);
  const { machine } = interpreter;
  const [definition] = program.functions;
  const board = new List([new List([0, 0]), new List([0, 0])]);
  const heard = [];
  machine.reset({ steps: 1000 });
  machine.supply = () => new List([4]);
  machine.onWrite = (list, index, value) => list === board.items[1] && heard.push([index, value]);
  interpreter.functionOf(definition)([board, 1], definition.at, machine.globals);
  expect({ start: program.start, heard }).toEqual({ start: undefined, heard: [[1, 5]] });
});
