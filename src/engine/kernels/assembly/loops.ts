/**
 * The two hottest loops, in AssemblyScript, which the build compiles to WebAssembly. They allocate nothing and keep
 * nothing: every `usize` is an address in the memory that ../kernels.ts lays out.
 */

/**
 * Writes `count` labels from one row of a stripe of blocks, sixteen a turn, and up to fifteen more past the end.
 * `blocks` lists the address of each block's template and the offset to add to it.
 */
export function addOffsets(to: usize, blocks: usize, height: u32, row: u32, col: u32, count: u32): void {
  const side: u32 = 1 << height;
  const end = to + 4 * count;
  let skipped = col & (side - 1);
  for (let block = blocks + 8 * (col >> height); to < end; block += 8) {
    const offsets = v128.load32_splat(block, 4);
    const next = min(end, to + 4 * (side - skipped));
    for (let from = load<u32>(block) + 4 * (row * side + skipped); to < next; to += 64, from += 64) {
      v128.store(to, i32x4.add(v128.load(from), offsets));
      v128.store(to, i32x4.add(v128.load(from, 16), offsets), 16);
      v128.store(to, i32x4.add(v128.load(from, 32), offsets), 32);
      v128.store(to, i32x4.add(v128.load(from, 48), offsets), 48);
    }
    to = next;
    skipped = 0;
  }
}

/** The separator and then the digits of a number below 10^7, as the bytes of one word. */
function spell(value: u32, separator: u32): u64 {
  let word: u64 = 0;
  for (; value > 0; value /= 10) word = (word << 8) | (0x30 + (value % 10));
  return (word << 8) | separator;
}

function lengthOf(word: u64): u32 {
  return 8 - (u32(clz(word)) >> 3);
}

function put(to: usize, head: u64, headLength: u32, quad: usize): void {
  store<u64>(to, head);
  store<u32>(to + headLength, load<u32>(quad));
}

/**
 * Writes each label after a separator, or the mark for a hole, and returns the address after the last. It may write up
 * to seven bytes further. Neighbours nearly always share all but their last four digits, so a label takes two
 * stores: the head that its neighbour had, and four digits from the table `quads`.
 */
export function printLabels(
  to: usize,
  from: usize,
  count: u32,
  separator: u32,
  quads: usize,
  mark: usize,
  markLength: u32,
): usize {
  const end = from + 4 * count;
  while (from < end) {
    const label = load<u32>(from);
    if (label < 10_000) {
      const word = spell(label, separator);
      store<u64>(to, word);
      to += lengthOf(word);
      from += 4;
      if (label === 0) {
        memory.copy(to, mark, markLength);
        to += markLength;
      }
      continue;
    }
    const head = spell(label / 10_000, separator);
    const headLength = lengthOf(head);
    // In 64 bits, since just under 2^32 a hole would wrap around into the range of this head.
    const base: u64 = label - (label % 10_000);
    const length = headLength + 4;
    const bases = i32x4.splat(u32(base));
    const spread = i32x4.splat(u32(min<u64>(9_999, u32.MAX_VALUE - base)));
    const table = quads - 4 * u32(base);
    for (; from + 16 <= end; from += 16, to += 4 * length) {
      if (v128.any_true(i32x4.gt_u(i32x4.sub(v128.load(from), bases), spread))) break;
      put(to, head, headLength, table + 4 * load<u32>(from));
      put(to + length, head, headLength, table + 4 * load<u32>(from, 4));
      put(to + 2 * length, head, headLength, table + 4 * load<u32>(from, 8));
      put(to + 3 * length, head, headLength, table + 4 * load<u32>(from, 12));
    }
    for (; from < end && u64(load<u32>(from)) - base < 10_000; from += 4, to += length)
      put(to, head, headLength, table + 4 * load<u32>(from));
  }
  return to;
}
