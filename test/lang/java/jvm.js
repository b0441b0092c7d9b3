// Compiles many programs at once and runs them in one JVM, since each start of one costs a second.
import { really } from "../oracle.js";

const DRIVER = `import java.io.*;
public class Driver {
  public static void main(String[] args) throws Exception {
    PrintStream out = System.out;
    byte[] input = System.in.readAllBytes();
    for (String name : args[0].split(",")) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      System.setIn(new ByteArrayInputStream(input));
      System.setOut(new PrintStream(bytes, true, "UTF-8"));
      String thrown = "";
      try {
        var main = Class.forName(name).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) args[1].split(" "));
      } catch (java.lang.reflect.InvocationTargetException e) {
        thrown = e.getCause().getClass().getName();
      }
      out.print(bytes.toString("UTF-8") + "\\1" + thrown + "\\2");
    }
  }
}`;

/** Each is `{ name, source }`, with the name of the class that has `main`. It gets a package of its own, on its first line. */
export function onJvm(programs, { input, args }) {
  const files = programs.map(({ name, source }, at) => [`p${at}/${name}.java`, `package p${at}; ${source}`]);
  const names = programs.map(({ name }, at) => `p${at}.${name}`);
  const run = really(
    "java",
    { "Driver.java": DRIVER, ...Object.fromEntries(files) },
    { input, args: [names.join(), args.join(" ")] },
  );
  if (run.status !== 0) throw new Error(run.errors);
  return run.output.split("\u0002").map((each) => {
    const [output, exception] = each.split("\u0001");
    return { output, exception: exception || undefined };
  });
}

const CHECKER = `import java.util.*;
import javax.tools.*;
public class Checker {
  public static void main(String[] args) throws Exception {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    var files = javac.getStandardFileManager(null, null, null);
    for (String source : new String(System.in.readAllBytes()).split("\\2")) {
      var found = new DiagnosticCollector<JavaFileObject>();
      var file = new SimpleJavaFileObject(java.net.URI.create("text:///Main.java"), JavaFileObject.Kind.SOURCE) {
        public CharSequence getCharContent(boolean lenient) { return source; }
      };
      ((com.sun.source.util.JavacTask) javac.getTask(null, files, found, List.of("-proc:none"), null, List.of(file))).analyze();
      for (var each : found.getDiagnostics())
        if (each.getKind() == Diagnostic.Kind.ERROR) System.out.print(each.getLineNumber() + " ");
      System.out.println();
    }
  }
}`;

/** For each source, the lines at which javac finds errors. */
export function errorLines(sources) {
  const run = really("java", { "Checker.java": CHECKER }, { input: sources.join("\u0002") });
  if (run.status !== 0) throw new Error(run.errors);
  return run.output.split("\n").map((line) => line.split(" ").filter(Boolean).map(Number));
}
