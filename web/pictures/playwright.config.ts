import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig(tests, {
  testDir: ".",
  outputDir: "../test-results",
  // The last picture is put together from earlier ones, so the steps run in order.
  fullyParallel: false,
  workers: 1,
  use: { locale: "en-GB", timezoneId: "Europe/London" },
});
