import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { View } from "../shell/view.js";
import "../styles/solve.css";
import { followBoard } from "./answer.js";
import { FactsPanel } from "./facts-panel.js";
import { openSolve, solveFields } from "./link.js";
import { Stage } from "./stage.js";
import { StartPanel } from "./start-panel.js";

function Solve(): JSX.Element {
  useEffect(followBoard, []);
  return (
    <>
      <Stage />
      <div class="side-panel">
        <FactsPanel />
        <StartPanel />
      </div>
    </>
  );
}

export const view: View = { name: "solve", Component: Solve, fields: solveFields, open: openSolve };
