/** The ways to get a new board. */
import type { JSX } from "preact";
import { boardWith, regionOf } from "../../engine/board/board.js";
import { refuse } from "../../engine/board/problem.js";
import { parseSize } from "../../engine/formats/spelling.js";
import { quoted } from "../../words/values.js";
import { SOLVE_WORDS } from "../../words/web/solve-view-words.js";
import { Button, TextField } from "../shell/controls.js";
import { FileButton } from "../shell/files.js";
import { EXAMPLES, EXAMPLE_NAMES } from "./examples.js";
import { openMap, saveMap } from "./map-files.js";
import type { SolveState } from "./state.js";

/** The command's sentence for a bad size speaks of flags and file names, so this field has its own. */
function RectangleField({ solve }: { readonly solve: SolveState }): JSX.Element {
  const words = solve.shell.wordsOf(SOLVE_WORDS);
  const make = (text: string): void => {
    const size = parseSize(text);
    if (size.rows < 1n || size.cols < 1n) refuse({ code: "empty-board", ...size });
    solve.setRegion(regionOf(boardWith(size, [])));
  };
  return (
    <TextField
      label={words.rectangle}
      action={words.make}
      placeholder={words.sizeExample}
      onSubmit={make}
      explain={(error, text) =>
        error.problem.code === "past-limit"
          ? solve.shell.sentenceFor(error)
          : solve.shell.wordsOf(SOLVE_WORDS).badSize(quoted(text))
      }
    />
  );
}

export function StartPanel({ solve }: { readonly solve: SolveState }): JSX.Element {
  const words = solve.shell.wordsOf(SOLVE_WORDS);
  return (
    <>
      <section class="card" aria-label={words.start}>
        <h2>{words.start}</h2>
        <RectangleField solve={solve} />
        <div class="buttons">
          {EXAMPLE_NAMES.map((name) => (
            <Button key={name} label={words.examples[name]} onClick={() => solve.setRegion(EXAMPLES[name])} />
          ))}
        </div>
        <div class="buttons">
          <Button label={words.fill} onClick={() => solve.fill(1)} />
          <Button label={words.clear} onClick={() => solve.fill(0)} />
        </div>
      </section>
      <section class="card" aria-label={words.map}>
        <h2>{words.map}</h2>
        <div class="buttons">
          <FileButton
            label={words.open}
            onFiles={(files) =>
              void openMap(
                solve,
                files.flatMap(({ file }) => file ?? []),
              )
            }
          />
          <Button label={words.save} onClick={() => void saveMap(solve)} />
        </div>
        <p class="hint">{words.mapHint}</p>
      </section>
    </>
  );
}
