// Compiles LaTeX as its reader would, in a folder that holds nothing else.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/**
 * Runs `engine` (pdflatex or xelatex) once, and throws with TeX's own message if it fails.
 * It gives the `log`, the PDF's `text`, and that text cut into `pages`.
 */
export function compileTex(text, engine = "pdflatex") {
  const cwd = mkdtempSync(path.join(tmpdir(), "tromino-tex-"));
  // TeX would otherwise break the log's lines at 79 characters.
  const options = { cwd, encoding: "utf8", maxBuffer: 2 ** 26, env: { ...process.env, max_print_line: "1000" } };
  const run = (program, ...flags) => {
    const { status, stdout, stderr, error } = spawnSync(program, flags, options);
    if (status !== 0) throw new Error(`${program} failed: ${error?.message ?? stdout.slice(-1500) + stderr}`);
    return stdout;
  };
  try {
    writeFileSync(path.join(cwd, "main.tex"), text);
    run(engine, "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "main.tex");
    const printed = run("pdftotext", "-layout", "-enc", "UTF-8", "main.pdf", "-");
    const log = readFileSync(path.join(cwd, "main.log"), "utf8");
    return { log, text: printed, pages: printed.split("\f").slice(0, -1) };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
