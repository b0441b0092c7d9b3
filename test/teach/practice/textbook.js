// The recursion as the questions' rules state it, written from those rules alone.

/** `events` has each entry, tile and return in turn, so that step n is `events[n - 1]`. */
export function runOf(k, [holeRow, holeCol]) {
  const side = 2 ** k;
  const board = Array(side * side).fill(0);
  const events = [];
  let laid = 0;
  const cover = (args, level) => {
    const [tr, tc, dr, dc, size] = args;
    events.push({ type: "enter", args, level, laid });
    if (size > 1) {
      const s = size / 2;
      const quadrants = [0, 1, 2, 3].map((at) => {
        const top = at < 2 ? tr : tr + s;
        const left = at % 2 === 0 ? tc : tc + s;
        const isHoled = dr >= top && dr < top + s && dc >= left && dc < left + s;
        const hole = isHoled ? [dr, dc] : [at < 2 ? top + s - 1 : top, at % 2 === 0 ? left + s - 1 : left];
        return { isHoled, hole, args: [top, left, ...hole, s] };
      });
      const cells = quadrants.filter(({ isHoled }) => !isHoled).map(({ hole }) => hole[0] * side + hole[1]);
      laid++;
      for (const cell of cells) board[cell] = laid;
      events.push({ type: "lay", args, level, laid, cells });
      for (const quadrant of quadrants) cover(quadrant.args, level + 1);
    }
    events.push({ type: "return", args, level, laid });
  };
  cover([0, 0, holeRow, holeCol, side], 1);
  return { board, events, calls: events.filter(({ type }) => type === "enter") };
}

/** The answer to a question's English text, and the step that shows it. Not for "which line". */
export function solve(text, boardHole) {
  const numbers = (pattern) => pattern.exec(text)?.slice(1).map(Number);
  const call = numbers(/chessBoard\((\d+), (\d+), (\d+), (\d+), (\d+)\)/u);
  const side = call ? 8 : numbers(/(\d+)×/u)[0];
  const { board, events, calls } = runOf(Math.log2(side), numbers(/hole is \((\d+),\s(\d+)\)/u) ?? boardHole);
  const laying = (tile) => events.findIndex(({ type, laid }) => type === "lay" && laid === tile);
  if (call) {
    const type = text.includes("returned") ? "return" : "lay";
    const now = events.findIndex((event) => event.type === type && event.args.join() === call.join());
    const next = events.findIndex((event, at) => now >= 0 && at > now && event.type === "enter");
    return { answer: events[next].args, step: next + 1 };
  }
  const tile = numbers(/does tile (\d+) cover/u);
  const cell = numbers(/marked cell, \((\d+),\s(\d+)\)/u);
  if (tile) return { answer: events[laying(tile[0])].cells, step: laying(tile[0]) + 1 };
  if (cell) return { answer: [board[cell[0] * side + cell[1]]], step: laying(board[cell[0] * side + cell[1]]) + 1 };
  const depth = Math.max(...calls.map(({ level }) => level));
  if (text.includes("How many levels"))
    return { answer: [depth], step: events.findIndex(({ level }) => level === depth) + 1 };
  const exactly = numbers(/exactly (\d+)×/u);
  const top = numbers(/first (\d+) levels/u);
  const counted = text.includes("How many tiles")
    ? events.filter(({ type, level }) => type === "lay" && level <= (top?.[0] ?? depth))
    : calls.filter(({ args }) => exactly === undefined || args[4] === exactly[0]);
  return { answer: [counted.length], step: events.length };
}
