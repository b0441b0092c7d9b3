import { render } from "preact";
import { followAddress } from "./shell/address.js";
import { App } from "./shell/app.js";
import { catchLostFocus, releaseClickedButtons } from "./shell/keys.js";
import { applySettings, reportFaults } from "./shell/settings.js";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/lesson.css";

followAddress();
applySettings();
reportFaults();
releaseClickedButtons();
catchLostFocus();
render(<App />, document.body);
