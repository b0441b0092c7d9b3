/** The Learn tab: its three parts, and the switch between them. */
import type { JSX } from "preact";
import { LEARN_WORDS } from "../../words/web/learn-view-words.js";
import { guidePart } from "../guide/view.js";
import { stepperPart } from "../lesson/view.js";
import { practiceParts } from "../practice/view.js";
import { Segments } from "../shell/controls.js";
import { useShell } from "../shell/shell.js";
import type { Shell } from "../shell/shell.js";
import type { View } from "../shell/view.js";
import { GuideOffer, Offer } from "./offer.js";
import type { Part, PartName } from "./part.js";

const IN_SWITCH: readonly PartName[] = ["guide", "steps", "practice"];

function Switch({ shown, show }: { readonly shown: PartName; readonly show: (part: PartName) => void }): JSX.Element {
  const words = useShell().wordsOf(LEARN_WORDS);
  return (
    <div class="parts">
      <Segments
        label={words.switch}
        value={shown}
        options={IN_SWITCH}
        nameOf={(part) => words.parts[part]}
        onChange={show}
      />
    </div>
  );
}

/** The stepper is first, as it is what a link with no `part` opens. */
export function learnViews(shell: Shell, visit: (hash: string) => void, show: (part: string) => void): View[] {
  const offer = new GuideOffer();
  const viewOf = (part: PartName, layout: string, made: Part): View => ({
    name: "lesson",
    part,
    layout,
    inHeader: <Switch shown={part} show={show} />,
    ...made,
  });
  const steps = viewOf("steps", "lesson", stepperPart(shell, visit));
  const guide = viewOf("guide", "guide", guidePart(shell, visit, show));
  const { questions, worksheets } = practiceParts(shell, visit, show);
  return [
    {
      ...steps,
      banner: <Offer shell={shell} offer={offer} accept={() => show("guide")} />,
      open(fields, memo) {
        steps.open(fields, memo);
        if (fields["v"] === undefined) offer.begin();
      },
    },
    {
      ...guide,
      open(fields, memo) {
        guide.open(fields, memo);
        offer.end();
      },
    },
    viewOf("practice", "practice", questions),
    { ...viewOf("practice", "practice", worksheets), part: "worksheets", within: { part: "practice", field: "sheet" } },
  ];
}
