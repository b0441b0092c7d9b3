import type { JSX } from "preact";
import { LESSON_WORDS } from "../../words/lesson.js";
import { Segments } from "../shell/controls.js";
import { presenting, wordsOf } from "../shell/settings.js";
import type { View } from "../shell/view.js";
import { CodePanel } from "./code-panel.js";
import { CostPanel } from "./cost-panel.js";
import { lessonFields, openLesson } from "./link.js";
import { StackPanel } from "./stack-panel.js";
import { Stage } from "./stage.js";
import { PANELS, panel } from "./state.js";
import { Toolbar } from "./toolbar.js";
import { Transport } from "./transport.js";
import { TreePanel } from "./tree-panel.js";

const PANEL_COMPONENTS = { stack: StackPanel, tree: TreePanel, cost: CostPanel };

function Panels(): JSX.Element {
  const words = wordsOf(LESSON_WORDS).panels;
  const Panel = PANEL_COMPONENTS[panel.value];
  return (
    <section class="card panels" aria-label={words.name}>
      <div class="card-head">
        <Segments
          label={words.name}
          value={panel.value}
          options={PANELS}
          nameOf={(name) => words[name]}
          onChange={(name) => (panel.value = name)}
        />
      </div>
      <div class="card-body" tabIndex={0} data-scrolls>
        <Panel />
      </div>
    </section>
  );
}

function Lesson(): JSX.Element {
  return (
    <>
      <div class="stage">
        <Toolbar />
        <Stage />
        <Transport />
      </div>
      {!presenting.value && (
        <div class="side-panel">
          <CodePanel />
          <Panels />
        </div>
      )}
    </>
  );
}

export const view: View = { name: "lesson", Component: Lesson, fields: lessonFields, open: openLesson };
