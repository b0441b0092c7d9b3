/** Plays an animation in place, and leaves the terminal as it found it however that ends. */
import { emitKeypressEvents } from "node:readline";
import type { Key } from "node:readline";
import type { Animation } from "../../engine/draw/animation.js";
import { RECURSION_WORDS } from "../../words/engine/recursion-words.js";
import type { Voice } from "../../words/language.js";
import { withCleanup } from "../cleanup.js";
import { EXIT } from "../exit.js";

/** Tiles a second. */
const SPEEDS = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];
const FRAMES_A_SECOND = 32;
const SECONDS_IN_ALL = 12;
/** The cursor is hidden, and long lines are cut so that each takes one line of the screen. */
const BEGIN = "\u001B[?25l\u001B[?7l";
const END = "\u001B[0m\u001B[?7h\u001B[?25h";

class Player {
  readonly #animation: Animation;
  readonly #words: (typeof RECURSION_WORDS)["en"]["animation"];
  readonly #finish: (exitCode: number) => void;
  #laid = 0;
  #speed: number;
  #paused = false;
  #linesShown = 0;
  #timer?: NodeJS.Timeout;

  constructor(animation: Animation, voice: Voice, finish: (exitCode: number) => void) {
    this.#animation = animation;
    this.#words = RECURSION_WORDS[voice.language].animation;
    this.#finish = finish;
    this.#speed = Math.max(
      0,
      SPEEDS.findLastIndex((speed) => speed <= Math.max(2, animation.length / SECONDS_IN_ALL)),
    );
  }

  /** Draws the present frame, and plans the next. */
  show(): void {
    clearTimeout(this.#timer);
    const { length } = this.#animation;
    const perSecond = SPEEDS[this.#speed];
    if (this.#laid === length && !this.#paused) return this.#stop(EXIT.yes);
    this.#draw([this.#words.status(this.#laid, length, perSecond, this.#paused), this.#words.keys]);
    if (this.#paused) return;
    this.#timer = setTimeout(
      () => {
        this.#laid = Math.min(length, this.#laid + Math.ceil(perSecond / FRAMES_A_SECOND));
        this.show();
      },
      1000 / Math.min(perSecond, FRAMES_A_SECOND),
    );
  }

  readonly onKey = (_text: string | undefined, { name, ctrl, sequence }: Key): void => {
    const is = (...keys: string[]): boolean => keys.includes(name ?? sequence ?? "");
    if (ctrl === true && name === "c") return this.#stop(EXIT.interrupted);
    if (is("q", "escape")) return this.#stop(EXIT.yes);
    if (is("space")) this.#paused = !this.#paused;
    if (is("left", "right")) {
      this.#paused = true;
      this.#laid = Math.max(0, Math.min(this.#animation.length, this.#laid + (is("left") ? -1 : 1)));
    }
    if (is("up", "+", "=")) this.#speed = Math.min(SPEEDS.length - 1, this.#speed + 1);
    if (is("down", "-")) this.#speed = Math.max(0, this.#speed - 1);
    this.show();
  };

  #stop(exitCode: number): void {
    clearTimeout(this.#timer);
    process.stdin.off("keypress", this.onKey);
    this.#draw([]);
    this.#finish(exitCode);
  }

  #draw(footer: readonly string[]): void {
    const lines = [...this.#animation.frame(this.#laid), ...footer];
    const rewind = this.#linesShown > 0 ? `\u001B[${this.#linesShown}F` : "";
    process.stdout.write(`${rewind}${lines.map((line) => `\u001B[2K${line}\n`).join("")}\u001B[J`);
    this.#linesShown = lines.length;
  }
}

export function play(animation: Animation, voice: Voice): Promise<number> {
  const { stdin, stdout } = process;
  const playing = (): Promise<number> =>
    new Promise((resolve) => {
      const player = new Player(animation, voice, resolve);
      stdout.write(BEGIN);
      if (stdin.isTTY) {
        emitKeypressEvents(stdin);
        stdin.setRawMode(true).on("keypress", player.onKey).resume();
      }
      player.show();
    });
  return withCleanup(playing, () => {
    if (stdin.isTTY) stdin.setRawMode(false).pause();
    stdout.write(END);
  });
}
