/** `tromino web` */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { givenInRange } from "../../engine/board/given.js";
import type { Voice } from "../../words/language.js";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import { EXIT, UsageError } from "../exit.js";
import { deliver, outputFile } from "../files/deliver.js";
import { wholeFlag } from "../flags/board-flags.js";
import { say } from "../terminal/terminal.js";

interface WebFlags {
  readonly output?: string;
  readonly port?: string;
  readonly open: boolean;
}

const LOOPBACK = "127.0.0.1";
/** The same port each time keeps links and saved games, which a browser files by address. */
const USUAL_PORT = 8421;

/** Asks the system for its browser. If there is none, the address has been printed anyway. */
function openBrowser(address: string): void {
  const opener =
    process.platform === "darwin"
      ? ["open"]
      : process.platform === "win32"
        ? ["rundll32", "url.dll,FileProtocolHandler"]
        : ["xdg-open"];
  spawn(opener[0], [...opener.slice(1), address], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

export async function run(flags: WebFlags, voice: Voice): Promise<number> {
  const words = PAGE_WORDS[voice.language];
  const page = readFileSync(path.join(import.meta.dirname, "../tromino.html"));
  if (flags.output !== undefined) {
    await deliver(outputFile(flags), voice, () => [page]);
    return EXIT.yes;
  }

  const port = givenInRange("port", wholeFlag("port", flags.port) ?? USUAL_PORT, 0, 65_535);
  const server = createServer((request, response) => {
    const found = request.url?.split("?")[0] === "/";
    response.writeHead(found ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(found ? page : undefined);
  });
  const listenOn = (on: number): Promise<boolean> =>
    once(server.listen(on, LOOPBACK), "listening").then(
      () => true,
      () => false,
    );
  if (!(await listenOn(port)) && (flags.port !== undefined || !(await listenOn(0))))
    throw new UsageError(words.cannotServe(port));
  const bound = server.address();
  const address = `http://${LOOPBACK}:${typeof bound === "object" ? bound?.port : port}/`;
  say(words.served(address));
  if (flags.open) openBrowser(address);
  await once(server, "close");
  return EXIT.yes;
}
