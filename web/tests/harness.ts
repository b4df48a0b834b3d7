import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import {
  type BrowserContext,
  type BrowserContextOptions,
  expect,
  type Locator,
  type Page,
  test as base,
} from "@playwright/test";
import { freeAddress, Server } from "./server";

export { expect };

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Opens a path in a new browser context, signed in with `token`, or as a visitor without one. */
type Visit = (path: string, token?: string | null, options?: BrowserContextOptions) => Promise<Page>;

export const test = base.extend<{ server: Server; visit: Visit }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
  async server({}, use, info) {
    const server = new Server(await freeAddress(), info.outputPath("data"));
    await server.start();
    await use(server);
    await server.stop();
  },

  // An uncaught error, or anything that the content security policy refuses, fails the test.
  async visit({ browser, server }, use) {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (path, token, options) => {
      const origins = token ? [{ origin: server.url, localStorage: [{ name: "podium.token", value: token }] }] : [];
      const context = await browser.newContext({
        baseURL: server.url,
        storageState: { cookies: [], origins },
        ...options,
      });
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
      page.on(
        "console",
        (message) => message.text().includes("Content Security Policy") && errors.push(message.text()),
      );
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function link(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("link", { name, exact: true });
}

/** Presses buttons in order, given their names separated by commas. */
export async function tap(page: Page, names: string) {
  for (const name of names.split(", ")) await button(page, name).click();
}

export async function giveName(page: Page, name: string) {
  await page.getByLabel("Your name", { exact: true }).fill(name);
  await button(page, "Continue").click();
}

/** Answers "Are you sure?". */
export async function confirm(page: Page, answer: string) {
  const dialog = page.getByRole("dialog", { name: "Are you sure?" });
  await button(dialog, answer).click();
  await expect(dialog).toBeHidden();
}

/**
 * Checks that the screen passes axe's accessibility rules and is no wider than its window. If `PODIUM_SCREENSHOTS`
 * names a folder, screenshots at a phone's width and a desktop's are saved there.
 */
export async function inspect(page: Page, name: string) {
  await expect(page.getByRole("status").getByText("Loading")).toHaveCount(0);
  // A button stays busy while a question that it has raised is open.
  if (!(await page.getByRole("dialog", { name: /^(Are you sure|Who is this)\?$/ }).isVisible()))
    await expect(page.locator("[data-loading]")).toHaveCount(0);
  await page.evaluate(`window.axe || (() => { ${AXE} })()`);
  const violations = () =>
    page.evaluate(
      "axe.run({ preload: false, resultTypes: ['violations'] }).then((it) => it.violations" +
        ".flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html} ${node.failureSummary}`)))",
    );
  // The check is retried, because the screen may still be changing.
  await expect.poll(violations, { message: name, timeout: 60_000 }).toEqual([]);
  expect
    .soft(await page.evaluate("document.documentElement.scrollWidth - innerWidth"), `${name} is too wide`)
    .toBeLessThanOrEqual(0);

  const folder = process.env.PODIUM_SCREENSHOTS;
  const size = page.viewportSize()!;
  if (!folder) return;
  for (const viewport of [{ width: 375, height: 740 }, size.width > DESKTOP.viewport.width ? size : DESKTOP.viewport]) {
    await page.setViewportSize(viewport);
    await page.screenshot({ path: `${folder}/${name}-${viewport.width}.png`, omitBackground: true });
  }
  await page.setViewportSize(size);
}

/** The row of a list that has this text. */
export function row(within: Page | Locator, text: string | RegExp): Locator {
  return within.getByRole("listitem").filter({ hasText: text });
}

/** Finds the value beside `label` in a `Figures` list. */
export function figure(within: Page | Locator, label: string): Locator {
  return within.locator(`dt:text-is("${label}") + dd`).first();
}

/**
 * Lets the next request whose body contains `part` reach the server, and drops its response. The page must block
 * service workers, or the request may bypass `page.route`.
 */
export async function loseAnswer(page: Page, part: string) {
  let isLost = false;
  await page.route("**/graphql", async (route) => {
    if (isLost || !route.request().postData()?.includes(part)) return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}
