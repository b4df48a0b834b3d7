import { defineConfig, type LaunchOptions } from "@playwright/test";

export function launching(program: string): LaunchOptions {
  return {
    executablePath: process.env.CHROMIUM || `/usr/bin/${program}`,
    // Keeps the browser's own background requests off the network.
    args: ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  };
}

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    viewport: { width: 375, height: 740 },
    reducedMotion: "reduce",
    // The headless shell has none of the browser's own interface, so it runs the tests in about half the time.
    launchOptions: launching("chromium-headless-shell"),
  },
});
