/** The page of the guide that is on show, and what has been done on each page. */
import { batch, computed, signal } from "@preact/signals";
import { givenInRange } from "../../engine/board/given.js";
import type { Place } from "../../engine/board/grid.js";
import { parseWhole } from "../../engine/formats/spelling.js";
import { CHAPTERS } from "../../teach/guide/chapters.js";
import { guideScript } from "../../words/teach/guide-script.js";
import type { Shell } from "../shell/shell.js";
import type { LinkFields } from "../shell/view.js";

/** A click by the student, or the clicks of one "Show me". */
interface Move {
  readonly clicks: readonly Place[];
  readonly isShown: boolean;
}
type MovesByPage = Readonly<Record<number, readonly Move[] | undefined>>;

const PAGES = CHAPTERS.flatMap((pages, chapter) => pages.map((make, page) => ({ chapter, page, make })));

export class GuideState {
  readonly shell: Shell;
  readonly #at = signal(0);
  readonly #work = signal<MovesByPage>({});
  readonly #moves = computed(() => this.#work.value[this.#at.value] ?? []);

  readonly place = computed(() => PAGES[this.#at.value]);
  readonly slide = computed(() =>
    this.place.value.make(
      this.#moves.value.flatMap(({ clicks }) => clicks),
      guideScript(this.shell.language.value),
    ),
  );
  readonly isDone = computed(() => this.slide.value.solution.length === 0);
  readonly isBegun = computed(() => this.#moves.value.length > 0);
  readonly isFirst = computed(() => this.#at.value === 0 && this.#moves.value.at(-1)?.isShown !== true);
  readonly isLast = computed(() => this.#at.value === PAGES.length - 1);
  readonly takesClicks = computed(() => !this.isDone.value || this.slide.value.clicks === "explore");

  constructor(shell: Shell) {
    this.shell = shell;
  }

  #keep(moves: readonly Move[]): void {
    this.#work.value = { ...this.#work.value, [this.#at.value]: moves };
  }

  readonly click = (place: Place): void => {
    if (this.takesClicks.value) this.#keep([...this.#moves.value, { clicks: [place], isShown: false }]);
  };

  readonly restart = (): void => this.#keep([]);

  /** Does the next part of the task, or turns the page if it is done. */
  readonly forward = (): void => {
    if (!this.isDone.value) this.#keep([...this.#moves.value, { clicks: this.slide.value.solution, isShown: true }]);
    else if (!this.isLast.value) this.#at.value++;
  };

  /** Undoes `forward`. The student's own work stays. */
  readonly back = (): void => {
    if (this.#moves.value.at(-1)?.isShown === true) this.#keep(this.#moves.value.slice(0, -1));
    else if (this.#at.value > 0) this.#at.value--;
  };

  goTo(chapter: number, page = 0): void {
    this.#at.value = PAGES.findIndex((each) => each.chapter === chapter) + page;
  }

  fields(): LinkFields {
    const { chapter, page } = this.place.value;
    return { chapter: String(chapter + 1), page: page === 0 ? undefined : String(page + 1) };
  }

  memo(): string {
    return JSON.stringify(this.#work.value);
  }

  open(fields: LinkFields, memo = "{}"): void {
    const counted = (name: string, count: number): number =>
      givenInRange(name, parseWhole(name, fields[name] ?? "1"), 1, count) - 1;
    const chapter = counted("chapter", CHAPTERS.length);
    const page = counted("page", CHAPTERS[chapter].length);
    batch(() => {
      this.goTo(chapter, page);
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only `memo` writes it
      this.#work.value = JSON.parse(memo) as MovesByPage;
    });
  }
}
