/** What the Play view runs in the worker. */
import { finish } from "../../engine/solve/work.js";
import { advising } from "../../teach/play/advice.js";
import type { Advice } from "../../teach/play/advice.js";
import type { Game } from "../../teach/play/game.js";

export { ownBoard } from "../../api/own-board.js";

export function advise(game: Game): Advice {
  return finish(advising(game));
}
