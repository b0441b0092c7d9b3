/** A call's `tr`, `tc`, `dr`, `dc`, `size` and `s`, marked on the board in the colours that they have in the code. */
import type { JSX } from "preact";
import type { Geometry } from "../../teach/guide/geometry.js";
import type { Picture } from "../../teach/guide/slide.js";
import { useValueColour } from "./sentence.js";

interface MarksProps {
  readonly at: Geometry;
  readonly call: NonNullable<Picture["call"]>;
}

export function CallMarks({ at, call }: MarksProps): JSX.Element {
  const colourOf = useValueColour();
  const box = at.box(call);
  const board = at.box({ top: 0, left: 0, size: at.side });
  const right = box.x + box.width;
  const bottom = box.y + box.height;
  const edge = board.x;
  const far = board.x + board.width;
  const outline = ({ x, y, width, height }: typeof box): string => `M${x} ${y}h${width}v${height}h${-width}z`;
  /** Names a cell's row and column in the margin. Two names for one row or column step aside by `nudge`. */
  const pointer = (names: readonly string[], row: number, col: number, nudge: number): JSX.Element => {
    const y = at.middle(row) + (call.top === call.hole[0] ? 0.8 * nudge : 0);
    const x = at.middle(col) + (call.left === call.hole[1] ? nudge : 0);
    return (
      <g class="value" style={{ color: colourOf(names[0]) }}>
        <path class="leader" d={`M${edge} ${y}H${at.start(col)}M${x} ${edge}V${at.start(row)}`} />
        {names[0] === "tr" && <circle cx={box.x} cy={box.y} r={9} />}
        <text x={edge - 52} y={y}>
          {names[0]}
        </text>
        <text x={x} y={edge - 48}>
          {names[1]}
        </text>
      </g>
    );
  };
  return (
    <g>
      <path class="veil" d={outline(board) + outline(box)} />
      {Array.from({ length: at.side }, (_, index) => (
        <g key={index} class="index">
          <text x={edge - 17} y={at.middle(index)}>
            {index}
          </text>
          <text x={at.middle(index)} y={edge - 18}>
            {index}
          </text>
        </g>
      ))}
      <g class="area-frame">
        <rect {...box} />
      </g>
      {pointer(["tr", "tc"], call.top, call.left, -20)}
      {pointer(["dr", "dc"], ...call.hole, 20)}
      {/* The lengths stand in the margin, where they hide no tile. */}
      <g class="value" style={{ color: colourOf("size") }}>
        <path class="leader" d={`M${box.x} ${bottom}V${far}M${right} ${bottom}V${far}`} />
        <path d={`M${box.x} ${far + 8}v10H${right}v-10`} />
        <text x={box.x + box.width / 2} y={far + 38}>{`size = ${call.size}`}</text>
        {call.withHalf && (
          <>
            <path d={`M${far + 8} ${box.y}h10v${box.height / 2}h-10`} />
            <text x={far + 38} y={box.y + box.height / 4}>
              s
            </text>
          </>
        )}
      </g>
    </g>
  );
}
