/**
 * Reads who handed in what from Gradescope's `submission_metadata.yml`. Ruby writes it in one fixed layout, and nearly
 * all of it is the results of every earlier attempt, so only the few lines that name the submitters are looked at.
 */

export interface Submitter {
  name?: string;
  sid?: string;
  email?: string;
}

/** YAML quotes what would pass for a number, and escapes what is not printable. */
function scalarOf(text: string): string {
  if (text.startsWith("'")) return text.slice(1, -1).replaceAll("''", "'");
  if (!text.startsWith('"')) return text;
  return text
    .slice(1, -1)
    .replaceAll(
      /\\(?:[xu]|U000)((?<=x)[\dA-F]{2}|(?<=u)[\dA-F]{4}|[\dA-F]{5})|\\(.)/gu,
      (_, code?: string, plain = "") =>
        code === undefined ? String(plain) : String.fromCodePoint(Number.parseInt(code, 16)),
    );
}

/** By the name of each submission's folder or file. */
export function submittersIn(yaml: string): Map<string, Submitter[]> {
  const submissions = new Map<string, Submitter[]>();
  let people: Submitter[] = [];
  let isListing = false;
  for (const line of yaml.split(/\r?\n/u)) {
    const submission = /^([^\s-].*):$/u.exec(line)?.[1];
    if (submission !== undefined) submissions.set(scalarOf(submission), (people = []));
    if (/^(?:\S| {2}[^\s-])/u.test(line)) isListing = /^ {2}:?submitters:/u.test(line);
    const [, dash, key, value = ""] = /^ {2,4}(- | {2}):?(\w+): *(.*)$/u.exec(line) ?? [];
    if (!isListing || key === undefined) continue;
    if (dash === "- ") people.push({});
    const person = people.at(-1);
    const text = scalarOf(value.trim());
    if (person !== undefined && text !== "" && (key === "name" || key === "sid" || key === "email")) person[key] = text;
  }
  return submissions;
}
