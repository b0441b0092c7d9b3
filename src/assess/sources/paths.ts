/** Paths with `/`, as an archive or a dropped folder has them. */

/** Without `.`, and with each `..` taken as far as it can be. */
export function stepsOf(path: string): string[] {
  const steps: string[] = [];
  for (const step of path.split(/[/\\]/u))
    if (step === ".." && (steps.at(-1) ?? "..") !== "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  return steps;
}

export const folderOf = (path: string): string => stepsOf(path).slice(0, -1).join("/");

export const joined = (folder: string, path: string): string => stepsOf(`${folder}/${path}`).join("/");

export function relativeTo(folder: string, path: string): string {
  const from = stepsOf(folder);
  const to = stepsOf(path);
  const parting = from.findIndex((step, at) => step !== to[at]);
  const shared = parting < 0 ? from.length : parting;
  return [...from.slice(shared).map(() => ".."), ...to.slice(shared)].join("/");
}

/** The folder that a project's `src`, `include` and `lib` are in. For any other folder, itself. */
export const projectOf = (folder: string): string =>
  folder.replace(/(?:^|\/)(?:src|sources?|include|inc|headers?|lib)$/iu, "");
