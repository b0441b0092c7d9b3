import { defineConfig } from "vitest/config";
import { compiled } from "./scripts/compiled.mjs";
import { packed } from "./scripts/packed.mjs";

export default defineConfig({
  plugins: [packed(), compiled()],
  test: {
    include: ["test/**/*.test.js"],
    setupFiles: ["test/support/seed.js"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    // A packed file lies in node_modules, but only the plugin can load it.
    server: { deps: { inline: [/packed:/u] } },
  },
});
