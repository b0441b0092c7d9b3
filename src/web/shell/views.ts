import { signal } from "@preact/signals";
import { lessonView } from "../lesson/view.js";
import type { View } from "./view.js";

export const VIEWS: readonly View[] = [lessonView];

export const currentView = signal(VIEWS[0]);
