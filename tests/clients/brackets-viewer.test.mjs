import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launchBrowser } from "./browser.mjs";
import { REPORT, startServer } from "./server.mjs";

const NAMES = ["Owls", "Foxes", "Hares", "Wrens", "Moles", "Stoats", "Newts", "Voles"];
const PAGE = '<!doctype html><meta charset="utf-8"><div class="brackets-viewer"></div>';
const VIEWER = fileURLToPath(new URL("node_modules/brackets-viewer/dist/brackets-viewer.min", import.meta.url));

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser?.close());

/** A started tournament, with the teams in the order of their seeds. */
async function arrange(t, stages, names) {
  const server = await startServer(t);
  const { guestCreate } = await server.ask('mutation { guestCreate(name: "Olive") { token } }');
  const ask = (query, variables) => server.ask(query, variables, { authorization: `Bearer ${guestCreate.token}` });
  const { tournamentCreate } = await ask(
    `mutation { tournamentCreate(input: { name: "Friday Cup", stages: ${stages} }) { tournament { id } } }`,
  );
  const { id } = tournamentCreate.tournament;
  await ask(
    `mutation($id: ID!, $teams: [TeamInput!]!) {
      tournamentAddTeams(tournamentId: $id, teams: $teams) { __typename }
      tournamentStart(tournamentId: $id) { __typename }
    }`,
    { id, teams: names.map((name) => ({ name })) },
  );
  const read = async (fields) => (await ask(`query($id: ID!) { tournament(id: $id) { ${fields} } }`, { id })).tournament;

  /** Plays the stage to its end. The better seed wins 2–1, unless the match's round is `upset`. */
  async function playOut(upset) {
    for (;;) {
      const { matches } = await read("matches(status: READY) { id label home { name } away { name } }");
      if (matches.length === 0) return;
      for (const { id, label, home, away } of matches) {
        const isHomeBetter = names.indexOf(home.name) < names.indexOf(away.name);
        const homeScore = isHomeBetter === (label === upset) ? 1 : 2;
        await ask(REPORT, { id, home: homeScore, away: 3 - homeScore });
      }
    }
  }

  async function draw() {
    const response = await fetch(new URL((await read("bracketJsonUrl")).bracketJsonUrl, server.url));
    assert.equal(response.status, 200);
    const page = await browser.newPage({ locale: "en" });
    t.after(() => page.close());
    // The viewer reads cookies as it loads, which a page with no origin may not.
    const url = `http://${server.address}/viewer.html`;
    await page.route(url, (route) => route.fulfill({ contentType: "text/html", body: PAGE }));
    await page.goto(url);
    await page.addStyleTag({ path: `${VIEWER}.css` });
    await page.addScriptTag({ path: `${VIEWER}.js` });
    await page.evaluate((data) => globalThis.bracketsViewer.render(data), await response.json());
    return page;
  }

  return { ask, read, playOut, draw };
}

/** The matches of each round under `selector`, such as "Owls 2 v Foxes 1", by the round's title. */
async function rounds(page, selector) {
  const entries = await page.locator(`${selector} .round`).evaluateAll((rounds) => {
    const text = (side, part) => side.querySelector(part).textContent;
    const side = (it) => `${it.title || text(it, ".name")} ${text(it, ".result")}`.trim();
    const match = (it) => [...it.querySelectorAll(".participant")].map(side).join(" v ");
    return rounds.map((it) => [text(it, "h3"), [...it.querySelectorAll(".match")].map(match)]);
  });
  return Object.fromEntries(entries);
}

const ranking = (page, selector) => page.locator(`${selector} table td:nth-child(2)`).allTextContents();

test("A single elimination is drawn with its byes, before and after it is played", async (t) => {
  const cup = await arrange(t, "[{ format: SINGLE_ELIMINATION }]", NAMES.slice(0, 3));
  assert.deepEqual(await rounds(await cup.draw(), ".elimination"), {
    "Round 1": ["Owls W v BYE", "Foxes - v Hares -"],
    "Final Round": ["Owls - v -"],
  });
  await cup.playOut();
  assert.deepEqual(await rounds(await cup.draw(), ".elimination"), {
    "Round 1": ["Owls W v BYE", "Foxes 2 v Hares 1"],
    "Final Round": ["Owls 2 v Foxes 1"],
  });
});

test("A double elimination is drawn with both sides and its reset", async (t) => {
  const cup = await arrange(t, "[{ format: DOUBLE_ELIMINATION }]", NAMES.slice(0, 4));
  await cup.playOut("Grand Final");
  assert.deepEqual(await rounds(await cup.draw(), ".elimination"), {
    "WB Round 1": ["Owls 2 v Wrens 1", "Foxes 2 v Hares 1"],
    "WB Final Round": ["Owls 2 v Foxes 1"],
    "GF Round 1": ["Owls 1 v Foxes 2"],
    "GF Round 2": ["Owls 2 v Foxes 1"],
    "LB Round 1": ["Wrens 1 v Hares 2"],
    "LB Final Round": ["Foxes 2 v Hares 1"],
  });
});

test("A double elimination of two teams is drawn without the reset that it didn't need", async (t) => {
  const cup = await arrange(t, "[{ format: DOUBLE_ELIMINATION }]", NAMES.slice(0, 2));
  await cup.playOut();
  assert.deepEqual(await rounds(await cup.draw(), ".elimination"), {
    "WB Final Round": ["Owls 2 v Foxes 1"],
    "Grand Final": ["Owls 2 v Foxes 1"],
    "LB Final Round": ["Foxes W v BYE"],
  });
});

test("Groups are drawn with their tables, and the next stage once it has started", async (t) => {
  const cup = await arrange(t, "[{ format: ROUND_ROBIN, groups: 2 }, { format: SINGLE_ELIMINATION }]", NAMES);
  await cup.playOut();
  let page = await cup.draw();
  assert.deepEqual(await ranking(page, ".group:nth-of-type(1)"), ["Owls", "Wrens", "Moles", "Voles"]);
  assert.deepEqual(await ranking(page, ".group:nth-of-type(2)"), ["Foxes", "Hares", "Stoats", "Newts"]);
  assert.equal(await page.locator(".elimination").count(), 0);

  const { stages } = await cup.read("stages { id }");
  await cup.ask("mutation($id: ID!) { stageStart(stageId: $id) { __typename } }", stages[1]);
  await cup.playOut();
  page = await cup.draw();
  assert.equal(await page.locator(".round-robin .match").count(), 12);
  assert.deepEqual((await rounds(page, ".elimination"))["Final Round"], ["Owls 2 v Foxes 1"]);
});

test("Swiss is drawn as a round robin, with a bye in each round", async (t) => {
  const cup = await arrange(t, "[{ format: SWISS }]", NAMES.slice(0, 5));
  await cup.playOut();
  const page = await cup.draw();
  assert.deepEqual(Object.keys(await rounds(page, ".round-robin")), ["Round 1", "Round 2", "Round 3"]);
  assert.equal(await page.locator(".bye").count(), 3);
  assert.equal((await ranking(page, ".group"))[0], "Owls");
});

test("A name that looks like markup is drawn as text", async (t) => {
  const name = "<b>Owls</b> & Co";
  const cup = await arrange(t, "[{ format: ROUND_ROBIN }]", [name, "Foxes"]);
  await cup.playOut();
  const page = await cup.draw();
  assert.deepEqual(await ranking(page, ".group"), [name, "Foxes"]);
  assert.equal(await page.locator("b").count(), 0);
});
