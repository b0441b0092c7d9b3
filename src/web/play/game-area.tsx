/** The board, the sentence under it, and the buttons. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CORNERS } from "../../engine/board/cell.js";
import { placeOf } from "../../engine/board/grid.js";
import { OUTLINES } from "../../engine/draw/scene-tiles.js";
import { isWon } from "../../teach/play/game.js";
import { LADDER } from "../../teach/play/ladder.js";
import { freeCount, isFree } from "../../teach/play/position.js";
import { gameOf } from "../../teach/play/record.js";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import { PLAY_WORDS, adviceSentence, boardName, cursorSentence } from "../../words/web/play-view-words.js";
import type { PlayWords } from "../../words/web/play-view-words.js";
import { Button, IconButton } from "../shell/controls.js";
import { Icon } from "../shell/icons.js";
import { useKeys, useUndoKeys } from "../shell/keys.js";
import { BoardWidget } from "../widget/board-widget.js";
import type { BoardActions } from "../widget/gestures.js";
import { actOn, clear, drawFrom, finishBoard, hint, lay, lift, tapAt, travel, turn } from "./actions.js";
import { TILE_COLOURS, painterOf } from "./painter.js";
import type { PlayState } from "./state.js";

function actionsOf(play: PlayState): BoardActions {
  return {
    tap: (cell) => actOn(play, placeOf(cell)),
    otherTap: (cell) => turn(play, cell),
    // Once the view is zoomed, a drag must pan it.
    grab: (cell) =>
      play.viewport.camera.value === null && isFree(play.game.value.position, placeOf(cell))
        ? drawFrom(play, placeOf(cell))
        : undefined,
  };
}

/** The one step that the sentence leads to, if there is one. */
function offer(play: PlayState, words: PlayWords): readonly [label: string, take: () => void] | undefined {
  const found = play.advice.value;
  const next = LADDER.at(play.rung.value + 1);
  if (play.searching.value) return [play.shell.wordsOf(PAGE_WORDS).cancel, () => play.lane.cancel()];
  if (found?.verdict === "solvable") return [words.layIt, () => lay(play, found.rest[0])];
  if (found?.verdict === "spoilt") return [words.takeBack(found.lift.length), () => lift(play, found.lift)];
  if (!isWon(play.game.value)) return undefined;
  return play.rung.value < 0 || next === undefined
    ? [words.another, () => play.shell.root.querySelector<HTMLElement>(".own input, .own textarea")?.focus()]
    : [words.next(words.ladder[next.name].name), () => play.chooseBoard(next.board)];
}

function sentenceOf(play: PlayState, words: PlayWords): string {
  const language = play.shell.language.value;
  const reason = play.impossible.value;
  const said = play.remark.value?.(words);
  if (play.searching.value) return words.thinking;
  if (play.advice.value !== null) return adviceSentence(play.advice.value, language);
  if (reason !== null)
    return said === undefined ? adviceSentence({ verdict: "impossible", reason }, language) : words.inVain(said);
  return said ?? (play.ending.value === undefined ? words.start : words.endings[play.ending.value]);
}

function Outcome({ play }: { readonly play: PlayState }): JSX.Element {
  const words = play.shell.wordsOf(PLAY_WORDS);
  const [label, take] = offer(play, words) ?? [];
  useKeys({ n: take });
  return (
    <div class="outcome">
      <p class="sentence" aria-live="polite" aria-atomic="true">
        {sentenceOf(play, words)}
      </p>
      {take !== undefined && (
        <button type="button" class="primary" title={`${label} (N)`} onClick={take}>
          {label}
        </button>
      )}
    </div>
  );
}

/** What Enter would do at the cursor, for those who cannot see the preview. */
function Cursor({ play }: { readonly play: PlayState }): JSX.Element {
  const words = play.shell.wordsOf(PLAY_WORDS);
  const place = play.viewport.pointed.value && placeOf(play.viewport.pointed.value);
  return (
    <p class="spoken" aria-live="polite">
      {cursorSentence(words, play.held.value, place && { place, tap: tapAt(play, place) })}
    </p>
  );
}

