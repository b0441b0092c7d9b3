// Makes programs at random, from a seed: expressions over all the primitive types, flow of control, formats and hash tables.
const VARIABLES = { byte: "b", short: "s", char: "c", int: "i", long: "l", float: "f", double: "d" };
const TYPES = Object.keys(VARIABLES);
const WHOLE = TYPES.slice(0, 5);
const LITERALS = {
  byte: ["(byte) 7", "(byte) -128"],
  short: ["(short) 300", "(short) -2"],
  char: ["'a'", "'0'"],
  int: ["1", "3", "33", "-7", "2147483647", "0xFFFF0000", "017"],
  long: ["5L", "4000000000L", "-9223372036854775808L"],
  float: ["0.1f", "2.5f"],
  double: ["0.5", "-2.675", "1e-4", "1234.5678"],
};
const WHOLE_FORMATS = ["%d", "%5d", "%-6d|", "%07d", "%+d", "%,d", "%x", "%8X", "%s"];
const REAL_FORMATS = ["%f", "%.0f", "%.2f", "%10.3f", "%-9.1f|", "%08.2f", "%,.1f", "%e", "%.2e", "%s"];

export function generated(seed) {
  let state = seed;
  const below = (count) =>
    Math.floor(((state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32) * count);
  const pick = (choices) => choices[below(choices.length)];
  const either = (...makers) => pick(makers)();

  const test = (depth) =>
    either(
      () => `${number(TYPES, depth)} ${pick(["<", "<=", "==", "!=", ">"])} ${number(TYPES, depth)}`,
      () => `(i > ${number(WHOLE, depth)} ${pick(["&&", "||", "^", "&"])} !(d < ${number(TYPES, depth)}))`,
    );
  function number(types, depth) {
    if (depth === 0)
      return either(
        () => VARIABLES[pick(types)],
        () => pick(LITERALS[pick(types)]),
      );
    const inner = (among = types) => number(among, depth - 1);
    return either(
      () => `(${inner()} ${pick(["+", "-", "*", "/", "%"])} ${inner()})`,
      () => `(${inner(WHOLE)} ${pick(["<<", ">>", ">>>", "&", "|", "^"])} ${inner(WHOLE)})`,
      () => `((${pick(types)}) (${inner(TYPES)}))`,
      () => `(- ${inner()})`,
      () => `(${VARIABLES[pick(types)]}${pick(["++", "--"])})`,
      () => `(${test(depth - 1)} ? ${VARIABLES[pick(types)]} : ${VARIABLES[pick(types)]})`,
      () => `Math.${pick(["min", "max"])}(${inner()}, ${inner()})`,
    );
  }
  // Real numbers are kept small, since versions of Java print vast ones in different ways.
  const real = () => `(${number(TYPES, 2)} % 1000 + 0.125)`;
  const statement = (depth) =>
    either(
      () => `${VARIABLES[pick(TYPES)]} ${pick(["+=", "-=", "*=", "/="])} ${number(TYPES, 2)};`,
      () => `${VARIABLES[pick(WHOLE)]} ${pick(["<<=", ">>>=", "^=", "%="])} ${number(WHOLE, 1)};`,
      () => `System.out.println(${number(WHOLE, 3)} + 0);`,
      () => `System.out.println(kind(${number(TYPES, 2)}) + ${real()} + b + s + i + l);`,
      () => `System.out.printf("${pick(WHOLE_FORMATS)} ${pick(REAL_FORMATS)}%n", ${number(WHOLE, 2)} + 0, ${real()});`,
      () =>
        `map.${pick(["put(KEY, i)", "remove(KEY)", "merge(KEY, 1, Integer::sum)"]).replace("KEY", pick([`"k" + b`, number(WHOLE, 1) + " + 0"]))};`,
      () => (depth === 0 ? "i++;" : `if (${test(1)}) { ${statement(depth - 1)} } else { ${statement(depth - 1)} }`),
      () =>
        depth === 0
          ? "c++;"
          : `turn${depth}: for (int k${depth} = 0; k${depth} < 4; k${depth}++) switch (i++ & 3) {
              case 0: ${statement(depth - 1)} case 1: if (${test(0)}) continue turn${depth}; break;
              default: ${statement(depth - 1)} if (${test(0)}) break turn${depth}; }`,
    );
  const lines = Array.from(
    { length: 70 },
    () => `try { ${statement(2)} } catch (ArithmeticException e) { System.out.println(e); }`,
  );
  return `public class Main {
  ${TYPES.map((type) => `static String kind(${type} x) { return "${type}"; }`).join("\n")}
  public static void main(String[] args) {
    byte b = 100; short s = -3000; char c = 'x'; int i = ${seed % 1000}; long l = 1L << 40; float f = 1.5f; double d = -0.25;
    java.util.Map<Object, Integer> map = new java.util.HashMap<>();
    ${lines.join("\n")}
    System.out.println(map);
  }
}`;
}
