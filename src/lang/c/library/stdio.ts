/** stdio.h, on the three standard streams and on files that are only written. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { Form, LibraryFunction } from "../../run/rules.js";
import { readAt, storeAt } from "../../run/storage.js";
import { Input } from "../../run/streams.js";
import type { Value } from "../../run/values.js";
import { isText, pointerOf, textAt, writeText } from "../rules/memory.js";
import { intOf } from "../rules/numbers.js";
import { Special } from "../rules/special.js";
import { alike, onPlaces } from "./entries.js";
import type { Entries } from "./entries.js";
import { formatted } from "./format.js";
import { scan, takeByte, takeBytes } from "./scanning.js";

class File extends Special {
  override isTrue(): boolean {
    return true;
  }
}

class WrittenFile extends File {
  isClosed = false;
}

const STDIN = new File();
const STDOUT = new File();
const STDERR = new File();

export function printError(machine: Machine, text: string, at: Span): void {
  machine.work(1 + text.length / 64, at);
  machine.errors.write(text, at);
}

function put(machine: Machine, file: Value, text: string, at: Span): number {
  if (file === STDOUT) machine.print(text, at);
  else if (file === STDERR) printError(machine, text, at);
  else if (file instanceof WrittenFile && !file.isClosed) machine.writeFile(text, at);
  else halt("unmodelled", at);
  return text.length;
}

function open(machine: Machine, [name, mode]: Value[], at: Span): Value {
  machine.openFile(textAt(machine, name, at), at);
  return /^[wa][bt+]{0,2}$/u.test(textAt(machine, mode, at)) ? new WrittenFile() : halt("unmodelled", at);
}

function putByte(machine: Machine, [value, file = STDOUT]: Value[], at: Span): number {
  const code = intOf(machine, value, at) & 255;
  put(machine, file, String.fromCharCode(code), at);
  return code;
}

const inputOf = (machine: Machine, file: Value, at: Span): Input =>
  file === STDIN ? machine.input : halt("unmodelled", at);

function printInto(machine: Machine, args: Value[], at: Span): number {
  const hasSize = !isText(args[1]);
  const text = formatted(machine, args, hasSize ? 2 : 1, at);
  const room = hasSize ? intOf(machine, args[1], at) : Infinity;
  if (room > 0) writeText(machine, args[0], `${text.slice(0, room - 1)}\0`, at);
  return text.length;
}

const scanners = (suffix: string): Entries => {
  const hasSizes = suffix !== "";
  const from = (source: (machine: Machine, first: Value, at: Span) => Input): Form =>
    onPlaces((machine, [first, ...places], spans, at) =>
      scan(
        machine,
        source(machine, readAt(machine, first ?? halt("unmodelled", at), at), at),
        places,
        spans.slice(1),
        hasSizes,
        at,
      ),
    );
  return {
    [`scanf${suffix}`]: onPlaces((machine, places, spans, at) =>
      scan(machine, machine.input, places, spans, hasSizes, at),
    ),
    [`fscanf${suffix}`]: from(inputOf),
    [`sscanf${suffix}`]: from((machine, text, at) => new Input(textAt(machine, text, at))),
  };
};

export const PRINTERS: Entries = {
  ...alike<LibraryFunction>("printf printf_s _tprintf", (machine, args, at) =>
    put(machine, STDOUT, formatted(machine, args, 0, at), at),
  ),
  ...alike<LibraryFunction>("fprintf fprintf_s", (machine, args, at) =>
    put(machine, args[0], formatted(machine, args, 1, at), at),
  ),
  ...alike("putchar putc fputc", putByte),
  puts: (machine, [text], at) => put(machine, STDOUT, `${textAt(machine, text, at)}\n`, at),
  fputs: (machine, [text, file], at) => Math.sign(put(machine, file, textAt(machine, text, at), at) + 1),
};

export const STDIO: Entries = {
  ...PRINTERS,
  ...scanners(""),
  ...scanners("_s"),
  "the stdin": () => STDIN,
  "the stdout": () => STDOUT,
  "the stderr": () => STDERR,
  ...alike("sprintf snprintf sprintf_s _stprintf _stprintf_s wsprintf", printInto),
  ...alike<LibraryFunction>(
    "getchar getc fgetc",
    (machine, [file = STDIN], at) => takeByte(machine, inputOf(machine, file, at), at) ?? -1,
  ),
  ...alike<LibraryFunction>("gets gets_s", (machine, [to], at) => {
    const line = takeBytes(machine, machine.input, /[^\n]*\n|[^\n]+/uy, at);
    if (line !== undefined) writeText(machine, to, `${line.replace(/\n$/u, "")}\0`, at);
    return line === undefined ? null : to;
  }),
  fgets(machine, [to, size, file], at) {
    const most = Math.min(2 ** 30, intOf(machine, size, at) - 1);
    if (most < 1) halt("unmodelled", at);
    const line = takeBytes(
      machine,
      inputOf(machine, file, at),
      new RegExp(`[^\\n]{0,${most - 1}}\\n|[^\\n]{1,${most}}`, "uy"),
      at,
    );
    if (line !== undefined) writeText(machine, to, line.length > most ? halt("unmodelled", at) : `${line}\0`, at);
    return line === undefined ? null : to;
  },
  fopen: open,
  fopen_s(machine, [to, ...args], at) {
    storeAt(machine, pointerOf(machine, to, at), open(machine, args, at), at);
    return 0;
  },
  // Programs for online judges name files for their standard streams, and mean the same input and output.
  freopen: (_, args, at) =>
    args[2] instanceof File && !(args[2] instanceof WrittenFile) ? args[2] : halt("unmodelled", at),
  // Raw bytes, as of a picture, are no text.
  fwrite: (_, args, at) => (args[3] instanceof WrittenFile ? args[2] : halt("unmodelled", at)),
  fclose(_, [file], at) {
    if (file instanceof WrittenFile) file.isClosed = true;
    return file instanceof File ? 0 : halt("unmodelled", at);
  },
  feof: (machine, [file], at) => Number(inputOf(machine, file, at).ranShortAt !== undefined),
  ...alike("fflush setbuf setvbuf perror", () => 0),
};
