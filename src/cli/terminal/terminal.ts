/** What the terminal can show, and the stream for all that is not a result. */
import { inAscii } from "../../engine/draw/terminal/ascii.js";
import type { Screen } from "../../engine/draw/terminal/screen.js";

/** Where `--ascii` applies: to all that the command writes, or only to the pictures inside its report. */
type AsciiScope = "everywhere" | "reports";

let ascii: AsciiScope | undefined;

/** A chunk of output as `--ascii` would have it. */
export function asDrawn(chunk: Uint8Array | string): Uint8Array | string {
  return ascii === "everywhere" && typeof chunk === "string" ? inAscii(chunk) : chunk;
}

export function drawInAscii(scope: AsciiScope): void {
  ascii = scope;
  // Done at the streams, since the animation, the progress bar and the prompts each write there by themselves.
  for (const stream of [process.stdout, process.stderr]) {
    const write = stream.write.bind(stream);
    stream.write = (chunk: Uint8Array | string, ...rest: unknown[]): boolean =>
      Reflect.apply(write, stream, [asDrawn(chunk), ...rest]) === true;
  }
}

function colourOf(stream: NodeJS.WriteStream): Screen["colour"] {
  const { NO_COLOR, TERM } = process.env;
  // The densest coloured form is made of half blocks, which ASCII lacks.
  if (ascii !== undefined || !stream.isTTY || (NO_COLOR ?? "") !== "" || TERM === "dumb") return "none";
  // Terminals that own up to only 16 colours all take the 256 as well.
  return stream.getColorDepth() >= 24 ? "true" : "256";
}

/** What standard output can show at once. */
export function outputScreen(): Screen {
  const { stdout } = process;
  return {
    columns: stdout.columns > 0 ? stdout.columns : 80,
    lines: stdout.rows > 0 ? stdout.rows : 24,
    colour: colourOf(stdout),
  };
}

/** A picture that stands still may scroll a little, rather than lose its numbers or be cut. */
export function scrollingScreen(): Screen {
  const screen = outputScreen();
  return { ...screen, lines: Math.max(screen.lines - 3, 34) };
}

/** Says something that is not a result. */
export function say(sentence: string): void {
  process.stderr.write(`${sentence}\n`);
}

/** The screen for a picture inside a report. A file or a pipe has room for a wide one. */
export function pictureScreen(): Screen {
  const screen = { ...scrollingScreen(), ascii: ascii !== undefined };
  return process.stdout.isTTY ? screen : { ...screen, columns: 200 };
}
