import type { Page } from "@playwright/test";
import { button, confirm, DESKTOP, expect, giveName, inspect, link, test } from "./harness";

const board = (page: Page) => page.getByLabel(/^Board\./);
const moves = (page: Page) => page.getByRole("list", { name: "Moves" }).getByRole("button");
const status = (page: Page, text: string | RegExp) => page.getByRole("status").filter({ hasText: text });
const pit = (page: Page, number: number) => button(page, new RegExp(`^Pit ${number},`));

/** Returns a board's accessible name, as seen from `side`. */
function boardLabel(cells: number[], side = 0) {
  const [near, far] = [side, 1 - side].map(
    (it) => `${cells.slice(it * 7, it * 7 + 6).join(", ")}, store ${cells[it * 7 + 6]}`,
  );
  return `Board. Near pits ${near}. Far pits ${far}.`;
}

test("two browsers play while a third watches", async ({ visit }) => {
  const ada = await visit("/");
  await expect(ada.getByText("No game has been played yet")).toBeVisible();
  await inspect(ada, "home-empty");
  await button(ada, "Invite a friend").click();
  await inspect(ada, "name");
  await giveName(ada, "<b>Ada</b>");
  const invitation = await ada.getByLabel("Send a friend this link").inputValue();
  await inspect(ada, "game-waiting");

  const bo = await visit(invitation);
  const fan = await visit("/", null, DESKTOP);
  await button(bo, "Join the game").click();
  await giveName(bo, "Bo");
  await pit(ada, 3).click();
  await expect(board(fan)).toHaveAccessibleName(boardLabel([4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0]));
  await inspect(fan, "home-live");
  await link(fan, /<b>Ada<\/b> vs Bo/).click();
  await expect(ada.getByText("1 watching")).toBeVisible();
  await pit(ada, 6).click();
  await pit(bo, 1).click();
  const third = [4, 4, 0, 5, 5, 0, 2, 0, 6, 6, 6, 5, 5, 0];
  for (const [page, side] of [
    [ada, 0],
    [bo, 1],
    [fan, 0],
  ] as const) {
    await expect(moves(page)).toHaveText([
      /^1 <b>Ada<\/b> Pit 3 extra turn$/,
      /^2 .* Pit 6 stored 1$/,
      /^3 Bo Pit 1 sowed$/,
    ]);
    await expect(board(page)).toHaveAccessibleName(boardLabel(third, side));
  }
  await expect(pit(fan, 1)).toHaveCount(0);
  await expect(pit(bo, 2)).toBeDisabled();
  await inspect(ada, "game");

  await ada.keyboard.press("ArrowLeft");
  await expect(status(ada, "Move 2 of 3 · Your turn")).toBeVisible();
  await expect(pit(ada, 1)).toBeDisabled();
  await moves(ada).first().click();
  await expect(board(ada)).toHaveAccessibleName(boardLabel([4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0]));
  await inspect(ada, "game-past");
  await button(ada, "Back to live").click();
  await expect(pit(ada, 1)).toBeEnabled();

  await link(ada, "Home").click();
  await expect(bo.getByRole("timer")).toHaveText(/^[45]:\d\d$/);
  await inspect(bo, "game-away");
  await expect(status(ada, "Your game against Bo")).toBeVisible();
  await inspect(ada, "home-ongoing");
  await button(ada, "Quick match").click();
  await confirm(ada, "Continue that game");
  await expect(bo.getByRole("timer")).toBeHidden();

  await button(bo, "Resign").click();
  await confirm(bo, "Resign");
  await expect(status(ada, "You won · 2–0")).toBeVisible();
  await expect(status(fan, "<b>Ada</b> won")).toBeVisible();
  await button(bo, "Rematch").click();
  await inspect(ada, "game-over");
  await button(ada, "Accept the rematch").click();
  await expect(status(bo, "Your turn")).toBeVisible();
  await link(bo, "Games").click();
  await expect(link(bo, /vs <b>Ada<\/b> You lost · 0–2.*Bo resigned/)).toBeVisible();
  await inspect(bo, "history");
});

test("a game resumes after the server restarts", async ({ server, visit }) => {
  const tokens = [await server.guest("Ada"), await server.guest("Bo")];
  const id = await server.game(tokens);
  const ada = await visit(`/games/${id}`, tokens[0]);
  await pit(ada, 1).click();
  await expect(moves(ada)).toHaveCount(1);

  await server.stop();
  await expect(status(ada, "You are offline")).toBeVisible();
  await inspect(ada, "offline");
  await ada.context().setOffline(true);
  await server.start();
  await server.run(tokens[1], `gameMove(gameId: "${id}", pit: 0) { __typename }`);
  await ada.context().setOffline(false);

  await expect(status(ada, "You are offline")).toBeHidden();
  await pit(ada, 2).click();
  await expect(moves(ada)).toHaveText([/^1 Ada Pit 1/, /^2 Bo Pit 1/, /^3 Ada Pit 2/]);
});

test("a replay is driven by the keyboard, and only a step forward is sown", async ({ server, visit }) => {
  const tokens = [await server.guest("Ada"), await server.guest("Bo")];
  const id = await server.game(tokens);
  const boards = await server.playOut(id, tokens);
  const page = await visit("/", tokens[1], { reducedMotion: "no-preference" });
  const shows = (move: number) => expect(board(page)).toHaveAccessibleName(boardLabel(boards[move - 1], 1));
  await expect(page.getByRole("heading", { name: "Popular games" })).toBeVisible();
  await inspect(page, "home");
  await link(page, /^Ada vs Bo/).click();
  await expect(button(page, "Watch from start")).toBeVisible();
  await expect(page.getByText(/Played to the end · Lasted 0:\d\d/)).toBeVisible();
  await shows(boards.length);
  await inspect(page, "replay");

  // Records every board that is shown, so that the frames of an animation can be counted.
  await board(page).evaluate((element) => {
    const seen: unknown[] = ((window as { seen?: unknown[] }).seen = []);
    new MutationObserver(() => seen.push(element.ariaLabel)).observe(element, { attributeFilter: ["aria-label"] });
  });
  const seen = () => page.evaluate("seen.splice(0).length");
  await page.keyboard.press("Home");
  await expect(page).toHaveURL(/\?move=0$/);
  expect(await seen()).toBe(1);
  await page.keyboard.press("ArrowRight");
  await shows(1);
  expect(await seen()).toBe(4);

  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  await expect(page.getByText(/^[2-9] \/ \d+$/)).toBeVisible();
  await page.keyboard.press("Space");
  await expect(button(page, "Play")).toBeVisible();
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await shows(boards.length - 1);

  await page.goto(`/games/${id}?move=7`);
  await shows(7);
  await page.getByText("4×").click();
  await button(page, "Play").click();
  await shows(boards.length);
  await expect(button(page, "Play")).toBeVisible();
});
