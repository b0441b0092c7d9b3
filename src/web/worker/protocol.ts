/** The messages between the page and its worker. */
import type { Problem } from "../../engine/board/problem.js";

export interface Request {
  readonly task: string;
  readonly input: unknown;
}

export type Reply<Result = unknown> =
  | { readonly result: Result }
  | { readonly problem: Problem }
  | { readonly fault: string };
