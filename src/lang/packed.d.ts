/** See scripts/packed.mjs. */
declare module "*?packed" {
  const gzippedBase64: string;
  export default gzippedBase64;
}
