/** What the page needs only once it holds source. The build packs it at the end of the page. */
export { Editor } from "./editor.js";
export type { Edit } from "./editor.js";
export { exampleSource } from "./examples.js";
export { skeletonSource } from "./skeletons.js";
export * as wording from "./wording.js";
