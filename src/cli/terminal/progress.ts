/** The progress bar. */
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import type { Voice } from "../../words/language.js";

const QUIET_MS = 400;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\u001B[K";

/** A bar on standard error. It appears only on a terminal, and only once the work proves long. */
class Progress {
  readonly #title: string;
  readonly #voice: Voice;
  readonly #start = Date.now();
  #next = this.#start + QUIET_MS;
  #shown = false;

  constructor(title: string, voice: Voice) {
    this.#title = title;
    this.#voice = voice;
  }

  /** `done` is the share of the work that is finished, from 0 to 1. */
  readonly update = (done: number): void => {
    const now = Date.now();
    if (now < this.#next || done <= 0 || !process.stderr.isTTY || process.env["TERM"] === "dumb") return;
    this.#next = now + REDRAW_MS;
    this.#shown = true;
    const bar = "█".repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    const left = COMMAND_WORDS[this.#voice.language].secondsLeft(
      Math.ceil((((now - this.#start) / done) * (1 - done)) / 1000),
    );
    process.stderr.write(`${CLEAR_LINE}${this.#title} ${bar} ${Math.floor(done * 100)}%  ${left}`);
  };

  clear(): void {
    if (this.#shown) process.stderr.write(CLEAR_LINE);
    this.#shown = false;
  }
}

/** Runs work with a bar, and clears the bar however the work ends. */
export async function withProgress<Result>(
  title: string,
  voice: Voice,
  work: (onProgress: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  const progress = new Progress(title, voice);
  try {
    return await work(progress.update);
  } finally {
    progress.clear();
  }
}
