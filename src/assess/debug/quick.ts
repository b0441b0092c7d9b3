/** The checklist alone, quickly enough to follow each edit. It runs neither `main` nor whole boards. */
import { filesIn, listingOf } from "../../lang/listing.js";
import type { SourceFile } from "../../lang/listing.js";
import type { Parse } from "../../lang/parse.js";
import { located } from "./make-report.js";
import { callingOf } from "./one-call/calling.js";
import { explain } from "./one-call/explain.js";
import type { Explained } from "./one-call/explain.js";
import { recursiveFunctionOf } from "./setup/recursive-function.js";
import { standingAlone } from "./setup/trials.js";

/** `undefined` if the source does not parse, or has no function that one call can explain. */
export function explainFiles(files: readonly SourceFile[], parse: Parse): Explained | undefined {
  const listing = listingOf(files);
  const parsed = parse(listing);
  const recursive = "program" in parsed ? recursiveFunctionOf(parsed) : undefined;
  if (recursive === undefined) return undefined;
  const { harness, setups } = standingAlone(recursive);
  const calling = callingOf(harness, setups);
  const explained = calling && explain(harness, calling);
  const listed = filesIn(listing, files[0].name);
  return explained && { ...explained, findings: explained.findings.map((finding) => located(listed, finding)) };
}
