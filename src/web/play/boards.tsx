/** The choice of a board: the ladder, or one's own. */
import { useSignal } from "@preact/signals";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Region } from "../../engine/board/region.js";
import { LADDER } from "../../teach/play/ladder.js";
import { boardText } from "../../teach/play/record.js";
import { PLAY_WORDS, sizeFaultSentence } from "../../words/web/play-view-words.js";
import { Button, Segments } from "../shell/controls.js";
import { Icon } from "../shell/icons.js";
import type { PlayState } from "./state.js";
import { Thumbnail } from "./thumbnail.js";

/** On a phone the board is above these cards, and out of sight. */
function goTo(play: PlayState, board: Region): void {
  play.chooseBoard(board);
  play.shell.scrollToTop();
}

export function Ladder({ play }: { readonly play: PlayState }): JSX.Element {
  const words = play.shell.wordsOf(PLAY_WORDS);
  return (
    <section class="card" aria-label={words.boards}>
      <h2 class="card-head">{words.boards}</h2>
      <ol class="ladder card-body">
        {LADDER.map(({ name, board }, index) => (
          <li key={name}>
            <button type="button" aria-current={index === play.rung.value} onClick={() => goTo(play, board)}>
              <Thumbnail board={board} />
              {words.ladder[name].name}
              {play.store.save.value.won.includes(boardText(board)) && (
                <span class="won" role="img" aria-label={words.covered}>
                  <Icon name="tick" />
                </span>
              )}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function OwnBoard({ play }: { readonly play: PlayState }): JSX.Element {
  const words = play.shell.wordsOf(PLAY_WORDS).own;
  const { kind, size, hole, map } = play.ownForm;
  const fault = useSignal<unknown>(null);
  const start = async (event: Event): Promise<void> => {
    event.preventDefault();
    fault.value = null;
    try {
      const given = kind.value === "map" ? { map: map.value } : { size: size.value, hole: hole.value };
      const board = await play.lane.run("ownBoard", given);
      if (board !== undefined) goTo(play, board);
    } catch (error) {
      fault.value = error;
    }
  };
  const field = (label: string, text: Signal<string>, placeholder: string): JSX.Element => (
    <label>
      {label}
      <input
        type="text"
        value={text.value}
        placeholder={placeholder}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
    </label>
  );
  return (
    <section class="card" aria-label={words.title}>
      <div class="card-head">
        <h2>{words.title}</h2>
        <Segments
          label={words.title}
          value={kind.value}
          options={["size", "map"]}
          nameOf={(name) => words.kinds[name]}
          onChange={(name) => (kind.value = name)}
        />
      </div>
      <form class="own card-body" onSubmit={(event) => void start(event)}>
        {kind.value === "map" ? (
          <label>
            {words.map}
            <textarea
              value={map.value}
              spellcheck={false}
              onInput={(event) => (map.value = event.currentTarget.value)}
            />
          </label>
        ) : (
          <>
            {field(words.size, size, "5x9")}
            {field(words.hole, hole, words.random)}
          </>
        )}
        <Button label={words.start} />
        {fault.value !== null && (
          <p class="fault" role="alert">
            {sizeFaultSentence(words, fault.value) ?? play.shell.sentenceFor(fault.value)}
          </p>
        )}
      </form>
    </section>
  );
}
