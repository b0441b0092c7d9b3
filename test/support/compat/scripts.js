// Finds, by name alone, what a built script uses and the oldest supported browsers lack. It sees dependencies too.
import { Visitor, parseSync } from "rolldown/utils";
import { MDN, isLacking, lackingNames, partsOf } from "./features.js";
import { lackingFunctions, lackingPseudos } from "./styles.js";

const OWNERS = { ...MDN.api, ...MDN.javascript.builtins };
const USUAL =
  /^(?:Abort|Blob|Canvas|CharacterData|Clipboard$|Document$|Element$|Event|File$|HTML|Navigator$|Node$|Range|Response|Selection|URL|Window$)/u;
const membersOf = (owners) => Object.values(owners).flatMap(partsOf);
const usualMembers = [
  ...membersOf(MDN.javascript.builtins),
  ...membersOf(Object.entries(MDN.api).flatMap(([name, owner]) => (USUAL.test(name) ? [owner] : []))),
];
const anywhere = lackingNames([...membersOf(OWNERS), ...membersOf(MDN.webassembly.api)]);
const METHODS = new Set(usualMembers.map(([name]) => name).filter((name) => anywhere.has(name)));
// Other new attributes are mere hints, or have names that any object may use.
const ATTRIBUTES = new Set(["popover", "popovertarget", "commandfor", "closedby"]);

export function lackingInScript(code) {
  const found = new Set();
  const called = new Set();
  const own = new Set();
  const define = ({ key }) => own.add(key.name);
  const inText = (text) => {
    // This is how `CSS.supports` is asked.
    if (text.startsWith("selector(")) return;
    for (const name of lackingFunctions(text)) if (name.includes("-")) found.add(`${name}()`);
    for (const name of lackingPseudos(text)) if (text.includes(`:${name}(`)) found.add(`:${name}`);
  };
  new Visitor({
    MethodDefinition: define,
    PropertyDefinition: define,
    Property(node) {
      define(node);
      if (ATTRIBUTES.has(node.key.name?.toLowerCase())) found.add(node.key.name);
    },
    AssignmentExpression: ({ left }) => own.add(left.property?.name),
    NewExpression: ({ callee }) => isLacking(OWNERS[callee.name]) && found.add(callee.name),
    CallExpression({ callee }) {
      if (isLacking(MDN.api.Window[callee.name])) found.add(callee.name);
      if (METHODS.has(callee.property?.name)) called.add(callee.property.name);
    },
    MemberExpression({ object, property: { name }, computed }) {
      const owner = OWNERS[object.name];
      if (!computed && [owner, owner?.[name], owner?.[`${name}_static`]].some(isLacking))
        found.add(`${object.name}.${name}`);
    },
    Literal: ({ value }) => typeof value === "string" && inText(value),
    TemplateElement: ({ value }) => inText(value.raw),
  }).visit(parseSync("script.js", code).program);
  return [...found, ...[...called].filter((name) => !own.has(name)).map((name) => `.${name}()`)];
}
