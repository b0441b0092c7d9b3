/** The look of a student's feedback page, on a screen of any size and on paper. */

export const FEEDBACK_STYLE = `
:root { color-scheme: light dark; --paper: #fafaf8; --card: #fff; --ink: #16202e; --soft: #566070; --line: #e1e3e7;
  --good: #14733f; --good-wash: #e4f5ea; --fault: #b80f2a; --fault-wash: #fdeaec; --doubt: #8a5a00; --doubt-wash: #fdf3dc;
  --teacher: #1f4fa3; --teacher-wash: #e8effb;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #12161d; --card: #1a2029; --ink: #e7ebf0; --soft: #a3adbb; --line: #2f3845;
    --good: #72d69c; --good-wash: #18332a; --fault: #ff8d9c; --fault-wash: #41222a; --doubt: #f0c060; --doubt-wash: #3a2f18;
    --teacher: #9cbcf7; --teacher-wash: #1c2a44 }
}
* { box-sizing: border-box; -webkit-print-color-adjust: exact; print-color-adjust: exact }
body { margin: 0; background: var(--paper); color: var(--ink); overflow-wrap: anywhere;
  font: 16px/1.5 system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif; font-variant-ligatures: none }
main { max-width: 820px; margin: auto; padding: 32px 16px 48px }
h1 { margin: 0; font-size: 28px; line-height: 1.25 }
h2 { margin: 32px 0 10px; font-size: 19px; break-after: avoid }
h3 { margin: 18px 0 0; font: 600 14px var(--mono); break-after: avoid }
p, ul { margin: 8px 0 }
small, .soft, figcaption { color: var(--soft) }
.soft { font-size: 14px }
.good, ins { --tone: var(--good); --wash: var(--good-wash) }
.fault, del { --tone: var(--fault); --wash: var(--fault-wash) }
.doubt { --tone: var(--doubt); --wash: var(--doubt-wash) }
.teacher { --tone: var(--teacher); --wash: var(--teacher-wash) }
.teacher b { color: var(--tone) }
.teacher + .verdict .headline { font-size: 18px }
.comment { white-space: pre-wrap }
h1 small { font-size: 17px; font-weight: 400 }
.verdict { margin-top: 16px; padding: 14px 18px 10px; border-left: 5px solid var(--tone); border-radius: 8px; background: var(--wash) }
.headline { display: flex; align-items: baseline; justify-content: space-between; gap: 16px; margin: 0; color: var(--tone); font-size: 24px; font-weight: 700 }
.score { flex: none }
.score small { font-size: 15px; font-weight: 400 }
.checks { margin: 12px 0 8px; border-collapse: collapse; font-size: 15px }
.checks th, .checks td { padding: 2px 18px 2px 0; font-weight: inherit; text-align: start; vertical-align: top }
.checks th + td { text-align: end; white-space: nowrap; font-variant-numeric: tabular-nums }
.checks td + td { color: var(--soft); font-weight: 400 }
.checks b { display: inline-block; width: 1.1em }
.checks .passed b { color: var(--good) }
.checks .failed { color: var(--fault); font-weight: 600 }
.checks .skipped { color: var(--soft) }
.boards { display: flex; justify-content: center; gap: 8px 32px; break-inside: avoid }
figure { flex: 0 1 auto; min-width: 0; margin: 0; text-align: center }
figure > div > svg { display: block; max-width: 100%; height: auto; margin: 4px auto; border-radius: 8px }
code, pre { font: 13.5px/1.6 var(--mono) }
p code { padding: 1px 4px; border: 1px solid var(--line); border-radius: 4px; background: var(--card) }
pre { margin: 10px 0; padding: 8px 0; border: 1px solid var(--line); border-radius: 8px; background: var(--card); white-space: pre-wrap; tab-size: 4 }
pre > * { display: block; min-height: 1.6em; padding: 0 12px 0 8ch; text-decoration: none; break-inside: avoid }
pre > ::before { content: attr(data-line); float: left; width: 7ch; margin-left: -8ch; color: var(--soft); text-align: right; white-space: pre }
pre > :is(del, ins, .fault, .doubt) { background: var(--wash); box-shadow: inset 3px 0 var(--tone) }
pre > :is(del, ins, .fault, .doubt)::before { color: var(--tone); font-weight: 700 }
mark { padding: 1px 2px; border-radius: 3px; background: var(--tone); color: var(--card) }
.one-call { display: grid; grid-template-columns: repeat(auto-fit, minmax(260px, 340px)); justify-content: center; gap: 16px 48px; margin-top: 12px; padding: 16px; border: 1px solid var(--line); border-radius: 8px; background: var(--card) }
.kept { break-inside: avoid }
@media (max-width: 560px) {
  main { padding-top: 20px }
  code, pre { font-size: 12px }
  .checks { width: 100% }
  .checks tr { display: grid; grid-template-columns: 1fr auto }
  .checks th + td { padding-right: 0 }
  .checks td + td { grid-column: 1 / -1; padding: 0 0 0 1.4em }
  .boards { column-gap: 8px }
  .boards.large { flex-wrap: wrap }
}
@media print {
  body { background: none; font-size: 11pt }
  main { max-width: none; padding: 0 }
  h2 { margin-top: 18px }
  code, pre { font-size: 8.5pt; line-height: 1.4 }
  pre > * { min-height: 1.4em }
  figure > div > svg { max-height: 62mm; width: auto }
}
`;
