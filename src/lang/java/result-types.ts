/** The static types of what the library gives, where we are sure of them. */
import { LISTS, UNKNOWN, arrayOf, itemTypeOf, plain, promoted, unboxed } from "./types.js";
import type { JavaType } from "./types.js";

const tableOf = (names: Readonly<Record<string, string>>): ReadonlyMap<string, JavaType> =>
  new Map(
    Object.entries(names).flatMap(([type, list]) =>
      list
        .split(/\s+/u)
        .map((name) => [name, type.endsWith("[]") ? arrayOf(plain(type.slice(0, -2))) : plain(type)] as const),
    ),
  );

const STATICS = tableOf({
  double: `Math.pow Math.sqrt Math.cbrt Math.log Math.log10 Math.exp Math.floor Math.ceil Math.rint Math.random Math.sin Math.cos
    Math.tan Math.hypot Math.PI Math.E Double.parseDouble Double.MAX_VALUE Double.POSITIVE_INFINITY`,
  int: `Integer.parseInt Integer.MAX_VALUE Integer.MIN_VALUE Integer.bitCount Integer.compare Integer.highestOneBit
    Integer.numberOfTrailingZeros Integer.numberOfLeadingZeros Character.getNumericValue`,
  long: "Long.parseLong Long.MAX_VALUE Long.MIN_VALUE System.currentTimeMillis System.nanoTime",
  String: "String.valueOf String.format String.join Integer.toString Arrays.toString JOptionPane.showInputDialog",
  Integer: "Integer.valueOf",
  Long: "Long.valueOf",
  Double: "Double.valueOf",
  PrintStream: "System.out System.err",
});

const HAVE_USUAL_METHODS =
  /^(?:String|StringBuilder|Scanner|BufferedReader|StringTokenizer|Random|Point|Integer|Long|Double|\w*(?:Map|Set))$/u;
const METHODS = tableOf({
  int: "length size indexOf lastIndexOf nextInt compareTo intValue countTokens hashCode",
  long: "nextLong longValue",
  double: "nextDouble getX getY distance doubleValue",
  boolean: "equals isEmpty contains containsKey hasNext hasNextInt startsWith endsWith",
  char: "charAt",
  String: "toString substring trim toUpperCase toLowerCase next nextLine readLine nextToken",
  "String[]": "split",
  "char[]": "toCharArray",
});

export function staticResult(path: string, args: readonly JavaType[]): JavaType {
  if (
    /^Math\.(?:abs|min|max|floorMod|floorDiv)$/u.test(path) &&
    !(path.endsWith("Mod") && promoted(...args).name === "long")
  )
    return promoted(...args);
  if (path === "Math.round" && promoted(...args).name !== "")
    return plain(unboxed(args[0]) === "double" ? "long" : "int");
  return path.startsWith("Arrays.copyOf") ? (args.at(0) ?? UNKNOWN) : (STATICS.get(path) ?? UNKNOWN);
}

export function methodResult(target: JavaType, name: string): JavaType {
  const [key = UNKNOWN, value = UNKNOWN] = target.of;
  if (target.name === "[]") return name === "clone" ? target : UNKNOWN;
  const holdsItems = LISTS.has(target.name) || target.name === "Iterator";
  if (holdsItems && /^(?:get|pop|peek|poll|next)(?:First|Last)?$/u.test(name)) return itemTypeOf(target);
  if (target.name.endsWith("Map") && (name === "get" || name === "getOrDefault")) return value;
  if (target.name.endsWith("Map") && name === "entrySet") return plain("Set", plain("Entry", key, value));
  if (target.name.endsWith("Map") && name === "keySet") return plain("Set", key);
  if (target.name === "Entry") return name === "getKey" ? key : name === "getValue" ? value : UNKNOWN;
  return LISTS.has(target.name) || HAVE_USUAL_METHODS.test(target.name) ? (METHODS.get(name) ?? UNKNOWN) : UNKNOWN;
}
