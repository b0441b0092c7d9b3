/** The variables of a call, and the colour that each has wherever the page marks it. */
const CORNER = { deep: "#1546b8", pale: "#8fb4ff" };
const HOLE = { deep: "#b3261e", pale: "#ff9d92" };
const LENGTH = { deep: "#16202e", pale: "#e7ebf0" };
const TILE = { deep: "#a51d82", pale: "#f285d3" };

/** `deep` goes under white text or on light paper, and `pale` on dark paper. */
export const VALUE_COLOURS = { tr: CORNER, tc: CORNER, dr: HOLE, dc: HOLE, size: LENGTH, s: LENGTH, t: TILE };
