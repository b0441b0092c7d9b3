/** Makes a Python source ready to run, with no windows. */
import path from "node:path";
import { sourceKindOf } from "../../../lang/file-names.js";
import { onPath } from "../processes.js";
import type { Made, SourceFile, Workshop } from "./workshop.js";

const SHIMS = "tromino-shims";
const DRAWING = /^[ \t]*(?:import|from)[ \t]+(?:[\w. ]+,[ \t]*)*(matplotlib|pylab|seaborn|turtle)\b/gmu;
const CODING = /^([ \t]*#.*coding[:=][ \t]*)[-\w.]+/mu;
const WHERE = [
  "-I",
  "-X",
  "utf8",
  "-W",
  "ignore",
  "-c",
  "import sys; assert sys.version_info[0] == 3; print(sys.executable)",
];

/** Its arguments are the source, and the modules that we supply. */
const CHECK = `import ast, importlib.util, sys, traceback
file, *supplied = sys.argv[1:]
try: text = open(file, "rb").read(); compile(text, file, "exec")
except Exception as error: sys.exit("".join(traceback.format_exception_only(type(error), error)))
for node in ast.parse(text).body:
    names = [each.name for each in node.names] if isinstance(node, ast.Import) else [getattr(node, "module", None) or "sys"]
    for name in (name.split(".")[0] for name in names):
        if name not in supplied and importlib.util.find_spec(name) is None: sys.exit("No module named '%s'" % name)`;

/** A library that takes any call and draws nothing. The real one waits at a window, and takes a second to load. */
const NO_DRAWING = `import sys
from importlib.machinery import ModuleSpec
class Nothing:
    __path__ = __all__ = []
    def same(self, *args, **named): return self
    __call__ = __getitem__ = __setitem__ = __enter__ = __add__ = __sub__ = __mul__ = __truediv__ = same
    def __getattr__(self, name):
        if name.startswith("__"): raise AttributeError(name)
        return self
    def __exit__(self, *args): pass
    def __iter__(self): return iter((self, self))
class Finder:
    def find_spec(self, name, *rest): return ModuleSpec(name, self) if name.startswith(__name__ + ".") else None
    def create_module(self, spec): return Nothing()
    def exec_module(self, module): pass
sys.meta_path.insert(0, Finder())
__path__ = []
__getattr__ = Nothing().__getattr__
`;

/** A launcher or a version manager would take longer to start than the program, and cannot work in a sandbox. */
async function findPython(workshop: Workshop): Promise<string | undefined> {
  const names = process.platform === "win32" ? ["py", "python", "python3"] : ["python3", "python"];
  for (const launcher of names.flatMap(onPath)) {
    const { ok, said } = await workshop.ask(launcher, WHERE);
    const real = said.trim();
    const tool = path.isAbsolute(real) && !real.includes("\n") ? real : launcher;
    if (ok && (await workshop.find([tool], WHERE)) !== undefined) return tool;
  }
  return undefined;
}

export async function buildPython(
  source: SourceFile,
  beside: readonly SourceFile[],
  workshop: Workshop,
): Promise<Made> {
  const program = await findPython(workshop);
  if (program === undefined) return { missing: "python3" };
  const modules = [...beside.filter(({ name }) => sourceKindOf(name) === "python"), source];
  for (const { name, text } of modules) workshop.write(name, text.replace(CODING, "$1utf-8"));

  const drawing = new Set(modules.flatMap(({ text }) => Array.from(text.matchAll(DRAWING), (match) => match[1])));
  const { ok, said } = await workshop.check(program, [
    "-X",
    "utf8",
    "-W",
    "ignore",
    "-c",
    CHECK,
    source.name,
    ...drawing,
  ]);
  const lacks = said.includes("in call to 'print'") ? "Python 2" : /^No module named '(.+)'/u.exec(said)?.[1];
  if (!ok) return { error: said.trim(), lacks };
  for (const name of drawing) workshop.write(`${SHIMS}/${name}.py`, NO_DRAWING);
  const inherited = workshop.sandbox === undefined ? process.env["PYTHONPATH"] : undefined;
  const paths = [path.join(workshop.folder, SHIMS), inherited].filter(Boolean);
  return {
    launch: {
      program,
      args: ["-X", "utf8", "--", source.name],
      env: { PYTHONPATH: paths.join(path.delimiter), DISPLAY: "" },
    },
    forgiven: Array.from(drawing, (text) => ({ code: "drawing", text })),
  };
}
