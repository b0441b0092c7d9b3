/** The Play view: covering a board by hand. */
import type { JSX } from "preact";
import { recordOf } from "../../teach/play/record.js";
import { PLAY_WORDS } from "../../words/web/play-view-words.js";
import type { Shell } from "../shell/shell.js";
import type { View } from "../shell/view.js";
import { Ladder, OwnBoard } from "./boards.js";
import { GameArea } from "./game-area.js";
import { SavedGames } from "./saved-games.js";
import { PlayState } from "./state.js";

function Play({ play }: { readonly play: PlayState }): JSX.Element {
  return (
    <>
      <GameArea play={play} />
      <div class="side-panel">
        <Ladder play={play} />
        <OwnBoard play={play} />
        <SavedGames play={play} />
        <dl class="keys hint">
          {play.shell
            .wordsOf(PLAY_WORDS)
            .keys.flatMap(([keys, use]) => [<dt key={keys}>{keys}</dt>, <dd key={use}>{use}</dd>])}
        </dl>
      </div>
    </>
  );
}

export function playView(shell: Shell): View {
  const play = new PlayState(shell);
  return {
    name: "play",
    content: <Play play={play} />,
    fields: () => recordOf(play.game.value),
    // An earlier position of one's own game looks like anybody's link, so the fields cannot say which game it is.
    memo: () => play.notes.value.id,
    open: (fields, id) => play.openGame(fields, id),
  };
}
