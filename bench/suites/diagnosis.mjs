// How often the cause is named rightly: 100 outputs for each bug, of 8×8 to 32×32, with varied holes and styles.
import { check } from "../../dist/lib/index.js";
import { BUGS, diagnosisTally } from "../../test/support/bugs.js";
import { report } from "../measure.mjs";

const text = ({ right, none, wrong }) =>
  right + none + wrong === 0 ? "valid for the hole that it shows" : `${right} right, ${none} no cause, ${wrong} wrong`;

for (const bug of BUGS) {
  const [stated, bare] = [true, false].map((stated) => diagnosisTally(check, bug, { cases: 100, stated }));
  report(
    `${JSON.stringify(bug[0])}, hole stated`,
    text(stated),
    `with no flags: ${text(bare)}`,
    "no wrong cause",
    stated.wrong + bare.wrong === 0,
  );
}
