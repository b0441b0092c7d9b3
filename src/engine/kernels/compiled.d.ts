/** See scripts/compiled.mjs. */
declare module "*?compiled" {
  const bytes: readonly number[];
  export default bytes;
}
