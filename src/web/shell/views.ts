import { signal } from "@preact/signals";
import type { View } from "./view.js";

const NAMES = ["lesson", "play", "solve", "check"];
const found = Object.values(import.meta.glob<View>("../*/view.tsx", { eager: true, import: "view" }));

export const VIEWS: readonly View[] = found.toSorted((a, b) => NAMES.indexOf(a.name) - NAMES.indexOf(b.name));

export const currentView = signal(VIEWS[0]);
