import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { decodeText } from "../../../src/engine/formats/decode.ts";
import { scratch, tromino } from "../../support/command.js";

const GBK = { "■": "a1f6", 棋盘: "c6e5c5cc", 请按任意键继续: "c7ebb0b4c8ced2e2bcfcbcccd0f8" };

it.each(Object.entries(GBK))("reads %s in each encoding, however late in a file it comes", (word, hex) => {
  for (const before of ["", "1 2\n".repeat(50_000)]) {
    const text = `${before}${word}`;
    const utf16 = Buffer.from(`\uFEFF${text}`, "utf16le");
    const gbk = Buffer.concat([Buffer.from(before), Buffer.from(hex, "hex")]);
    for (const bytes of [Buffer.from(text), Buffer.from(`\uFEFF${text}`), utf16, Buffer.from(utf16).swap16(), gbk])
      expect(decodeText(bytes) === text).toBe(true);
  }
});

it("decodes what a judge reads, as PowerShell saves it", () => {
  const cwd = scratch();
  writeFileSync(path.join(cwd, "in"), "\uFEFF1\r\n1 1\r\n", "utf16le");
  writeFileSync(path.join(cwd, "out"), "\uFEFF0 1\r\n1 1\r\n", "utf16le");
  expect(tromino("judge check timus-1401 in out", { cwd }).status).toBe(0);
});

it("decodes a tested program's standard error", () => {
  const program = `process.stderr.write(Buffer.from("${GBK.棋盘}", "hex")); process.exitCode = 1`;
  expect(tromino(["test", "--max-k", "1", "--", process.execPath, "-e", program]).stdout).toContain("棋盘");
});
