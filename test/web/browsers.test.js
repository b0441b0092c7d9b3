// The page in Firefox, and in the oldest browsers that it supports.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import loadWabt from "wabt";
import { lowerHas } from "../../scripts/browsers/lower-has.mjs";
import { FILLED_NAMES } from "../../scripts/browsers/oldest.mjs";
import { PAGE_FILE, useBrowser } from "../support/browser.js";
import { MDN, isLacking, partsOf } from "../support/compat/features.js";
import { lackingInScript } from "../support/compat/scripts.js";
import { lackingInStyles } from "../support/compat/styles.js";
import { lackingInSource } from "../support/compat/types.js";
import { launchFirefox } from "../support/firefox.js";
import { TOUR } from "../support/tour.js";

const open = useBrowser();
const html = readFileSync(PAGE_FILE, "utf8");
const inPage = (pattern) => Array.from(html.matchAll(pattern), ([, inner]) => inner);
const unpacked = (base64) => gunzipSync(Buffer.from(base64, "base64"));
const scripts = [
  ...inPage(/<script>([^]*?)<\/script>/gu),
  ...inPage(/id="packed-[^>]*>([^<]*)/gu).map((text) => String(unpacked(text))),
];

/** Without these the page looks a little plainer, and works the same. */
const HARMLESS_STYLES = ["text-wrap", "zoom"];
/** Dependencies use these, and do without them where they are missing. */
const GUARDED = [
  "Symbol.dispose",
  ".moveBefore()",
  ".getComposedRanges()",
  "Error.captureStackTrace",
  ".captureStackTrace()",
  ".isWellFormed()",
  ".toWellFormed()",
  // JSZip brings its own.
  "setImmediate",
  // The TOML library makes these only if it is asked to, and tests for them only where they exist.
  ...["ZonedDateTime", "PlainDateTime", "PlainDate", "PlainTime"].map((name) => `Temporal.${name}`),
  ...["Instant", "PlainYearMonth", "PlainMonthDay", "Duration"].map((name) => `Temporal.${name}`),
];

describe("what Chrome 109 or Firefox 115 lacks", () => {
  it("is not in the source", () => {
    const sample = "document.body.showPopover();\nAbortSignal.any([]);\nnew Highlight();\nObject.groupBy([], String);";
    const places = lackingInSource(sample).map((line) => line.replace(/^.*sample\.ts\((\d+).*/u, "sample $1"));
    expect(places).toEqual(["sample 1", "sample 2", "sample 3", "sample 4"]);
  });

  it("is not in the built scripts", () => {
    const sample = 'URL.parse(a); a.union(b); h("p", { popover: "" }); a.closest("p:has(b)"); a.at(0)';
    expect(lackingInScript(sample)).toEqual(["URL.parse", "popover", ":has", ".union()"]);
    const allowed = [...GUARDED, ...FILLED_NAMES.map((name) => `.${name}()`)];
    expect(scripts).toHaveLength(8);
    expect(scripts.flatMap(lackingInScript).filter((name) => !allowed.includes(name))).toEqual([]);
  });

  it("is not in the built styles", () => {
    const sample = `a:popover-open { color: color-mix(in srgb, red, tan); grid-template-rows: subgrid; top: 1lh }
      a:has(:hover) { field-sizing: content; top: 1dvh } @starting-style {}`;
    expect(lackingInStyles(lowerHas(sample).css)).toEqual([
      ":popover-open",
      "color-mix()",
      "grid-template-rows: subgrid",
      "lh",
      ":has(:hover)",
      "field-sizing",
      "@starting-style",
    ]);
    const css = inPage(/<style>([^]*?)<\/style>(?=\s*<(?:\/head|style|script))/gu).join("\n");
    expect(css).toContain(".roster");
    expect(lackingInStyles(css).filter((name) => !HARMLESS_STYLES.includes(name))).toEqual([]);
  });

  it("is not in the parsers' WebAssembly", async () => {
    const wabt = await loadWabt();
    const has = [
      "mutable_globals",
      "sat_float_to_int",
      "sign_extension",
      "simd",
      "multi_value",
      "bulk_memory",
      "reference_types",
    ];
    const features = Object.fromEntries(has.map((name) => [name, true]));
    const modules = scripts.flatMap((code) => code.match(/H4sI[\w+/=]{1000,}/gu) ?? []).map(unpacked);
    expect(modules).toHaveLength(6);
    for (const bytes of modules) expect(() => wabt.readWasm(bytes, features).validate(features)).not.toThrow();
  });
});

describe("Firefox", () => {
  let page;
  beforeAll(async () => void (page = await launchFirefox()));
  afterAll(() => page?.close());
  it.each(Object.keys(TOUR))("runs %s", async (view) => {
    await TOUR[view](page);
    expect(page.faults.splice(0)).toEqual([]);
  });
});

/** Runs in the page, and again at the head of each worker. */
function age(lacking) {
  for (const [name, member] of lacking) {
    const owner = name === "TypedArray" ? Object.getPrototypeOf(Uint8Array) : globalThis[name];
    if (member === null) delete globalThis[name];
    else for (const holder of [owner, owner?.prototype]) if (holder) Reflect.deleteProperty(holder, member);
  }
  if (globalThis.document === undefined) return;
  const supports = CSS.supports;
  CSS.supports = (query) => !query.includes(":has") && supports(query);
  // The editor is a script of this kind too, but runs in the page, where the built-ins are filled in by then.
  const head = `if (!self.document) (${String(age)})(${JSON.stringify(lacking)});`;
  globalThis.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === "text/javascript" ? [head, ...parts] : parts, options);
    }
  };
}

/** For each condition of a `:has()`, the elements that carry its mark, and those that meet it. */
function markedAndMatched() {
  const conditions = JSON.parse(document.querySelector("#has-conditions").textContent);
  const everything = [...document.querySelectorAll("*")];
  const places = (selector) => everything.flatMap((element, at) => (element.matches(selector) ? [at] : []));
  return [
    conditions.map((_, mark) => places(`[data-has~="${mark}"]`)),
    conditions.map((steps) => places(`:has(${steps.flat().join(" ")})`)),
  ];
}

it("runs each view in a Chromium without the newer built-ins, and marks just what :has() matches", async () => {
  const lacking = Object.entries(MDN.javascript.builtins).flatMap(([name, owner]) =>
    isLacking(owner) ? [[name, null]] : partsOf(owner).flatMap(([key, part]) => (isLacking(part) ? [[name, key]] : [])),
  );
  const page = await open("", { before: [age, lacking] });
  expect(await page.evaluate(() => "groupBy" in Object)).toBe(false);
  expect(await page.locator("#cannot-start").isVisible()).toBe(false);
  for (const run of Object.values(TOUR)) {
    await run(page);
    const [marked, matched] = await page.evaluate(markedAndMatched);
    expect(marked).toEqual(matched);
  }
});

it("tells an older browser what it needs, in both languages", async () => {
  const page = await open("", {
    before: [() => delete window.DecompressionStream],
    throws: ["This browser is too old."],
  });
  expect(await page.locator("body").innerText()).toMatch(/^This page cannot .*Firefox 115.*\s+此页面.*Firefox 115.*$/u);
});
