import { parseOrder } from "../../src/engine/divide/order.ts";

const NAMES = ["TL", "TR", "BL", "BR"];

/** Runs a recursion of its own and records every event, with the if/else-if chain's tests counted. */
export function trace({ k, hole, order = "textbook" }) {
  const visits = parseOrder(order);
  const events = [];
  const stack = [];
  let t = 0n;
  let calls = 0n;
  const record = (event, more) =>
    events.push({ step: BigInt(events.length + 1), event, t, stack: [...stack], ...more });

  function chessBoard(tr, tc, dr, dc, size) {
    const s = size / 2n;
    const chain = [
      dr < tr + s && dc < tc + s,
      dr < tr + s && dc >= tc + s,
      dr >= tr + s && dc < tc + s,
      dr >= tr + s && dc >= tc + s,
    ];
    const holed = chain.indexOf(true);
    stack.push({
      number: ++calls,
      level: stack.length + 1,
      tr,
      tc,
      dr,
      dc,
      size,
      holeQuadrant: size === 1n ? null : NAMES[holed],
    });
    record("enter", { tests: size === 1n ? 0 : holed + 1 });
    for (const visit of size === 1n ? [] : visits[holed]) {
      const down = BigInt(visit >> 1);
      const right = BigInt(visit & 1);
      if (visit === 4) {
        t++;
        record("lay", { orientation: NAMES[3 - holed] });
      } else
        chessBoard(
          tr + down * s,
          tc + right * s,
          ...(visit === holed ? [dr, dc] : [tr + s - 1n + down, tc + s - 1n + right]),
          s,
        );
    }
    record("return");
    stack.pop();
  }

  chessBoard(0n, 0n, BigInt(hole[0]), BigInt(hole[1]), 2n ** BigInt(k));
  return events;
}
