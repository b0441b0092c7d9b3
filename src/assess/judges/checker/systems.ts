/** The judging systems, each of which calls a checker in its own way. */
export const SYSTEMS = ["testlib", "hustoj", "domjudge"] as const;

/**
 * What a checker is set for. With no system named it takes testlib's arguments, but cannot know which file is the
 * contestant's, so every one must be right.
 */
export const SETTINGS = [...SYSTEMS, "unnamed"] as const;

export type Setting = (typeof SETTINGS)[number];

/** OUTPUT is the contestant's, and ANSWER the jury's. */
export const CALLS: Readonly<Record<Setting, string>> = {
  testlib: "INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
  hustoj: "INPUT ANSWER OUTPUT",
  domjudge: "INPUT ANSWER FEEDBACK_DIR < OUTPUT",
  unnamed: "INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
};

/** In bytes. A longer file is not an earlier report, and is not overwritten. */
export const LONGEST_REPORT = 4096;
