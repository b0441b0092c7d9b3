import type { JSX } from "preact";
import { briefSize, roughly, typeset } from "../../words/figures.js";
import { SOLVE_WORDS } from "../../words/solve-view.js";
import { wordsOf } from "../shell/settings.js";
import { counted, shown } from "./answer.js";
import { code } from "./link.js";
import { region, size } from "./state.js";

/** Counts below this are given to the last digit. */
const EXACT_BELOW = 10n ** 45n;
const UNKNOWN = "–";

function tilingsText(): string {
  const [words, survey, last] = [wordsOf(SOLVE_WORDS), shown.value, counted.value];
  if (survey === null || survey.area === 0) return UNKNOWN;
  if ("reason" in survey) return "0";
  if (last?.region !== region.value) return "…";
  if (last.count === null) return words.uncounted;
  return last.count < EXACT_BELOW ? last.count.toLocaleString("en") : words.about(typeset(roughly(last.count)));
}

function holesText(working: number): string {
  const [words, all] = [wordsOf(SOLVE_WORDS), region.value.present.length];
  if (working === 0) return words.noHole;
  return working === all ? words.everyHole : words.someHoles(String(working), String(all));
}

export function FactsPanel(): JSX.Element {
  const [words, survey] = [wordsOf(SOLVE_WORDS), shown.value];
  const facts = [
    ["cells", survey?.area.toLocaleString("en") ?? UNKNOWN],
    ["tiles", survey !== null && "tiles" in survey ? (survey.area / 3).toLocaleString("en") : UNKNOWN],
    ["tilings", tilingsText()],
  ] as const;
  return (
    <section class="card facts" aria-label={words.answer}>
      <h2>
        {words.answer} <span class="hint">{briefSize(size.value)}</span>
      </h2>
      <dl>
        {facts.map(([name, value]) => (
          <div key={name} class={name}>
            <dt class="hint">{words[name]}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="hint note">{survey?.workingHoles === undefined ? words.how : holesText(survey.workingHoles)}</p>
      {code.value === undefined && <p class="fault">{words.tooLargeForLink}</p>}
    </section>
  );
}