function Buttons({ play }: { readonly play: PlayState }): JSX.Element {
  const words = play.shell.wordsOf(PLAY_WORDS);
  const { at, moves, laid } = play.game.value;
  const won = isWon(play.game.value);
  return (
    <div class="buttons">
      <div class="hand">
        <div class="segments" role="group" aria-label={words.inHand}>
          {[0, 1, 3, 2].map((gap) => (
            <button
              key={gap}
              type="button"
              aria-label={words.orientations[gap]}
              aria-pressed={gap === play.held.value}
              onClick={() => (play.held.value = CORNERS[gap])}
            >
              <svg viewBox="-0.1 -0.1 2.2 2.2" aria-hidden="true">
                <polygon points={OUTLINES[gap].join(" ")} fill={TILE_COLOURS[gap]} />
              </svg>
            </button>
          ))}
        </div>
        <IconButton icon="turn" label={words.turn} worded onClick={() => turn(play)} />
      </div>
      <div class="history">
        <IconButton icon="undo" label={words.undo} disabled={at === 0} onClick={() => travel(play, -1)} />
        <IconButton icon="redo" label={words.redo} disabled={at === moves.length} onClick={() => travel(play, 1)} />
        <IconButton icon="eraser" label={words.clear} disabled={laid.length === 0} onClick={() => clear(play)} />
      </div>
      <div class="help">
        <IconButton icon="bulb" label={words.hint} worded disabled={won} onClick={() => void hint(play)} />
        <IconButton icon="end" label={words.finish} worded disabled={won} onClick={() => void finishBoard(play)} />
      </div>
    </div>
  );
}

function Banners({ play }: { readonly play: PlayState }): JSX.Element {
  const words = play.shell.wordsOf(PLAY_WORDS);
  const banner = (text: string, label: string, onClick?: () => void): JSX.Element => (
    <p class="banner">
      <span>{text}</span>
      {onClick !== undefined && <Button label={label} onClick={onClick} />}
    </p>
  );
  const fault = play.store.saveFault.value;
  const home = play.home.value;
  const homeBoard = useMemo(() => home && gameOf({ map: home.map }).board, [home]);
  return (
    <div class="banners" role="status">
      {fault !== null &&
        banner(words.save[fault], words.deleteSave, fault === "damaged" ? () => play.store.deleteSave() : undefined)}
      {home &&
        homeBoard &&
        banner(words.visiting(boardName(words, homeBoard)), words.backToOwn, () => play.resume(home))}
    </div>
  );
}

function usePlayKeys(play: PlayState): void {
  const toBoard = (): void => {
    play.shell.root.querySelector("canvas")?.focus();
    // A fresh cell, so that the cursor is drawn even where the mouse already points.
    play.viewport.pointed.value = [...(play.viewport.pointed.value ?? [0n, 0n])];
  };
  useKeys({
    r: () => turn(play, play.viewport.pointed.value),
    h: () => void hint(play),
    " ": () => play.viewport.pointed.value !== null && actOn(play, placeOf(play.viewport.pointed.value)),
    ...Object.fromEntries(["Up", "Down", "Left", "Right"].map((way) => [`Arrow${way}`, toBoard])),
  });
  useUndoKeys(
    () => travel(play, -1),
    () => travel(play, 1),
  );
}

export function GameArea({ play }: { readonly play: PlayState }): JSX.Element {
  const words = play.shell.wordsOf(PLAY_WORDS);
  usePlayKeys(play);
  const painter = useMemo(() => painterOf(play), [play]);
  const { position } = play.game.value;
  const size = `${position.rows}×${position.cols}`;
  const idea = play.rung.value < 0 ? words.ownIdea : words.ladder[LADDER[play.rung.value].name].idea;
  return (
    <div class="stage">
      <Banners play={play} />
      <div class="toolbar">
        <h2>
          {boardName(words, play.board.value)}
          {play.ending.value === "solved" && <Icon name="tick" />}
        </h2>
        <p>{idea}</p>
      </div>
      <BoardWidget
        viewport={play.viewport}
        painter={painter}
        actions={actionsOf(play)}
        label={words.board(size, freeCount(position))}
      >
        <Cursor play={play} />
      </BoardWidget>
      <Outcome play={play} />
      <Buttons play={play} />
    </div>
  );
}
