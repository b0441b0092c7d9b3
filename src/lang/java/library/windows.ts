/** Swing, AWT, JavaFX and applets, which absorb whatever is asked of them. */
import type { Span } from "../../program.js";
import type { Machine } from "../../run/machine.js";
import { callMethod } from "../../run/storage.js";
import { List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn, USUAL_COLOUR, keep } from "../../run/window.js";
import { classesOf } from "../rules/classes.js";
import { isNumeric } from "../rules/numbers.js";
import { asString } from "../rules/object-methods.js";
import { PAINTERS, allocate, runConstructor } from "../rules/objects.js";
import { endOutput, joinThreads, runAside } from "./console.js";
import { Pen, Widget, outlinesOf } from "./pen.js";
import { each } from "./tables.js";
import type { Statics } from "./tables.js";

const WINDOW_CLASSES = new Set(
  `JFrame JPanel JApplet JComponent JDialog JWindow JLabel JButton JTextField JTextArea JTextPane JScrollPane JComboBox JCheckBox
  JRadioButton JToggleButton JSlider JSpinner JMenu JMenuBar JMenuItem JOptionPane JTable JList JToolBar JSplitPane JTabbedPane
  JProgressBar JSeparator Frame Panel Applet Canvas Component Container Window Dialog Label Button TextField TextArea Choice
  Checkbox Menu MenuBar MenuItem Graphics Graphics2D Color Font Dimension Insets Cursor Toolkit Image ImageIcon BufferedImage
  BasicStroke RenderingHints Box ButtonGroup BorderFactory UIManager SwingUtilities SwingConstants WindowConstants EventQueue
  Timer SpinnerNumberModel GridBagConstraints StdDraw Application Platform Stage Scene Group Pane GridPane BorderPane StackPane
  FlowPane HBox VBox Text Rectangle Pos Timeline KeyFrame Duration FontWeight Area GradientPaint AlphaComposite
  AffineTransform GraphicsEnvironment DrawingPanel`.split(/\s+/u),
);

/** Marks a class that is known to be of a window only by its package. */
export const OF_WINDOW = "window.";

/** Whether a full name is in a package for windows, drawing or games. JavaFX also has plain pairs and lists. */
export const isInWindowPackage = (path: string): boolean =>
  /^(?:java\.a(?:wt|pplet)|javax\.swing|javafx(?!\.(?:util|collections|beans))|org\.(?:newdawn\.slick|eclipse\.swt|lwjgl)|acm\.graphics)\./u.test(
    path,
  );

export const isWindowClass = (name: string): boolean =>
  WINDOW_CLASSES.has(name) ||
  name.startsWith(OF_WINDOW) ||
  /^(?:\w+(?:Layout|Border)|(?:Mouse|MouseMotion|Key|Window|Component|Focus)Adapter)$/u.test(name);

export function extendsWindow(machine: Machine, name: string): boolean {
  const classes = classesOf(machine);
  return classes.ancestors(name).some((each) => !classes.records.has(each) && isWindowClass(each));
}

const SCREEN = { make: () => ({ isShown: false }) };

/** Any method of a window. `owner` is the program's class that inherits it, if one does. */
export function absorb(machine: Machine, name: string, args: Value[], at: Span, owner?: string): Value {
  machine.hasWindow = true;
  machine.spend(8, at);
  if (name === "show" || (name === "setVisible" && args[0] === true)) machine.kept(SCREEN).isShown = true;
  if (name === "launch" && owner !== undefined) launch(machine, owner, at);
  return /^(?:get|create)Graphics(?:Context2D)?$/u.test(name) ? new Pen(name) : new Answer(name);
}

/** Keeps what `setX` is given, under the name `widget x`, and gives it back for `getX`. Otherwise it gives `undefined`. */
export function property(machine: Machine, boxes: Map<string, List>, method: string, args: Value[], at: Span): Value {
  const [, verb, rest] = /^(set|get|is)([A-Z]\w*)$/u.exec(method) ?? [];
  if (verb === undefined) return undefined;
  const name = `widget ${rest.toLowerCase()}`;
  if (verb === "set" && args.length === 1) keep(machine, boxes, name, args[0], at);
  if (verb === "set" || args.length > 0) return undefined;
  const held = boxes.get(name)?.items[0];
  if (held === undefined) return /^(?:Background|Foreground|Fill)$/u.test(rest) ? USUAL_COLOUR : undefined;
  // A widget may convert a number, or keep it within bounds.
  return isNumeric(held) ? undefined : held;
}

class Answer extends StandIn {
  override callMethod(machine: Machine, name: string, args: Value[], at: Span): Value {
    return absorb(machine, name, args, at);
  }
}

class Part extends Widget {
  override callMethod(machine: Machine, name: string, args: Value[], at: Span): Value {
    this.reshape(machine, name, args, at);
    const known = property(machine, this.boxes, name, args, at);
    return known === undefined ? absorb(machine, name, args, at) : known;
  }
}

export function newWidget(machine: Machine, name: string, args: Value[], at: Span): Value {
  machine.hasWindow = true;
  machine.spend(96, at);
  const part = new Part(name);
  part.outlines = outlinesOf(machine, name.replace(OF_WINDOW, ""), args, at);
  const text = args.length === 0 ? "" : args.find((arg) => typeof arg === "string");
  // The text of a field is the user's to change.
  if (/^(?:J?Label|J?Button|Text)$/u.test(name) && text !== undefined) part.boxes.set("widget text", new List([text]));
  const fill = name === "Rectangle" && args.length === 3 ? args[2] : undefined;
  if (fill !== undefined) part.boxes.set("widget fill", new List([fill]));
  return part;
}

function launch(machine: Machine, name: string, at: Span): void {
  const application = allocate(machine, name, at);
  runConstructor(machine, name, application, [], at);
  callMethod(machine, application, "init", [], at);
  callMethod(machine, application, "start", [newWidget(machine, "Stage", [], at)], at);
}

/** What happens once `main` has ended. */
function finish(machine: Machine, _: Value[], at: Span): null {
  joinThreads(machine);
  const painters = machine.kept(SCREEN).isShown ? machine.kept(PAINTERS).slice() : [];
  for (const painter of painters.filter(({ typeName = "" }) => extendsWindow(machine, typeName))) {
    const hasPaint = classesOf(machine).methods(painter.typeName ?? "", "paint").length > 0;
    callMethod(machine, painter, hasPaint ? "paint" : "paintComponent", [new Pen("Graphics")], at);
  }
  endOutput(machine, at);
  return null;
}

export const WINDOW_STATICS: Statics = {
  "after main": finish,
  "window constant": (_, [path], at) => new Answer(asString(path, at)),
  "window call": (machine, [name, caller, ...args], at) =>
    absorb(machine, asString(name, at), args, at, asString(caller, at)),
  ...each("SwingUtilities.invokeLater EventQueue.invokeLater Platform.runLater", (name) => ({
    [`${name}/1`]: (machine, [task], at) => runAside(machine, task, at),
  })),
  ...each("SwingUtilities EventQueue", (owner) => ({
    [`${owner}.invokeAndWait/1`]: (machine, [task], at) => callMethod(machine, task, "run", [], at),
  })),
};
