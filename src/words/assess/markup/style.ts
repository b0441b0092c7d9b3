/** The look of the checklist and the picture of one call. The page and the feedback pages define the colours alike. */

export const ONE_CALL_STYLE = `
.one-call :is(p, ul) { margin: 0; padding: 0; list-style: none }
.one-call li { display: flex; align-items: center; gap: 6px }
.one-call :is(li svg, svg.sign) { flex: none; width: 15px; height: 15px; overflow: visible }
.one-call .sign path { fill: none; stroke: var(--card); stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
.one-call .sign.is-passed { fill: var(--good) }
.one-call .sign.is-failed { fill: var(--fault) }
.one-call .sign.is-unwritten { fill: none; stroke: var(--soft); stroke-width: 1.4; stroke-dasharray: 2 1 }
.one-call li.is-failed { color: var(--fault); font-weight: 600 }
.one-call li.is-unwritten { color: var(--soft) }
.call-items { display: grid; align-content: start; gap: 6px; font-size: 14px; line-height: 20px }
.call-items > ul { display: flex; flex-wrap: wrap; gap: 0 14px }
.call-items .four { display: grid; grid-template-columns: 1fr 1fr; gap: 1px; border: 1px solid var(--line); border-radius: 8px; background: var(--line); overflow: hidden }
.call-items .four > div { padding: 3px 2px 5px 8px; background: var(--card) }
.call-items .four p { font-size: 13px; font-weight: 600 }
.call-items .four p::first-letter { text-transform: uppercase }
.call-picture { display: flex; flex-direction: column; gap: 4px; min-height: 0 }
.call-picture > p, .call-key { color: var(--soft); font-size: 12px; line-height: 17px; text-align: center }
.call-key { display: flex; flex-wrap: wrap; grid-column: 1 / -1; justify-content: center; gap: 2px 12px }
.one-call .call-key li { gap: 4px }
.one-call .call-key li svg { width: 12px; height: 12px }
.call-picture > svg { width: 100%; min-height: 0; max-height: 440px; overflow: visible }
.call-picture text { text-anchor: middle; dominant-baseline: central }
.call-picture .number { fill: var(--soft); font-size: 13px }
.call-picture .number.own { fill: var(--ink); font-weight: 700 }
.call-picture .cell { fill: var(--line); fill-opacity: 0.4; stroke: var(--line) }
.call-picture .cell.own { fill: none }
.call-picture .given { fill: none; stroke: var(--ink); stroke-width: 1.5 }
.one-call .given-hole { fill: #ffe14d; stroke: #8a7400 }
.one-call .written.is-right { fill: #8ec5f0; stroke: #4a86b8 }
.one-call .written.is-wrong { fill: #ffb3bc; stroke: var(--fault); stroke-width: 2 }
.one-call .written.is-wanted { fill: #8ec5f0; fill-opacity: 0.2; stroke: #4a86b8; stroke-dasharray: 3 3 }
.call-picture .tile-label { fill: #16202e; font-weight: 600 }
.one-call :is(.handed, .handed-hole) { fill: none; stroke-width: 2 }
.one-call .handed.is-right { stroke: var(--good) }
.one-call .handed-hole.is-right { stroke: #1b8a4d }
.one-call .handed.is-wrong { fill: var(--fault); fill-opacity: 0.1; stroke: var(--fault); stroke-width: 2.5 }
.one-call .handed-hole.is-wrong { stroke: #e0243f; stroke-width: 3 }
.one-call .handed.is-wanted { stroke: var(--soft); stroke-width: 1.5; stroke-dasharray: 5 4 }
.one-call .handed-hole.is-wanted { stroke: #6f7a8a; stroke-width: 1.5; stroke-dasharray: 3 3 }
.call-picture :is(.arrow, .halo) { fill: none; stroke: var(--fault); stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
.call-picture .halo { stroke: var(--card); stroke-width: 4.5 }
`;
