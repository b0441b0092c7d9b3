/** Printing. Sheets are cut into pages here, as Chromium takes `break-before: right` for a plain page break. */
import { render } from "preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useEvents } from "../shell/keys.js";
import { useShell } from "../shell/shell.js";

/** A4 within the margins of worksheet.css is 180 mm by 269. A line is spared, as paper may wrap one more than the screen. */
const HEIGHT_BY_WIDTH = 264 / 180;

/** The questions of a sheet that is still one long page, by the page that they will be on. */
function pagesOf(page: Element): Element[][] {
  const { top, width } = page.getBoundingClientRect();
  const head = (page.querySelector(".conventions")?.getBoundingClientRect().top ?? top) - top;
  const pages: Element[][] = [[]];
  let pageTop = top;
  for (const item of page.querySelectorAll("ol > li")) {
    const box = item.getBoundingClientRect();
    if (box.bottom - pageTop > width * HEIGHT_BY_WIDTH) {
      pages.push([]);
      pageTop = box.top - head;
    }
    pages[pages.length - 1].push(item);
  }
  return pages;
}

/** Every page has the sheet's head, so that loose pages find their owner. */
function pageAfter(first: Element, items: readonly Element[]): Element {
  const page = Object.assign(document.createElement("div"), { className: first.className });
  const list = document.createElement("ol");
  list.append(...items);
  page.append(...Array.from(first.querySelectorAll(".running-head"), (head) => head.cloneNode(true)), list);
  return page;
}

function paginate(printout: Element, bothSides: boolean): void {
  // All are measured before any is changed, so that the browser lays them out once.
  const sheets = Array.from(printout.querySelectorAll(".sheet-page"), (first) => ({ first, pages: pagesOf(first) }));
  for (const [at, { first, pages }] of sheets.entries()) {
    if (bothSides && pages.length % 2 === 1 && at < sheets.length - 1) pages.push([]);
    first.after(...pages.slice(1).map((items) => pageAfter(first, items)));
  }
}

/** While the browser prints, `paper` takes the page's place. A class's pictures are too many to draw at each keystroke. */
export function usePrintout(paper: JSX.Element | null, bothSides: boolean): void {
  const { root } = useShell();
  const printout = useMemo(() => Object.assign(document.createElement("div"), { className: "printout" }), []);
  useEvents(["beforeprint", "afterprint"], ({ type }) => {
    const isPrinting = type === "beforeprint" && paper !== null;
    render(null, printout);
    printout.remove();
    document.documentElement.classList.toggle("printing", isPrinting);
    if (!isPrinting) return;
    render(paper, printout);
    root.append(printout);
    paginate(printout, bothSides);
  });
}
