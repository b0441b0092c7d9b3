/** The boards that the Solve view offers. */
import type { Region } from "../../engine/board/region.js";

function drawn(picture: string): Region {
  const lines = picture.trim().split(/\s+/u);
  const present = Uint8Array.from(lines.join(""), (cell) => Number(cell === "."));
  return { rows: lines.length, cols: lines[0].length, present };
}

export const EXAMPLE_NAMES = ["heart", "ring", "five", "rooms"] as const;

/** Two that can be tiled, and two that cannot. */
export const EXAMPLES: Readonly<Record<(typeof EXAMPLE_NAMES)[number], Region>> = {
  heart: drawn(`
    ###############
    ###...###...###
    ##.....#.....##
    #.............#
    #.............#
    #.............#
    ##...........##
    ###.........###
    ####.......####
    #####.....#####
    ######...######
    ###############`),
  ring: drawn(`
    ####....####
    ##........##
    #..........#
    #..........#
    ....####....
    ....####....
    ....####....
    ....####....
    #..........#
    #..........#
    ##........##
    ####....####`),
  five: drawn(`
    .....
    ..#..
    .....
    .....
    .....`),
  rooms: drawn(`
    .....#.....
    .....#.....
    ...........
    .....#.....
    .....#.....`),
};
