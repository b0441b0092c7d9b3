/** What decides a class's sheets. It is apart from the questions on screen, so that looking one up changes no key. */
import { batch, computed, signal } from "@preact/signals";
import { givenChoice } from "../../engine/board/given.js";
import { readClassList } from "../../teach/practice/class-list.js";
import { USUAL_KINDS, parseKinds, parseSeed } from "../../teach/practice/questions.js";
import type { Kind } from "../../teach/practice/questions.js";
import { SHEET_LENGTHS, sheetNumbered } from "../../teach/practice/worksheet.js";
import type { Worksheet } from "../../teach/practice/worksheet.js";
import { keepInTab, keptInTab } from "../shell/places.js";
import type { LinkFields } from "../shell/view.js";
import { kindsField } from "./link.js";
import type { PracticeState } from "./state.js";

const PRINTED_KEY = "worksheets.printed";

export class ClassState {
  readonly practice: PracticeState;
  readonly seed = signal(0);
  readonly kinds = signal<readonly Kind[]>(USUAL_KINDS);
  readonly length = signal<(typeof SHEET_LENGTHS)[number]>("5");
  readonly names = signal("");
  readonly list = computed(() => readClassList(this.names.value));
  readonly bothSides = signal(true);
  /** The seed that sheets in students' hands may have: the last that was printed, or else the one that was opened. */
  readonly handedOut = signal(0);
  /** The sheet whose seed has just been typed in place of the class's. */
  readonly lookedUp = signal<Worksheet | undefined>(undefined);
  #isBegun = false;

  constructor(practice: PracticeState) {
    this.practice = practice;
  }

  /** A student's seed never becomes the class's. */
  enterSeed(seed: number, before: number): void {
    const { students } = this.list.value;
    const sheet = sheetNumbered(seed, before, students) ?? sheetNumbered(seed, this.handedOut.value, students);
    batch(() => {
      this.lookedUp.value = sheet;
      this.seed.value = sheet === undefined ? seed : before;
    });
  }

  notePrinted(): void {
    this.handedOut.value = this.seed.value;
    keepInTab(PRINTED_KEY, String(this.seed.value));
  }

  fields(): LinkFields {
    return { seed: String(this.seed.value), kinds: kindsField(this.kinds.value), sheet: this.length.value };
  }

  /** With no link the class stays as it is, and at first it takes after the questions on screen. */
  open({ seed, kinds, sheet }: LinkFields, names?: string): void {
    const model = this.#isBegun ? this : this.practice;
    const chosenSeed = seed === undefined ? model.seed.peek() : parseSeed(seed);
    const chosenKinds = sheet === undefined ? model.kinds.peek() : parseKinds(kinds);
    const length = givenChoice("sheet", sheet ?? this.length.peek(), SHEET_LENGTHS);
    this.#isBegun = true;
    batch(() => {
      this.seed.value = chosenSeed;
      this.kinds.value = chosenKinds;
      this.length.value = length;
      this.names.value = names ?? this.names.peek();
      this.handedOut.value = Number(keptInTab(PRINTED_KEY) ?? chosenSeed);
      this.lookedUp.value = undefined;
    });
  }
}
