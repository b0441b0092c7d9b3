/** The way through a board's tilings or, where it still needs a hole, the shading and its legend. */
import type { JSX } from "preact";
import { refuse } from "../../engine/board/problem.js";
import { drawBelow } from "../../engine/board/random.js";
import { parseWhole } from "../../engine/formats/spelling.js";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import { SOLVE_WORDS, countText, numberText } from "../../words/web/solve-view-words.js";
import { Button, IconButton, TextField } from "../shell/controls.js";
import { DigitGroups } from "./digit-groups.js";
import { bareColour } from "./painter.js";
import { SHADES } from "./shading.js";
import type { Shades } from "./shading.js";
import type { SolveState } from "./state.js";

interface Props {
  readonly solve: SolveState;
}

/** Any tiling but the one numbered `nth`, each as likely. */
function another(count: bigint, nth: bigint | undefined): bigint {
  return nth === undefined ? 1n + drawBelow(count) : 1n + ((nth + drawBelow(count - 1n)) % count);
}

function Waiting({ solve, label, onCancel }: Props & { label: string; onCancel: () => void }): JSX.Element {
  return (
    <div class="buttons at-work">
      <progress aria-label={label} />
      <Button label={solve.shell.wordsOf(PAGE_WORDS).cancel} onClick={onCancel} />
    </div>
  );
}

/** It takes a number as the page writes it, with its commas. */
function NumberField({ solve, count }: Props & { count: bigint }): JSX.Element {
  const words = solve.shell.wordsOf(SOLVE_WORDS);
  const go = (text: string): void => {
    const given = parseWhole("nth", text.replaceAll(/(?<=\p{Nd})[,，\s](?=\p{Nd}{3}(?!\p{Nd}))/gu, ""));
    if (given < 1n || given > count) refuse({ code: "no-such-tiling", given, count });
    solve.chosen.choose(given);
  };
  return (
    <fieldset disabled={count < 2n}>
      <TextField
        key={String(count)}
        label={words.number}
        action={words.show}
        placeholder=""
        onSubmit={go}
        explain={() => solve.shell.wordsOf(SOLVE_WORDS).badNumber(numberText(count))}
      />
    </fieldset>
  );
}

function Stepper({ solve }: Props): JSX.Element {
  const words = solve.shell.wordsOf(SOLVE_WORDS);
  const { chosen } = solve;
  const count = solve.answer.count.value ?? 0n;
  const nth = chosen.nth.value;
  const shown = chosen.shown.value;
  const disabled = count < 2n;
  return (
    <>
      <div class="buttons">
        <IconButton
          icon="back"
          label={words.previous}
          disabled={disabled}
          onClick={() => chosen.choose(nth === undefined || nth === 1n ? count : nth - 1n)}
        />
        <IconButton
          icon="forward"
          label={words.next}
          disabled={disabled}
          onClick={() => chosen.choose(1n + ((nth ?? 0n) % count))}
        />
        <IconButton
          icon="dice"
          label={words.another}
          worded
          disabled={disabled}
          onClick={() => chosen.choose(another(count, nth))}
        />
        {chosen.isAwaited.value && <Waiting solve={solve} label={words.finding} onCancel={chosen.cancel} />}
      </div>
      <p class="nth" aria-live="polite">
        {shown === null ? (
          !disabled && <span class="hint">{words.stepHint}</span>
        ) : (
          <DigitGroups text={words.nth(numberText(shown.nth), countText(words, shown.count))} />
        )}
      </p>
      <NumberField solve={solve} count={count} />
    </>
  );
}

function Legend({ solve, shades: { counts, fewest, greatest } }: Props & { shades: Shades }): JSX.Element {
  const words = solve.shell.wordsOf(SOLVE_WORDS);
  const fills = fewest === greatest ? SHADES.slice(-1) : SHADES;
  return (
    <div class="shades" role="group" aria-label={words.legend}>
      {counts.some((count, at) => count === 0n && solve.region.value.present[at] === 1) && (
        <div>
          <i style={{ background: bareColour(solve.shell.dark.value) }} />0
        </div>
      )}
      {greatest > 0n && (
        <div class="scale">
          <div class="swatches">
            {fills.map(([fill]) => (
              <i key={fill} style={{ background: fill }} />
            ))}
          </div>
          {Array.from(new Set([fewest, greatest]), (end) => (
            <span key={String(end)}>{countText(words, end, true)}</span>
          ))}
        </div>
      )}
    </div>
  );
}

function ShadingSwitch({ solve }: Props): JSX.Element {
  const words = solve.shell.wordsOf(SOLVE_WORDS);
  const { isOn, state } = solve.shading;
  return (
    <>
      <label>
        <input type="checkbox" checked={isOn.value} onChange={(event) => (isOn.value = event.currentTarget.checked)} />
        {words.shade}
      </label>
      {state.value === "counting" && (
        <Waiting solve={solve} label={words.shading} onCancel={() => (isOn.value = false)} />
      )}
      {state.value === "tooLong" && <p class="fault">{words.tooLongToShade}</p>}
      {typeof state.value === "object" && <Legend solve={solve} shades={state.value} />}
    </>
  );
}

export function TilingsPanel({ solve }: Props): JSX.Element {
  return (
    <div class="every-tiling">
      {solve.shading.isOffered.value ? <ShadingSwitch solve={solve} /> : <Stepper solve={solve} />}
    </div>
  );
}
