import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { FENCED_BLOCK, runExamples } from "./examples.mjs";
import { repository } from "./server.mjs";

const PROGRAMMERS_PAGES = [
  "docs/accounts.md",
  "docs/api.md",
  "docs/brackets.md",
  "docs/clubs.md",
  "docs/crowd.md",
  "docs/hands.md",
  "docs/importing.md",
  "docs/mancala.md",
  "docs/match-day.md",
  "docs/changes.md",
  "docs/notifications.md",
  "docs/poker.md",
  "docs/recaps.md",
  "docs/seasons.md",
  "docs/teams.md",
  "docs/transport.md",
];

const read = (path) => readFileSync(join(repository, path), "utf8");
const prose = (path) => read(path).replace(FENCED_BLOCK, "");

function pagesIn(folder) {
  const names = readdirSync(join(repository, folder)).filter((name) => name.endsWith(".md"));
  return names.map((name) => join(folder, name));
}

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(path) {
  const anchors = new Set();
  for (const [, heading] of prose(path).matchAll(/^#+ (.*)$/gm)) {
    const text = heading.replace(/\]\([^)]*\)/g, "").trim();
    const slug = text.toLowerCase().replace(/[^\p{L}\p{N}_ -]/gu, "").replaceAll(" ", "-");
    let anchor = slug;
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${slug}-${repeat}`;
    anchors.add(anchor);
  }
  return anchors;
}

/** The targets of a page's links and pictures, in Markdown or HTML, apart from those on other sites. */
function relativeLinksOf(path) {
  const text = prose(path).replace(/`[^`]*`/g, "");
  const links = [...text.matchAll(/(?:\]\(|^\[[^\]]+\]: +|\b(?:src|href)=")([^\s)"]+)/gm)];
  return links.map((link) => link[1]).filter((target) => !/^[a-z]+:/.test(target));
}

for (const path of PROGRAMMERS_PAGES) {
  test(`The examples in ${path} give the answers that it shows`, (t) => runExamples(t, path, read(path)));
}

test("Every page that shows a GraphQL request and its answer is in PROGRAMMERS_PAGES", () => {
  const others = pagesIn("docs").filter((path) => !PROGRAMMERS_PAGES.includes(path));
  assert.deepEqual(others.filter((path) => /^```graphql\n[^`]*```\s*```json/m.test(read(path))), []);
});

test("Every relative link in the manual leads to a file, and to a heading if it names one", () => {
  const broken = [];
  for (const path of [...pagesIn("."), ...pagesIn("docs")]) {
    for (const link of relativeLinksOf(path)) {
      const [file, anchor] = decodeURI(link).split("#");
      const target = file ? join(dirname(path), file) : path;
      const exists = existsSync(join(repository, target));
      if (!exists || (anchor && target.endsWith(".md") && !anchorsOf(target).has(anchor))) {
        broken.push(`${path}: ${link}`);
      }
    }
  }
  assert.deepEqual(broken, []);
});
