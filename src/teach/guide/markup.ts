/** The markup of the guide's sentences: **a new term**, `code`, a $variable$ and a power^{2}. */

/** Splitting on its group puts the marked parts at the odd places. */
export const MARKUP = /(\*\*.+?\*\*|`.+?`|\$.+?\$|\^\{.+?\})/u;

/** A formula stays on one line. */
export const unbroken = (text: string): string => text.replaceAll(/ ([−+×=≥]) /gu, "\u00A0$1\u00A0");
