/** Each check with its points, and why any were lost. */
import type { JSX } from "preact";
import type { Language } from "../../words/language.js";
import { Icon } from "../shell/icons.js";
import type { Points } from "./points.js";

const ICONS = { passed: "tick", failed: "close", skipped: "minus" } as const;

export function PointsList({
  points,
  language,
}: {
  readonly points: Points;
  readonly language: Language;
}): JSX.Element {
  return (
    <ul class="points">
      {points.checks.map(({ id, state, name, reason, points: earned, outOf }) => (
        <li key={id} class={state}>
          <Icon name={ICONS[state]} />
          <span>
            {name[language]} {reason[language] !== "" && <small>· {reason[language]}</small>}
          </span>
          <b>
            {points.score === null ? "–" : earned} / {outOf}
          </b>
        </li>
      ))}
    </ul>
  );
}
