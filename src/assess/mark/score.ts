/** The one rule for a score. */

/** The function and the program meet the same holes on the large boards. */
export const SEED = 1;

/** Each size's share counts the same. The result is rounded down, so only work with no wrong board gets 100. */
export function scoreOf(shares: readonly number[]): number {
  return Math.floor((100 * shares.reduce((sum, share) => sum + share, 0)) / Math.max(1, shares.length) + 1e-9);
}

/** The share that is right at each size. */
export function sharesOf(boards: readonly { readonly size: number; readonly isRight: boolean }[]): number[] {
  return [...new Set(boards.map(({ size }) => size))].map((size) => {
    const alike = boards.filter((board) => board.size === size);
    return alike.filter(({ isRight }) => isRight).length / alike.length;
  });
}
