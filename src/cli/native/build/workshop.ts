/** What the build of any language works with: a folder of its own, and the machine's tools. */
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Forgiven, Unbuilt } from "../../../assess/tester/building.js";
import { decodeText } from "../../../engine/formats/decode.js";
import type { Voice } from "../../../words/language.js";
import { onPath, withRunner } from "../processes.js";
import type { Launch } from "../processes.js";
import { confined, openUp } from "../sandbox.js";
import type { Occupant, Sandbox } from "../sandbox.js";

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

export type Made = { readonly launch: Launch; readonly forgiven: readonly Forgiven[] } | Unbuilt;

/** How a language is built. `beside` are the sources that lie next to the one to be run. */
export type Recipe = (source: SourceFile, beside: readonly SourceFile[], workshop: Workshop) => Promise<Made>;

interface ToolRun {
  readonly ok: boolean;
  readonly said: string;
}

/** All the steps of one build together. */
const BUILD_SECONDS = 60;
const MESSAGE_BYTES = 2 ** 20;
/** Messages are matched in English, and file names need UTF-8. */
export const PLAIN_LOCALE = { LC_ALL: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8", LANGUAGE: "en" };

/** What each question about a tool was answered, so that a class asks it once. */
const answers = new Map<string, Promise<ToolRun>>();

export class Workshop {
  readonly folder: string;
  readonly sandbox: Sandbox | undefined;
  /** Tools are asked about themselves here, since the answer must not depend on anybody's files. */
  readonly #empty: string;
  readonly #voice: Voice;
  readonly #deadline = Date.now() + BUILD_SECONDS * 1000;
  #ranOutOfMemory = false;

  constructor(folder: string, empty: string, sandbox: Sandbox | undefined, voice: Voice) {
    this.sandbox = sandbox;
    this.folder = folder;
    this.#empty = empty;
    this.#voice = voice;
  }

  /** The limit at which the build was stopped, if it was. */
  get stoppedFor(): "time" | "memory" | undefined {
    if (this.#ranOutOfMemory) return "memory";
    return Date.now() >= this.#deadline ? "time" : undefined;
  }

  /** Whatever the name says, the file lands inside the folder. */
  write(name: string, content: string | Uint8Array): void {
    const parts = name.split(/[/\\]/u).filter((part) => !/^\.*$/u.test(part));
    const file = path.join(this.folder, ...parts);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  }

  /** Runs a compiler, which may write into the folder. */
  compile(program: string, args: readonly string[]): Promise<ToolRun> {
    return this.#run(program, args, "compiler");
  }

  /** Runs an interpreter on the source. It might load the student's code, so it gets no more rights than a run. */
  check(program: string, args: readonly string[]): Promise<ToolRun> {
    return this.#run(program, args, "program");
  }

  /** Asks a tool about itself, away from the source and outside the sandbox, where a version manager can answer. */
  ask(tool: string, args: readonly string[]): Promise<ToolRun> {
    return this.#once(tool, args, undefined);
  }

  /** The first of these tools that answers. Windows and macOS have stand-ins that only offer to install one. */
  async find(names: readonly string[], args: readonly string[]): Promise<{ tool: string; said: string } | undefined> {
    for (const tool of names.flatMap((name) => (path.isAbsolute(name) ? name : onPath(name)))) {
      const { ok, said } = await this.#once(tool, args, "program");
      if (ok) return { tool, said };
    }
    return undefined;
  }

  #once(tool: string, args: readonly string[], role: Occupant | undefined): Promise<ToolRun> {
    const question = JSON.stringify([tool, args, role]);
    const answer =
      answers.get(question) ??
      this.#run(tool, args, role, this.#empty, BUILD_SECONDS).catch(() => ({ ok: false, said: "" }));
    answers.set(question, answer);
    return answer;
  }

  async #run(
    program: string,
    args: readonly string[],
    role: Occupant | undefined,
    folder = this.folder,
    seconds = Math.max(0, this.#deadline - Date.now()) / 1000,
  ): Promise<ToolRun> {
    // A compiler that is stopped leaves its own temporary files, so they go here too.
    let launch: Launch = { program, env: { ...PLAIN_LOCALE, TMPDIR: folder }, joinsStreams: true };
    if (this.sandbox !== undefined && role !== undefined) {
      openUp(folder);
      launch = confined(this.sandbox, launch, folder, role);
    }
    const request = { input: "", args, seconds, outputBytes: MESSAGE_BYTES };
    const { failure, output } = await withRunner(this.#voice, (run) => run(launch, request, folder));
    if (failure === "memory-limit") this.#ranOutOfMemory = true;
    return { ok: failure === undefined, said: decodeText(output).replaceAll("\r", "") };
  }
}

/** The first line that `heading` fits, with the lines under it that quote the source. */
export function firstMessage(said: string, heading: RegExp): string {
  const lines = said.trim().split("\n");
  const start = Math.max(
    0,
    lines.findIndex((line) => heading.test(line)),
  );
  const rest = lines.slice(start + 1, start + 5);
  const mark = rest.slice(0, 2).findIndex((line) => /^[\s|~]*\^[\s~^]*$/u.test(line));
  return [lines[start], ...rest.slice(0, mark + 1)].join("\n");
}
