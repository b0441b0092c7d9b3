import type { Node } from "web-tree-sitter";
import type { LanguageEntry } from "../language-entry.js";
/** Translates Java: here its classes, with their fields and methods. */
import { blockOf, constant, declaring, named, storing, unknown } from "../nodes.js";
import { ANY } from "../program.js";
import type { Definition, Expression, Program, RecordType, Statement, Variable } from "../program.js";
import { Untranslatable, fieldOf, orUnmodelled, partsOf, spanOf } from "../syntax.js";
import { JAVA_OPERATORS } from "./expressions.js";
import type { JavaTranslator } from "./expressions.js";
import { constantsOf, isPlainEnum, membersOf, staticName } from "./names.js";
import { javaTranslator, variableOf } from "./statements.js";
import { JavaTypes, classAround, isStatic, parametersOf, textIn } from "./types.js";

/** The field that tells an enum's constants apart, since objects are compared by their fields. */
const ORDINAL = "place in enum";

/** A field whose first value has no translation is unknown. */
function fieldVariable(node: Node, translator: JavaTranslator): Variable {
  try {
    return variableOf(node, translator);
  } catch (error) {
    if (!(error instanceof Untranslatable)) throw error;
    return { name: textIn(node, "name"), type: ANY, value: unknown([], error.at), at: spanOf(node) };
  }
}

const declaratorsOf = (type: Node, areStatic: boolean): Node[] =>
  membersOf(type)
    .filter((member) => isStatic(member) === areStatic)
    .flatMap((member) => member.childrenForFieldName("declarator"));

function parameterVariables(node: Node, translator: JavaTranslator): Variable[] {
  return parametersOf(node).map((each) => {
    const own = each.type === "spread_parameter" ? (partsOf(each).at(-1) ?? each) : each;
    return { ...variableOf(own, translator), at: spanOf(own.childForFieldName("name") ?? own) };
  });
}

function method(node: Node, translator: JavaTranslator): Definition[] {
  const { types, statements } = translator;
  const code = node.childForFieldName("body");
  const type = classAround(node);
  const isMethod = node.type === "method_declaration";
  if (code === null) return [];
  return [
    {
      name: isMethod ? types.nameOfMethod(node) : "new",
      owner: type && textIn(type, "name"),
      parameters: parameterVariables(node, translator),
      returns: types.translated(types.declaredType(node)),
      body: statements(partsOf(code)),
      at: spanOf(node),
    },
  ];
}

/** The constructor that a record has without writing it, or writes without parameters. */
function recordMaker(type: Node, translator: JavaTranslator): Definition[] {
  const members = membersOf(type);
  const parameters = parameterVariables(type, translator);
  const written = members.filter((each) => each.type.endsWith("constructor_declaration"));
  if (written.length === 0 || written.some((each) => parametersOf(each).length === parameters.length)) return [];
  const compact = written.find((each) => each.type.startsWith("compact"));
  const body = [
    ...translator.statements(partsOf(compact?.childForFieldName("body"))),
    ...parameters.map(({ name, at }) =>
      storing({ kind: "field", target: named("this", at), name, at }, named(name, at), at),
    ),
  ];
  const at = spanOf(compact ?? fieldOf(type, "parameters"));
  return [{ name: "new", owner: textIn(type, "name"), parameters, returns: ANY, body, at }];
}

function recordOf(type: Node, translator: JavaTranslator): RecordType {
  const declarators = translator.types
    .lineOf(type)
    .toReversed()
    .flatMap((each) => declaratorsOf(each, false));
  return {
    name: textIn(type, "name"),
    fields: [...parameterVariables(type, translator), ...declarators.map((each) => fieldVariable(each, translator))],
  };
}

function enumObjects(type: Node, { expression }: JavaTranslator): Statement[] {
  const name = textIn(type, "name");
  return constantsOf(type).flatMap((each, index) =>
    orUnmodelled(() => {
      const at = spanOf(each);
      const args = partsOf(each.childForFieldName("arguments")).map(expression);
      if (each.childForFieldName("body")) throw new Untranslatable(at);
      const result = named("constant", at);
      const body = [
        declaring("constant", at, { kind: "new", type: { kind: "record", name }, args, at }),
        storing({ kind: "field", target: result, name: ORDINAL, at }, constant(index, at), at),
      ];
      const value: Expression = { kind: "sequence", body, result, at };
      return [declaring(`${name}.${textIn(each, "name")}`, at, value)];
    }),
  );
}

function staticsOf(type: Node, translator: JavaTranslator): Statement[] {
  const { types, statements } = translator;
  const variables = declaratorsOf(type, true).map((each): Statement => {
    const variable = fieldVariable(each, translator);
    return { kind: "declare", ...variable, name: staticName(types, variable.name, textIn(type, "name")) };
  });
  const blocks = membersOf(type)
    .filter((each) => each.type === "static_initializer" || each.type === "block")
    .map((each) => blockOf(statements(partsOf(each)), spanOf(each)));
  return [...(isPlainEnum(type) ? [] : enumObjects(type, translator)), ...variables, ...blocks];
}

function translateJava(root: Node, source: string): Program {
  const translator = javaTranslator(new JavaTypes(root));
  const classes = [...translator.types.classes.values()];
  const records = classes.map((each) => recordOf(each, translator));
  const coordinates = ["x", "y"].map((name): Variable => ({ name, type: { kind: "int" }, at: spanOf(root) }));
  if (!translator.types.classes.has("Point") && /\bPoint\b/u.test(source))
    records.push({ name: "Point", fields: coordinates });
  const loose = partsOf(root).filter(({ type }) => !/^(?:package|import|method)_declaration$/u.test(type));
  return {
    source,
    rules: { indexesFromEnd: false, isLenient: false, emptyIsFalse: false },
    body: [...classes.flatMap((each) => staticsOf(each, translator)), ...translator.statements(loose)],
    functions: [
      ...root
        .descendantsOfType(["method_declaration", "constructor_declaration"])
        .flatMap((each) => method(each, translator)),
      ...classes.filter(({ type }) => type === "record_declaration").flatMap((each) => recordMaker(each, translator)),
    ],
    records,
  };
}

export const JAVA: LanguageEntry = {
  signs:
    /\b(?:public|private|protected) +(?:static|class|void|int|final)\b|\bSystem\.(?:out|in)\b|^import +javax?\.|^package +[\w.]+;|\b(?:int|char|String) ?(?:\[\])+|\bnew +int ?\[[^\]\n]*\] ?\[|\bboolean\b/gmu,
  grammar: () => import("tree-sitter-java/tree-sitter-java.wasm?packed"),
  translate: translateJava,
  operators: JAVA_OPERATORS,
};
