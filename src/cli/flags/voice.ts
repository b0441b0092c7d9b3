/** Who is listening: their language, and their way of counting. */
import { givenChoice } from "../../engine/board/given.js";
import { LANGUAGES, languageOf } from "../../words/language.js";
import type { Language, Voice } from "../../words/language.js";

function localeLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = [LC_ALL, LC_MESSAGES, LANG].find((value) => value !== undefined && value !== "");
  // Intl is slow to start, and only Windows keeps the locale out of the environment.
  return languageOf(
    locale ?? (process.platform === "win32" ? new Intl.DateTimeFormat().resolvedOptions().locale : "en"),
  );
}

function flagOf(name: string, value?: string): string {
  const flag =
    name === "board"
      ? "BOARD"
      : name === "k"
        ? "-k"
        : `--${name.replaceAll(/[A-Z]/gu, (capital) => `-${capital.toLowerCase()}`)}`;
  return value === undefined ? flag : `${flag} ${value}`;
}

export function localeVoice(): Voice {
  return { language: localeLanguage(), oneBased: false, countFromOne: true, option: flagOf };
}

/** The voice that the arguments ask for. It is needed before they are parsed, for help and for errors. */
export function voiceOf(args: readonly string[]): Voice {
  const at = args.findLastIndex((arg) => arg === "--lang" || arg.startsWith("--lang="));
  const given = at < 0 ? undefined : (args[at].split("=").at(1) ?? args.at(at + 1));
  const voice = localeVoice();
  const language = given === undefined ? voice.language : givenChoice("lang", given.replace(/[-_.].*/u, ""), LANGUAGES);
  return { ...voice, language, oneBased: args.includes("--one-based") };
}
