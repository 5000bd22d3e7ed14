import { defineConfig } from "@playwright/test";

const port = Number(process.env.PORT ?? 8471);

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "dot",
  use: {
    // Under a sub-path, as on a course's server.
    baseURL: `http://127.0.0.1:${port}/dist/`,
    viewport: { width: 1280, height: 720 },
    // Otherwise each test would download the whole book.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: { command: `node tests/browser/server.js ${port}`, port },
});
