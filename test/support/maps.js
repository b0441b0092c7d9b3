// Seeded maps of the kinds that are hard for a search. Each is a region whose area is a multiple of three.

function source(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) % bound;
  };
}

export const seeds = (count) => [...Array(count).keys()];

export function regionOf(rows, cols, holes = []) {
  const present = new Uint8Array(rows * cols).fill(1);
  for (const [row, col] of holes) present[(row % rows) * cols + (col % cols)] = 0;
  return { rows, cols, present };
}

export const areaOf = ({ present }) => present.reduce((sum, cell) => sum + cell, 0);

export function fromText(text) {
  const lines = text.trim().split(/\s+/);
  return { rows: lines.length, cols: lines[0].length, present: Uint8Array.from(lines.join(""), (c) => +(c === ".")) };
}

export function transposed({ rows, cols, present }) {
  return {
    rows: cols,
    cols: rows,
    present: present.map((_, at) => present[(at % rows) * cols + Math.floor(at / rows)]),
  };
}

/** Every cell names a tile whose three cells all name it too. */
export function isTiling({ cols, present }, shapes) {
  const step = (corner) => (corner >> 1) * cols + (corner & 1);
  return present.every((there, cell) => {
    const gap = shapes[cell] >> 2;
    const corner = shapes[cell] & 3;
    if (there === 0 || gap === corner) return there === 0 && shapes[cell] === 0;
    const box = cell - step(corner);
    return box % cols !== cols - 1 && [0, 1, 2, 3].every((k) => k === gap || shapes[box + step(k)] === 4 * gap + k);
  });
}

/** Takes out `percent` of the cells, and up to two more to make the area right. */
function punch(region, percent, random) {
  let area = areaOf(region);
  for (let left = Math.round((area * percent) / 100); left > 0 || area % 3 !== 0;) {
    const cell = random(region.present.length);
    area -= region.present[cell];
    left -= region.present[cell];
    region.present[cell] = 0;
  }
  return region;
}

/** Holes anywhere. Past a few percent, a large map seldom has a tiling. */
export function scattered(side, percent, seed) {
  return punch(regionOf(side, side), percent, source(seed));
}

/** The cells that tiles cover when they are dropped at random on a square region, until `percent` are left or time is up. */
function packed({ cols: side, present }, percent, triesPerCell, random) {
  const owner = new Int32Array(side * side).fill(-1);
  const cellsOf = (tile) =>
    [0, 1, 2, 3].filter((k) => k !== tile % 4).map((k) => (tile >> 2) + (k >> 1) * side + (k & 1));
  const goal = side * side * (1 - percent / 100);
  for (let area = 0, tries = 0; area + 3 <= goal && tries < triesPerCell * side * side; tries++) {
    const tile = 4 * (random(side - 1) * side + random(side - 1)) + random(4);
    const cells = cellsOf(tile);
    if (cells.some((cell) => present[cell] === 0)) continue;
    const rivals = new Set(cells.map((cell) => owner[cell]).filter((other) => other >= 0));
    // A tile may push one other out, which lets the holes wander until three meet.
    if (rivals.size > 1) continue;
    for (const rival of rivals) for (const cell of cellsOf(rival)) owner[cell] = -1;
    for (const cell of cells) owner[cell] = tile;
    if (rivals.size === 0) area += 3;
  }
  return { rows: side, cols: side, present: Uint8Array.from(owner, (tile) => +(tile >= 0)) };
}

/** Tileable by construction: the cells that the tiles leave bare are the holes. */
export function planted(side, percent, seed) {
  return packed(regionOf(side, side), percent, 60, source(seed));
}

/** `down` × `across` square rooms, with `doors` doors of width `door` in each wall of thickness `wall`. */
export function rooms({ side, down = 1, across = 2, wall = 1, door = 1, doors = 1, percent = 0.5 }, seed) {
  const random = source(seed);
  const pitch = side + wall;
  const region = regionOf(down * pitch - wall, across * pitch - wall);
  const { cols, present } = region;
  for (let cell = 0; cell < present.length; cell++) {
    if ((cell % cols) % pitch >= side || Math.floor(cell / cols) % pitch >= side) present[cell] = 0;
  }
  const pierce = (corner, along, through) => {
    for (let count = 0; count < doors; count++) {
      const start = corner + random(side - door + 1) * along + side * through;
      for (let at = 0; at < door * wall; at++)
        present[start + (at % door) * along + Math.floor(at / door) * through] = 1;
    }
  };
  for (let row = 0; row < down; row++) {
    for (let col = 0; col < across; col++) {
      if (col + 1 < across) pierce((row * cols + col) * pitch, cols, 1);
      if (row + 1 < down) pierce((row * cols + col) * pitch, 1, cols);
    }
  }
  return punch(region, percent, random);
}

/** An open map with a 5×3 closet on its bottom edge, which cannot be covered whoever takes its doorway. */
export function trapped(side, percent, seed) {
  const random = source(seed);
  const region = regionOf(side, side);
  const corner = (side - 6) * side + 2 + random(side - 9);
  for (const [row, line] of ["##.##", ...Array(5).fill("#...#")].entries()) {
    for (let col = 0; col < 5; col++) region.present[corner + row * side + col] = +(line[col] === ".");
  }
  punch({ present: region.present.subarray(0, (side - 8) * side) }, percent, random);
  for (let cell = 0; areaOf(region) % 3 !== 0; cell++) region.present[cell] = 0;
  return region;
}

/**
 * A maze of `size` × `size` junctions, dug depth first, with `loops` more walls taken out. If `tileable`, the corridors are
 * then packed with tiles, and the few cells left bare become walls.
 */
export function maze({ size, corridor = 3, loops = 0, tileable = false }, seed) {
  const random = source(seed);
  const pitch = corridor + 1;
  const side = size * pitch - 1;
  const present = new Uint8Array(side * side);
  const dig = (from, to) => {
    const low = Math.min(from, to);
    const high = Math.max(from, to);
    for (let row = Math.floor(low / size) * pitch; row < Math.floor(high / size) * pitch + corridor; row++)
      present.fill(1, row * side + (low % size) * pitch, row * side + (high % size) * pitch + corridor);
  };
  const beside = (at) =>
    [at - size, at + size, at % size > 0 ? at - 1 : -1, (at + 1) % size > 0 ? at + 1 : -1].filter(
      (next) => next >= 0 && next < size * size,
    );
  const seen = new Set([0]);
  for (const path = [0]; path.length > 0;) {
    const fresh = beside(path.at(-1)).filter((next) => !seen.has(next));
    if (fresh.length === 0) {
      path.pop();
      continue;
    }
    const next = fresh[random(fresh.length)];
    dig(path.at(-1), next);
    seen.add(next);
    path.push(next);
  }
  for (let left = loops; left > 0;) {
    const before = areaOf({ present });
    const at = random(size * size);
    dig(at, beside(at)[random(beside(at).length)]);
    if (areaOf({ present }) > before) left--;
  }
  const region = { rows: side, cols: side, present };
  return tileable ? packed(region, 0, 150, random) : punch(region, 0, random);
}
