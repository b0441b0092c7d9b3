/** Draws a picture of the guide. It is SVG and not the board widget's canvas, as its quadrants move apart. */
import type { JSX } from "preact";
import { placeAt, placesOf } from "../../engine/board/grid.js";
import type { Place } from "../../engine/board/grid.js";
import { INK } from "../../engine/draw/ink.js";
import { BARE_COLOURS } from "../../engine/draw/scene.js";
import type { Geometry } from "../../teach/guide/geometry.js";
import type { Highlight, Picture, Piece } from "../../teach/guide/slide.js";
import { themed } from "../widget/paint-scene.js";
import { CallMarks } from "./call-marks.js";

interface Placed {
  readonly at: Geometry;
}

const cellBox = (at: Geometry, [top, left]: Place): ReturnType<Geometry["box"]> => at.box({ top, left, size: 1 });

function Tile({ at, tile }: Placed & { readonly tile: Piece }): JSX.Element {
  const isStretched = at.isStretched(tile);
  return (
    <g class="tile" fill={tile.colour}>
      <polygon class={isStretched ? "stretched" : undefined} points={at.outline(tile).join(" ")} />
      {isStretched && placesOf(tile).map((place) => <rect key={String(place)} {...cellBox(at, place)} />)}
    </g>
  );
}

function Hole({ at, place, isStandIn }: Placed & { readonly place: Place; readonly isStandIn: boolean }): JSX.Element {
  const { x, y } = cellBox(at, place);
  const inset = isStandIn ? 0.17 * at.cell : 0;
  const side = at.cell - 2 * inset;
  const fill = BARE_COLOURS[isStandIn ? INK.standIn : INK.hole];
  return (
    <g class={isStandIn ? "stand-in" : "hole"}>
      <rect x={x + inset} y={y + inset} width={side} height={side} fill={fill} />
      {!isStandIn && <circle cx={x + side / 2} cy={y + side / 2} r={0.14 * side} />}
    </g>
  );
}

function Marked({ at, area }: Placed & { readonly area: Highlight }): JSX.Element {
  const box = at.box(area);
  const x = box.x + box.width / 2;
  const y = box.y + box.height / 2;
  if (area.look === "split")
    return <path class="area-split" d={`M${box.x} ${y}h${box.width}M${x} ${box.y}v${box.height}`} />;
  return (
    <g class={`area-${area.look}`}>
      <rect {...box} />
      {area.label !== undefined && (
        <text x={x} y={y} font-size={at.cell * (0.35 + 0.2 * area.size)}>
          {area.label}
        </text>
      )}
    </g>
  );
}

function Notes({ at, notes }: Placed & { readonly notes: NonNullable<Picture["notes"]> }): JSX.Element {
  const size = at.side / 2;
  return (
    <g>
      {notes.map(({ text, isFault }, quadrant) => {
        const { x, y, width, height } = at.box({ top: (quadrant >> 1) * size, left: (quadrant & 1) * size, size });
        const place = { x: x + width / 2, y: quadrant < 2 ? y - 19 : y + height + 20 };
        return (
          <text key={quadrant} class={isFault ? "note wrong" : "note"} {...place}>
            {text}
          </text>
        );
      })}
    </g>
  );
}

export function Drawing({
  at,
  picture,
  dark,
}: Placed & { readonly picture: Picture; readonly dark: boolean }): JSX.Element {
  const { k, hole, tiles = [], standIns = [], areas = [], notes, call, apart = 0 } = picture;
  const colours = themed(BARE_COLOURS, dark);
  const pieces = 2 ** apart;
  const size = at.side / 2 ** apart;
  const marked = (isLine: boolean): JSX.Element[] =>
    areas
      .filter(({ look }) => (look === "split" || look === "frame") === isLine)
      .map((area) => <Marked key={Object.values(area).join()} at={at} area={area} />);
  return (
    <g stroke-width={Math.max(1, Math.min(3, at.cell / 28))}>
      <g fill={colours[INK.empty]} stroke={colours[INK.grid]} stroke-width={1.2}>
        {Array.from({ length: 4 ** k }, (_, index) => (
          <rect key={index} class="cell" {...cellBox(at, placeAt(index, at.side))} />
        ))}
      </g>
      <g class="edges">
        {Array.from({ length: pieces ** 2 }, (_, index) => {
          const [row, col] = placeAt(index, pieces);
          return <rect key={index} {...at.box({ top: row * size, left: col * size, size })} />;
        })}
      </g>
      <g>{marked(false)}</g>
      <g>
        {tiles.map((tile) => (
          <Tile key={[k, tile.top, tile.left, tile.gap].join()} at={at} tile={tile} />
        ))}
      </g>
      <g>
        {standIns.map((place) => (
          <Hole key={String(place)} at={at} place={place} isStandIn />
        ))}
      </g>
      <Hole at={at} place={hole} isStandIn={false} />
      <g>{marked(true)}</g>
      {notes && <Notes at={at} notes={notes} />}
      {call && <CallMarks at={at} call={call} />}
    </g>
  );
}
