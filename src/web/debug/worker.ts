/** The worker that holds the parsers. The build packs it at the end of the page. */
import * as marking from "../course/class-tasks.js";
import * as practice from "../practice/tasks.js";
import { serve } from "../worker/serve.js";
import * as tasks from "./tasks.js";

serve({ ...tasks, ...marking, ...practice });
