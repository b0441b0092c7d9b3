import { advising } from "../../jobs/play/advice.js";
import type { Advice } from "../../jobs/play/advice.js";
import type { Game } from "../../jobs/play/game.js";
import { finish } from "../../solve/work.js";

export { ownBoard } from "../../jobs/play/own-board.js";

export function advise(game: Game): Advice {
  return finish(advising(game));
}
