import { expect, test } from "vitest";
import { interpreted } from "../oracle.js";

const run = (statements) =>
  interpreted(
    "java",
    `import java.util.*; class Main { static void down() { down(); } Main next = new Main();
    public static void main(String[] args) { ${statements} } }`,
    { steps: 300_000, input: "1 2" },
  );

test.each([
  ["steps", "while (true) {}"],
  ["steps", "for (;;) try { throw new Error(); } catch (Error e) {}"],
  ["depth", "down();"],
  ["depth", "new Main();"],
  ["depth", "List<Object> a = new ArrayList<>(); a.add(List.of(a)); a.hashCode();"],
  ["steps", 'String s = "x"; for (;;) s += s;'],
  ["steps", 'StringBuilder s = new StringBuilder("x"); for (;;) s.append(s);'],
  ["memory", '"x".repeat(2000000000);'],
  ["memory", "int[] a = new int[2000000000]; a[1999999999] = 1;"],
  ["memory", "Collections.nCopies(2000000000, 1);"],
  ["steps", "List<Integer> a = new ArrayList<>(List.of(1)); for (;;) a.addAll(a);"],
  ["steps", "Set<Long> a = new HashSet<>(); for (long i = 0; ; i++) a.add(i << 32 | i);"],
  ["steps", '"a".repeat(99).matches("a*a*a*a*a*a*a*a*b");'],
])("a runaway program ends for want of %s: %s", async (ending, statements) => {
  expect(await run(statements)).toMatchObject({ ending });
});

test.each([
  "System.out.println(new int[1]);",
  "System.out.println(new Object());",
  "System.out.println(Set.of(1, 2));",
  'String a = "a"; System.out.println(a + "b" == "ab");',
  "Integer a = 1000, b = 1000; System.out.println(a == b);",
  'try { "".charAt(1); } catch (Exception e) { System.out.println(e.getMessage()); }',
  "new Scanner(System.in).nextInt(); System.out.println(new Scanner(System.in).nextInt());",
  'new Scanner(new java.io.File("board.txt"));',
  "Missing.cover(1);",
  "new Box().print();",
  '"text".constructor();',
])("what we cannot be sure of is unmodelled: %s", async (statements) => {
  expect(await run(statements)).toMatchObject({ ending: "unmodelled", output: "", faults: [] });
});
