/** What of this machine the sandbox shows: the system's programs and libraries, and those of the tool in use. */
import { existsSync, readFileSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { orElse } from "../exit.js";

interface Toolchain {
  /** Folders and files, none inside another. */
  readonly shown: readonly string[];
  /** The tool's other names, where those lie in folders that stay out of sight. */
  readonly links: readonly { readonly place: string; readonly target: string }[];
  /** The tool's own folders of libraries, which the system's loader may not know. */
  readonly libraries: readonly string[];
}

const SYSTEM = ["/", "/usr", "/usr/local"];
/** What a toolchain needs of the folder that it is installed in. */
const OF_A_PREFIX = /^(?:bin|lib(?:32|64|x32|exec)?|include|conf|pyvenv\.cfg|\w+-\w+-linux-gnu)$/u;
const OF_ETC = /^(?:alternatives|ld\.so\..*|java.*|python.*|crypto-policies|localtime)$/u;

export function entriesOf(folder: string, wanted: RegExp): string[] {
  const names = orElse(() => readdirSync(folder), []);
  return names.filter((name) => wanted.test(name)).map((name) => path.join(folder, name));
}

export function isInside(place: string, folder: string): boolean {
  return place.startsWith(`${folder}${path.sep}`);
}

/** Where a tool is installed outside the system, as by pyenv or nvm. The home folder holds much else, so it never counts. */
function prefixesOf(tool: string): string[] {
  const folders = [path.dirname(realpathSync(tool))];
  const settings = path.join(tool, "../../pyvenv.cfg");
  if (existsSync(settings)) {
    const base = /^home *= *(\/.*)/mu.exec(readFileSync(settings, "utf8"))?.[1];
    folders.push(path.dirname(tool), ...(base === undefined ? [] : [base.trim()]));
  }
  const real = (place: string): string => orElse(() => realpathSync(place), place);
  const home = real(homedir());
  return folders
    .filter((folder) => path.basename(folder) === "bin")
    .map((folder) => path.dirname(folder))
    .filter((prefix) => !SYSTEM.includes(prefix) && real(prefix) !== home && !isInside(home, real(prefix)));
}

/** A file, and each that it leads to if it is a link. */
function chainFrom(file: string): string[] {
  const next = orElse(() => readlinkSync(file), undefined);
  return next === undefined ? [file] : [file, ...chainFrom(path.resolve(realpathSync(path.dirname(file)), next))];
}

export function toolchainOf(tool: string | undefined): Toolchain {
  const prefixes = tool === undefined ? [] : prefixesOf(tool);
  const places = [...SYSTEM, ...prefixes].flatMap((prefix) => entriesOf(prefix, OF_A_PREFIX));
  places.push("/usr/share", "/nix/store", ...entriesOf("/etc", OF_ETC));
  const isCovered = (place: string): boolean => places.some((other) => isInside(place, other));
  const shown = [...new Set(places)].filter((place) => !isCovered(place));
  if (tool === undefined) return { shown, links: [], libraries: [] };
  const target = realpathSync(tool);
  return {
    shown: isCovered(target) ? shown : [...shown, target],
    links: chainFrom(tool).flatMap((place) => (place === target || isCovered(place) ? [] : [{ place, target }])),
    libraries: prefixes.flatMap((prefix) => entriesOf(prefix, /^lib(?:64)?$/u).toReversed()),
  };
}
