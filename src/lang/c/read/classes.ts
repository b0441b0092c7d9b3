/** Reads structs, classes and enums. */
import { binary, constant, unknown } from "../../nodes.js";
import type { Expression, Type } from "../../program.js";
import { FOREIGN, INT, nameOfType, recordType } from "../types.js";
import type { Class, Context } from "./context.js";
import { declaration, nameType, readPending } from "./declarations.js";
import { expression } from "./expressions.js";
import { detached, namedType, pathAt, specifiers } from "./specifiers.js";
import { isWord, wordsIn } from "./tokens.js";

const ACCESS = wordsIn("public private protected virtual");

function enumeration(context: Context): Type {
  const isScoped = context.accept("class") || context.accept("struct");
  const name = isWord(context.peek()) ? context.word() : "";
  const type = { ...(context.accept(":") ? specifiers(context).type : INT) };
  if (!context.accept("{")) return type;
  context.enums.add(type);
  if (context.isCpp) nameType(context, name, type);
  let from: Expression | undefined;
  let count = 0;
  context.listUpTo("}", () => {
    const at = context.spanAt();
    const own = context.word();
    if (context.accept("=")) {
      const given = detached(context, expression(context));
      from = given.kind === "constant" ? constant(Number(given.value), at) : given;
      count = 0;
    }
    const value =
      from === undefined ? constant(count, at) : count === 0 ? from : binary("+", from, constant(count, at), at);
    count++;
    context.blocks[0].set(`${name}::${own}`, { kind: "enumerator", value });
    if (!isScoped)
      (context.isInFunction || context.owner ? context.block : context.blocks[0]).set(own, {
        kind: "enumerator",
        value,
      });
  });
  return type;
}

function members(context: Context, owner: Class): void {
  context.expect("{");
  context.blocks.push(owner.members);
  try {
    while (!context.accept("}")) {
      if (context.peek() === "") context.stumble("}");
      if (context.peek(1) === ":" && ACCESS.has(context.peek())) context.position += 2;
      else for (const { at } of context.orSkipped(() => declaration(context))) spoil(owner.fields, at);
    }
  } finally {
    context.blocks.pop();
  }
}

/** Gives a class a field that cannot be made, so that to make one of its objects is `unmodelled`. */
export function spoil(fields: Class["fields"], at: Expression["at"]): void {
  fields.push({ name: "not modelled", type: INT, value: unknown(at), at });
}

function record(context: Context, isUnion: boolean): Type {
  const start = context.position;
  const tag = isWord(context.peek()) ? context.word() : undefined;
  context.accept("final");
  const isDefined = context.peek() === "{" || context.peek() === ":";
  const alias = context.textAt(context.after(context.position));
  const name = tag ?? (isWord(alias) && !context.classes.has(alias) ? alias : `struct ${start}`);
  const type = isUnion ? FOREIGN : recordType(name);
  if (context.isCpp && tag !== undefined && (isDefined || !context.find(tag))) nameType(context, tag, type);
  const known = context.classes.get(name);
  if (!isDefined && (known || context.peek() !== ";")) return type;
  if (known !== undefined && known.members.size + known.methods.size > 0) context.giveUp(context.since(start));
  const placeholders = context.owner ? [] : context.placeholders;
  const owner: Class = known ?? { name, bases: [], fields: [], members: new Map(), methods: new Map(), placeholders };
  context.classes.set(name, owner);
  if (!isDefined) return type;
  for (let hasMore = context.accept(":"); hasMore; hasMore = context.accept(",")) {
    while (ACCESS.has(context.peek())) context.next();
    const base = nameOfType(namedType(context, pathAt(context)));
    if (context.lineage(base).includes(owner)) context.stumble();
    owner.bases.push(base);
  }
  const { isInFunction } = context;
  const around = context.owner;
  context.isInFunction = false;
  try {
    context.within(owner, () => members(context, owner));
  } finally {
    context.isInFunction = isInFunction;
  }
  const inherited = owner.bases.flatMap((base) => context.lineage(base)).flatMap(({ fields }) => fields);
  // An object has one field of each name.
  if (new Set([...inherited, ...owner.fields].map((field) => field.name)).size < inherited.length + owner.fields.length)
    spoil(owner.fields, context.spanAt(start));
  for (const [own, meaning] of around?.members ?? [])
    if (!owner.members.has(own) && (meaning.kind !== "variable" || meaning.name !== own))
      owner.members.set(own, meaning);
  if (isInFunction) readPending(context);
  return type;
}

export function definedType(context: Context): Type {
  const keyword = context.next();
  return keyword === "enum" ? enumeration(context) : record(context, keyword === "union");
}
