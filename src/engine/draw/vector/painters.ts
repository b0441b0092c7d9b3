/** The table of vector formats. */
import { paintSvg } from "./svg.js";
import { paintTikz } from "./tikz.js";

export const VECTOR_PAINTERS = { svg: paintSvg, tikz: paintTikz };
