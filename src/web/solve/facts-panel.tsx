/** The numbers of cells, tiles and tilings. */
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { briefSize } from "../../words/values.js";
import { SOLVE_WORDS, countText, holesText } from "../../words/web/solve-view-words.js";
import { DigitGroups } from "./digit-groups.js";
import { hasRoomForDots } from "./painter.js";
import type { SolveState } from "./state.js";
import { TilingsPanel } from "./tilings-panel.js";

const UNKNOWN = "–";

function tilingsText(solve: SolveState): string {
  const words = solve.shell.wordsOf(SOLVE_WORDS);
  const facts = solve.answer.shown.value;
  const count = solve.answer.count.value;
  if (facts === null || facts.area === 0) return UNKNOWN;
  if ("reason" in facts) return "0";
  return count === undefined ? "…" : countText(words, count);
}

export function FactsPanel({ solve }: { readonly solve: SolveState }): JSX.Element {
  const words = solve.shell.wordsOf(SOLVE_WORDS);
  const facts = solve.answer.shown.value;
  const areDotsSeen = useComputed(() => hasRoomForDots(solve.viewport.lens.value));
  const entries = [
    ["cells", facts?.area.toLocaleString("en") ?? UNKNOWN],
    ["tiles", facts !== null && "tiles" in facts ? (facts.area / 3).toLocaleString("en") : UNKNOWN],
    ["tilings", tilingsText(solve)],
  ] as const;
  const hint =
    facts?.workingHoles === undefined
      ? words.how
      : holesText(words, facts.workingHoles, solve.region.value.present.length, areDotsSeen.value);
  return (
    <section class="card facts" aria-label={words.answer}>
      <h2>
        {words.answer} <span class="hint">{briefSize(solve.size.value)}</span>
      </h2>
      <dl>
        {entries.map(([name, value]) => (
          <div key={name} class={name}>
            <dt class="hint">{words[name]}</dt>
            <dd>
              <DigitGroups text={value} />
            </dd>
          </div>
        ))}
      </dl>
      <TilingsPanel solve={solve} />
      <p class="hint note">{solve.shading.shown.value === null ? hint : words.shaded}</p>
      {solve.code.value === undefined && (
        <p class="fault">{solve.largeBoard.isAtRisk.value ? words.tooLargeToKeep : words.tooLargeForLink}</p>
      )}
    </section>
  );
}
