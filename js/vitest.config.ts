import { defineConfig } from "vitest/config";

export default defineConfig({
  // With `globals`, Testing Library finds `afterEach` and clears the page between tests.
  test: { environment: "jsdom", globals: true, maxWorkers: 2 },
  // The test of the drawings reads their names from art.py.
  server: { fs: { allow: [".", "../chasewidgets/art.py?raw", "../chasewidgets/art.py"] } },
});
