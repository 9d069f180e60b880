import { defineConfig } from "vitest/config";

// With `globals`, Testing Library finds `afterEach` and clears the page between tests.
export default defineConfig({ test: { environment: "jsdom", globals: true, maxWorkers: 2 } });
