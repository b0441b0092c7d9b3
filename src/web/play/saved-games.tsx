/** The list of saved games. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { freeCount } from "../../teach/play/position.js";
import { gameOf } from "../../teach/play/record.js";
import { hasMoves, withGame } from "../../teach/play/save.js";
import type { SavedGame } from "../../teach/play/save.js";
import { PLAY_WORDS, boardName } from "../../words/web/play-view-words.js";
import { Button, IconButton } from "../shell/controls.js";
import type { PlayState } from "./state.js";
import { Thumbnail } from "./thumbnail.js";

interface RowProps {
  readonly play: PlayState;
  readonly saved: SavedGame;
  readonly onDelete: () => void;
}

function Row({ play, saved, onDelete }: RowProps): JSX.Element {
  const words = play.shell.wordsOf(PLAY_WORDS);
  const { board, position, laid } = useMemo(() => gameOf(saved), [saved]);
  const name = boardName(words, board);
  const open = (): void => {
    play.resume(saved);
    play.shell.scrollToTop();
  };
  return (
    <li>
      <button type="button" class="entry" aria-current={saved.id === play.notes.value.id} onClick={open}>
        <Thumbnail board={board} shapes={position.shapes} />
        <span>
          {name}
          {saved.fromLink && ` · ${words.games.fromLink}`}
          <small>{words.games.progress(laid.length, freeCount(position))}</small>
        </span>
      </button>
      <IconButton icon="close" label={words.games.delete(name)} onClick={onDelete} />
    </li>
  );
}

export function SavedGames({ play }: { readonly play: PlayState }): JSX.Element | null {
  const words = play.shell.wordsOf(PLAY_WORDS).games;
  const deleted = useSignal<readonly SavedGame[]>([]);
  const games = play.store.save.value.games.filter(hasMoves);
  if (games.length + deleted.value.length === 0) return null;
  const remove = (saved: SavedGame): void => {
    deleted.value = [saved, ...deleted.value];
    play.deleteGame(saved);
  };
  const restore = (): void => {
    const [last, ...earlier] = deleted.value;
    deleted.value = earlier;
    play.store.changeSave((kept) => withGame(kept, last));
  };
  return (
    <section class="card" aria-label={words.title}>
      <div class="card-head">
        <h2>{words.title}</h2>
        {deleted.value.length > 0 && <Button label={words.restore} onClick={restore} />}
      </div>
      <ul class="games card-body">
        {games.map((saved) => (
          <Row key={saved.id} play={play} saved={saved} onDelete={() => remove(saved)} />
        ))}
      </ul>
    </section>
  );
}
