/** The assignment in force, and its form in a link: `1.`, then its TOML, deflated, in the base64 of addresses. */
import { batch, computed } from "@preact/signals";
import type { Assignment } from "../../assess/assignment/assignment.js";
import { readAssignment } from "../../assess/assignment/read.js";
import { TrominoError, refusePast } from "../../engine/board/problem.js";
import { bareText } from "../../words/assess/assignment/file.js";
import { ASSIGNMENT_VIEW_WORDS } from "../../words/web/assignment-view-words.js";
import { packedText, unpackedText } from "../shell/link-text.js";
import type { Host } from "./host.js";

const LINK_VERSION = 1;

export async function fieldOf(assignment: Assignment): Promise<string> {
  return `${LINK_VERSION}.${await packedText(bareText(assignment))}`;
}

/** It throws the problem with its line. */
export async function assignmentIn(file: File): Promise<Assignment> {
  refusePast("assignmentBytes", file.size);
  return readAssignment(new Uint8Array(await file.arrayBuffer()));
}

async function assignmentOfField(field: string): Promise<Assignment | "newerLink" | "damagedLink"> {
  const [version, packed = ""] = field.split(".");
  if (version !== String(LINK_VERSION)) return Number(version) > LINK_VERSION ? "newerLink" : "damagedLink";
  try {
    return readAssignment((await unpackedText(packed)) ?? "");
  } catch (error) {
    if (error instanceof TrominoError) return "damagedLink";
    throw error;
  }
}

export class Stated {
  readonly assignment = computed(() => {
    const text = this.#host.assignment.value;
    return typeof text === "string" ? readAssignment(text) : undefined;
  });
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  set(assignment: Assignment | undefined): void {
    const host = this.#host;
    const text = assignment && bareText(assignment);
    if (text === host.assignment.value) return;
    batch(() => {
      host.assignment.value = text;
      host.field.value = undefined;
    });
    if (assignment !== undefined)
      void fieldOf(assignment).then((field) => text === host.assignment.value && (host.field.value = field));
  }

  /** Takes in the link that is waiting, if one is. */
  async readLink(): Promise<void> {
    const { assignment, field, shell } = this.#host;
    const given = field.value;
    if (assignment.value !== null || given === undefined) return;
    const found = await assignmentOfField(given);
    if (given !== field.value) return;
    if (typeof found !== "string") return void (assignment.value = bareText(found));
    this.set(undefined);
    shell.notice.value = () => shell.wordsOf(ASSIGNMENT_VIEW_WORDS)[found];
  }
}
