/** The game on show, and the ways in which it is replaced. */
import { batch, computed, effect, signal } from "@preact/signals";
import type { Corner } from "../../engine/board/cell.js";
import { exactSize } from "../../engine/board/grid.js";
import type { Place } from "../../engine/board/grid.js";
import { refuse } from "../../engine/board/problem.js";
import type { Reason } from "../../engine/board/reason.js";
import type { Region } from "../../engine/board/region.js";
import type { Advice } from "../../teach/play/advice.js";
import { replay } from "../../teach/play/game.js";
import type { Game } from "../../teach/play/game.js";
import { LADDER, rungOf } from "../../teach/play/ladder.js";
import { boardText, gameOf, isSameRecord, recordOf } from "../../teach/play/record.js";
import { endingOf, gameOn, hasMoves, savedGame, withGame, withoutGame } from "../../teach/play/save.js";
import type { GameNotes, SavedGame } from "../../teach/play/save.js";
import type { PlayWords } from "../../words/web/play-view-words.js";
import { newId } from "../shell/places.js";
import type { Shell } from "../shell/shell.js";
import type { LinkFields } from "../shell/view.js";
import { Viewport } from "../widget/viewport.js";
import { Lane } from "../worker/lane.js";
import { SaveStore } from "./storage.js";
import type * as tasks from "./tasks.js";

/** A function, so that it follows a change of language. */
export type Remark = (words: PlayWords) => string;

const PATIENCE_MS = 300;

function newNotes(fromLink: boolean): GameNotes {
  return { id: newId(), fromLink, finishes: [] };
}

export class PlayState {
  readonly store = new SaveStore();
  readonly game = signal(replay(LADDER[0].board));
  readonly notes = signal(newNotes(false));
  readonly board = computed(() => this.game.value.board);
  readonly ending = computed(() => endingOf(this.game.value, this.notes.value, this.store.save.value));
  /** The gap of the tile in hand. */
  readonly held = signal<Corner>(0);
  /** The cells of a drag that is drawing a tile. */
  readonly trail = signal<readonly Place[]>([]);
  /** What has just happened. */
  readonly remark = signal<Remark | null>(null);
  /** The hint on show, which is always for the present position. */
  readonly advice = signal<Advice | null>(null);
  /** Why even the empty board has no tiling, once that is known. */
  readonly impossible = signal<Reason | null>(null);
  /** While a game from a link is on show, the id of the player's own game to go back to. */
  readonly #homeId = signal<string | undefined>(undefined);
  readonly home = computed(() =>
    this.store.save.value.games.find((game) => game.id === this.#homeId.value && hasMoves(game)),
  );
  /** What is typed in the form for a board of one's own. */
  readonly ownForm = {
    kind: signal<"size" | "map">("size"),
    size: signal("16x16"),
    hole: signal(""),
    map: signal("..##..\n..##..\n..##..\n......\n......"),
  };

  readonly lane = new Lane<typeof tasks>();
  /** Moves cancel the work in `lane`, and must not cancel this. */
  readonly #boardLane = new Lane<typeof tasks>();
  /** Whether a search has gone on long enough to be worth a mention and a Cancel button. */
  readonly searching = signal(false);

  readonly viewport = new Viewport(computed(() => exactSize(this.game.value.board)));
  readonly rung = computed(() => rungOf(this.board.value));

  readonly shell: Shell;

  constructor(shell: Shell) {
    this.shell = shell;
    effect(() => {
      this.searching.value = false;
      const timer = this.lane.busy.value ? setTimeout(() => (this.searching.value = true), PATIENCE_MS) : undefined;
      return () => clearTimeout(timer);
    });

    // Another tab may have played on in this game. We follow, or our next move would undo its work.
    shell.onStorageChange(() => {
      this.store.readSave();
      const theirs = this.#saved(this.notes.value.id);
      if (theirs !== undefined && !isSameRecord(theirs, recordOf(this.game.value))) this.#showSaved(theirs);
    });
  }

  #saved(id: string | undefined): SavedGame | undefined {
    return this.store.save.value.games.find((game) => game.id === id);
  }

  /** Whether the game came from a link, and the player has not yet made a move in it. */
  get visiting(): boolean {
    return this.notes.value.fromLink && this.#saved(this.notes.value.id) === undefined;
  }

  /** Says at once if a board has no tiling, so that nobody labours at it unawares. */
  async #examine(board: Region): Promise<void> {
    this.impossible.value = null;
    if (rungOf(board) >= 0) return this.#boardLane.cancel();
    const found = await this.#boardLane.run("advise", replay(board));
    if (found?.verdict === "impossible") this.impossible.value = found.reason;
  }

  /** Shows another position of the same game. */
  show(next: Game, said: Remark | null = null): void {
    batch(() => {
      this.lane.cancel();
      this.game.value = next;
      this.advice.value = null;
      this.remark.value = said;
    });
  }

  /** Shows another position of the same game, and saves it. */
  keep(next: Game, said: Remark | null = null): void {
    batch(() => {
      this.show(next, said);
      this.store.changeSave((kept) => withGame(kept, savedGame(recordOf(next), this.notes.value)));
    });
  }

  #switchTo(next: Game, notes: GameNotes, home?: SavedGame): void {
    batch(() => {
      if (boardText(next.board) !== boardText(this.board.value)) {
        this.viewport.open(undefined);
        void this.#examine(next.board);
      }
      this.notes.value = notes;
      this.#homeId.value = home?.id;
      this.show(next);
    });
  }

  /** With no saved game, a new one starts on `board`. */
  #showSaved(saved: SavedGame | undefined, board: Region = LADDER[0].board): void {
    this.#switchTo(saved === undefined ? replay(board) : gameOf(saved), saved ?? newNotes(false));
  }

  resume(saved: SavedGame): void {
    this.#showSaved(saved);
    this.keep(this.game.value);
  }

  /** Goes on with the player's game on a board, or starts one. */
  chooseBoard(board: Region): void {
    this.#showSaved(gameOn(this.store.readSave(), boardText(board)), board);
    this.keep(this.game.value);
  }

  deleteGame({ id }: SavedGame): void {
    this.store.changeSave((kept) => withoutGame(kept, id));
    if (id === this.notes.value.id) this.#showSaved(undefined, this.board.value);
  }

  openGame({ map, moves, at }: LinkFields, rememberedId?: string): void {
    if (map === undefined && (moves ?? at) !== undefined) refuse({ code: "no-board" });
    const save = this.store.readSave();
    const remembered = this.#saved(rememberedId);
    const latest = this.#saved(this.notes.value.id) ?? save.games.at(0);
    if (remembered !== undefined || map === undefined) return this.#showSaved(remembered ?? latest);
    const linked = gameOf({ map, moves, at });
    const record = recordOf(linked);
    const own = save.games.find((game) => isSameRecord(game, record));
    if (own !== undefined) return this.#showSaved(own);
    const home = gameOn(save, record.map);
    // An empty board is nobody's game, unless the player has one on it already.
    if (home === undefined && moves === undefined) this.#showSaved(undefined, linked.board);
    else this.#switchTo(linked, newNotes(true), home ?? latest);
  }
}
