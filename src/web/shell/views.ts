import { signal } from "@preact/signals";
import { view as check } from "../check/view.js";
import { view as lesson } from "../lesson/view.js";
import { view as play } from "../play/view.js";
import { view as solve } from "../solve/view.js";
import type { View } from "./view.js";

export const VIEWS: readonly View[] = [lesson, play, solve, check];

export const currentView = signal(VIEWS[0]);
