/** A recorded run, placed in the draft's files. */
import type { RecordedBoard } from "../../assess/debug/blame/recorded-board.js";
import { filesIn, listingOf, locate } from "../../lang/listing.js";
import { filesOf } from "./draft.js";
import type { Draft } from "./draft.js";
import { fileNamed } from "./places.js";
import type { FileLine } from "./places.js";
import type { Run } from "./tasks.js";

export interface Shown extends Run {
  readonly draft: Draft;
  readonly call: string;
  readonly board: RecordedBoard;
  /** Whether the right board stands beside it. That holds for every hole, so that a drag is not broken off. */
  readonly isCompared: boolean;
  /** Where a line of the recording is in the draft. */
  readonly placeOf: (line: number) => FileLine;
}

/** A run has the lines of the listing, where the editor and the report have those of each file. */
export function inFiles({ finding, files: ran }: Run, draft: Draft): Pick<Shown, "finding" | "placeOf"> {
  const files = filesIn(listingOf(ran), ran[0].name);
  const place = (listed: number): FileLine => {
    const { file, line } = locate(files, listed);
    return { file: fileNamed(filesOf(draft), file.name), line };
  };
  if (!finding) return { finding, placeOf: place };
  const { file, line } = locate(files, finding.line);
  return { finding: { ...finding, file: files.length > 1 ? file.name : null, line }, placeOf: place };
}
