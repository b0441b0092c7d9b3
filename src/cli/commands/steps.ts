/** `tromino steps` */
import { rangeOf, recursionOf } from "../../api/recursion.js";
import { refusePast } from "../../engine/board/problem.js";
import { stepsFrom } from "../../engine/divide/step-events.js";
import type { Call, Step } from "../../engine/divide/step-events.js";
import { momentAt } from "../../engine/divide/steps.js";
import { jsonLine, printedTile } from "../../engine/formats/json.js";
import { batched } from "../../engine/formats/writer.js";
import { stepText } from "../../words/engine/recursion-terminal.js";
import type { Voice } from "../../words/language.js";
import { EXIT } from "../exit.js";
import { print } from "../files/write.js";
import { wholeFlag } from "../flags/board-flags.js";
import type { BoardFlags } from "../flags/board-flags.js";
import { aboutRecursion } from "../flags/lesson-board.js";

interface StepsFlags extends BoardFlags {
  readonly from?: string;
  readonly to?: string;
  readonly stack?: boolean;
  readonly json?: boolean;
}

function printedCall({ number, ...call }: Call, { oneBased }: Voice): object {
  const origin = oneBased ? 1n : 0n;
  return {
    call: number,
    ...call,
    tr: call.tr + origin,
    tc: call.tc + origin,
    dr: call.dr + origin,
    dc: call.dc + origin,
  };
}

function asJson(step: Step, withStack: boolean, voice: Voice): string {
  const tile = step.tile === null ? undefined : printedTile(step.tile, voice.oneBased);
  const stack = withStack ? step.stack().map((call) => printedCall(call, voice)) : undefined;
  return jsonLine(
    { step: step.step, event: step.event, ...printedCall(step.call, voice), t: step.t, tile, stack },
    voice.oneBased,
  );
}

export async function run(flags: StepsFlags, voice: Voice): Promise<number> {
  const output = aboutRecursion(flags, voice, (tiling) => {
    const recursion = recursionOf(tiling);
    const [from, to] = rangeOf(recursion, {
      from: wholeFlag("from", flags.from),
      to: wholeFlag("to", flags.to),
    });
    refusePast("printedSteps", to - from + 1n);
    const withStack = flags.stack === true;
    const width = String(to).length;
    return batched(stepsFrom(momentAt(recursion, from), to), (step) =>
      flags.json === true
        ? asJson(step, withStack, voice)
        : stepText(step, withStack && step.step === from, width, voice),
    );
  });
  await print(output, voice);
  return EXIT.yes;
}
