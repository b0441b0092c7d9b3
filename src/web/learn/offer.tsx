/** The offer of the guide to someone who comes without a link. Once taken or dismissed, it does not come back. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { LEARN_WORDS } from "../../words/web/learn-view-words.js";
import { Button, IconButton } from "../shell/controls.js";
import type { Shell } from "../shell/shell.js";

const KEY = "tromino.guide-offered";

export class GuideOffer {
  readonly stage = signal<"unmade" | "made" | "over">("unmade");

  begin(): void {
    try {
      if (localStorage.getItem(KEY) !== null) this.stage.value = "over";
    } catch {
      // Without storage, each visit is a first one.
    }
    if (this.stage.peek() === "unmade") this.stage.value = "made";
  }

  end(): void {
    this.stage.value = "over";
    try {
      localStorage.setItem(KEY, "1");
    } catch {
      // It is over for as long as the page lasts.
    }
  }
}

interface OfferProps {
  readonly shell: Shell;
  readonly offer: GuideOffer;
  readonly accept: () => void;
}

export function Offer({ shell, offer, accept }: OfferProps): JSX.Element | null {
  const words = shell.wordsOf(LEARN_WORDS);
  if (offer.stage.value !== "made" || shell.presenting.value) return null;
  return (
    <div class="offer">
      <span>{words.offer}</span>
      <Button icon="forward" label={words.accept} onClick={accept} />
      <IconButton icon="close" label={words.decline} onClick={() => offer.end()} />
    </div>
  );
}
