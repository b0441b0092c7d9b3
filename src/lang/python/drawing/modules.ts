/** The libraries of windows and drawing, by the names of their modules. */
import type { Value } from "../../run/values.js";
import type { Site } from "../rules/values.js";
import { GRAPHICS, OPENCV, PIL, TKINTER } from "./canvases.js";
import { PLOTS } from "./plots.js";
import { EVENT_TYPES, PYGAME } from "./pygame.js";
import { TURTLE } from "./turtle.js";
import { Widget, handlers, widgetWith } from "./widget.js";
import type { Handlers } from "./widget.js";

interface Library {
  readonly handlers: Handlers;
  /** The names that `import *` gives, besides those of its handlers. */
  readonly exports?: RegExp;
  readonly constants?: Record<string, Value>;
}

const MATPLOTLIB = {
  handlers: PLOTS,
  exports: /^(?:figure|title|axis|grid|plot|colorbar|savefig|cm|gca|mpl|plt|rcParams|[xy](?:ticks|label|lim))$/u,
};
const TK = {
  handlers: TKINTER,
  exports:
    /^(?:[A-Z][A-Z_]*|Tk|Toplevel|Canvas|\w*(?:Frame|[bB]utton|Var|box|Menu)|Label|Entry|Text|Scale|Scrollbar|PhotoImage|mainloop)$/u,
};
/** Nothing that it draws is followed. */
const QT = { handlers: handlers({}), exports: /^(?:Q[A-Z]\w*|Qt\w*|qApp|pyqt[A-Z]\w*|Signal|Slot)$/u };
const LIBRARIES = new Map<string, Library>(
  Object.entries({
    matplotlib: MATPLOTLIB,
    pylab: MATPLOTLIB,
    seaborn: MATPLOTLIB,
    tkinter: TK,
    Tkinter: TK,
    turtle: {
      handlers: TURTLE,
      exports:
        /^(?:Screen|pen(?:up|down|color|size)?|p[ud]|up|down|width|speed|delay|tracer|update|(?:hide|show)turtle|[hs]t|setup|screensize|title|bgcolor|colormode|dot|bye|listen|on\w*(?:click|key)|setworldcoordinates)$/u,
    },
    pygame: { handlers: PYGAME, exports: /^(?:[A-Z]+|K_\w+|Rect|Color)$/u, constants: EVENT_TYPES },
    graphics: { handlers: GRAPHICS, exports: /^(?:GraphWin|Line|Circle|Oval|Entry|color_rgb|update)$/u },
    ...Object.fromEntries(["PyQt4", "PyQt5", "PyQt6", "PySide", "PySide2", "PySide6"].map((name) => [name, QT])),
    ...Object.fromEntries(
      "wx plotly pyglet kivy arcade cairo svgwrite imageio"
        .split(" ")
        .map((name) => [name, { handlers: handlers({}) }]),
    ),
    customtkinter: TK,
    PIL: { handlers: PIL },
    cv2: { handlers: OPENCV },
  }),
);

const libraryOf = (module: string): Library | undefined => LIBRARIES.get(module.split(".")[0]);

export function windowModule(module: string): Value {
  const library = libraryOf(module);
  return library && widgetWith(`module ${module}`, library.handlers, library.constants ?? {});
}

/** What `import *` from a module has given under this name, or `undefined`. */
export function windowName({ machine, at }: Site, loaded: Value, module: string, name: string): Value {
  const library = libraryOf(module);
  if (!(loaded instanceof Widget) || library === undefined) return undefined;
  const isHandled = library !== TK && library.handlers !== PYGAME && library.handlers.has(name);
  return isHandled || library.exports?.test(name) ? loaded.field(machine, name, at) : undefined;
}
