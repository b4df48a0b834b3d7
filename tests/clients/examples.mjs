// Runs the examples of one page of the manual, in order, against a new server.
//
// An example is a fenced block, and the block after it shows its answer. "Following the examples" in docs/api.md
// describes the notation for readers.
//
//   graphql, then json      A request. A subscription's answer is its first event.
//   sh, then json or text   A command, and all that it prints. With --no-buffer, the first lines that it prints.
//   js, then text           A program, and the first lines that it prints. It runs until the page ends. Its first line
//                           is a comment with the command that starts it.
//
// A page that needs flags for its server opens with an sh block that holds `podium serve` and the flags.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual, promisify } from "node:util";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { freePort, startServer, temporaryDirectory } from "./server.mjs";

const EXAMPLE_TIMEOUT_MS = 30_000;
const JOB_TIMEOUT_MS = 10_000;

const RUNNERS = {
  "graphql json": runRequest,
  "sh json": runCommand,
  "sh text": runCommand,
  "js text": runProgram,
};

export const FENCED_BLOCK = /^ *(```+|~~~+)(\w*)[^\n]*\n(.*?)^ *\1$/gms;

/** Fails if the page has no example, if a block can't be run, or if an answer is not the one shown. */
export async function runExamples(t, path, markdown) {
  const blocks = [...markdown.matchAll(FENCED_BLOCK)].map(({ 2: language, 3: text, index }) => {
    return { language, text, place: `${path}:${markdown.slice(0, index).split("\n").length}` };
  });
  const flags = blocks[0]?.text.startsWith("podium serve ") ? blocks.shift().text.trim().split(" ").slice(2) : [];
  assert.ok(blocks.length > 0, `${path} has no example`);

  const server = await startServer(t, ...flags);
  const page = { t, server, directory: await temporaryDirectory(t), values: {} };
  // The manual's server is on port 4000, and a program of the reader's own listens on 4001.
  const ports = { 4000: new URL(server.url).port, 4001: await freePort() };
  for (const block of blocks) block.text = block.text.replace(/(?<=127\.0\.0\.1:|listen\()400[01]/g, (it) => ports[it]);

  while (blocks.length > 0) {
    const [example, answer] = blocks.splice(0, 2);
    const run = RUNNERS[`${example.language} ${answer?.language}`];
    assert.ok(run, `${example.place} is not run. The top of examples.mjs lists the kinds of example and answer.`);
    await run(page, example.text, answer).catch((error) => assert.fail(`${example.place}: ${error.message}`));
  }
}

async function runRequest({ server, values }, query, answer) {
  const tokenName = query.match(/^# Send with <(\w+)>/m)?.[1];
  assert.ok(!tokenName || tokenName in values, `No earlier answer shows <${tokenName}>`);
  const token = /^# Send without a token/m.test(query) ? undefined : values[tokenName ?? "token"];
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const send = /^subscription/m.test(query) ? firstEvent : post;
  // A query may show the work of a background job, so it is repeated until the job has had time to run.
  const deadline = /^(query|\{)/m.test(query) ? Date.now() + JOB_TIMEOUT_MS : 0;
  for (;;) {
    const { data, errors } = await send(server, headers, { query, variables: values });
    const actual = errors ? { errors: errors.map(({ message, extensions }) => ({ message, extensions })) } : data;
    try {
      return assertShown(answer.text, actual, values);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(200);
    }
  }
}

async function post(server, headers, request) {
  const response = await fetch(server.url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(request),
  });
  return response.json();
}

async function firstEvent(server, connectionParams, request) {
  const client = createClient({ url: server.wsUrl, webSocketImpl: WebSocket, connectionParams, retryAttempts: 0 });
  try {
    return await new Promise((resolve, reject) => {
      const complete = () => reject(new Error("The subscription gave no event"));
      client.subscribe(request, { next: resolve, error: (errors) => resolve({ errors }), complete });
      setTimeout(complete, EXAMPLE_TIMEOUT_MS).unref();
    });
  } finally {
    await client.dispose();
  }
}

async function runCommand({ t, directory, values }, command, answer) {
  const args = ["--norc", "-euc", command];
  const options = { cwd: directory, env: { PATH: process.env.PATH, ...values }, timeout: EXAMPLE_TIMEOUT_MS };
  if (command.includes("--no-buffer")) return assertFirstLines(t, spawn("bash", args, options), answer.text);
  const { stdout } = await promisify(execFile)("bash", args, options);
  if (answer.language === "json") assertShown(answer.text, JSON.parse(stdout), values);
  else assert.equal(stdout.replaceAll("\r", "").trim(), answer.text.trim());
}

async function runProgram({ t, values }, source, answer) {
  const words = source.match(/^\/\/ node \S+ (.*)/)[1].split(" ");
  const args = words.map((word) => (word.startsWith("$") ? values[word.slice(1)] : word));
  // A program that is read from standard input finds its imports in the working directory's package.
  const cwd = fileURLToPath(new URL(".", import.meta.url));
  const child = spawn(process.execPath, ["--input-type=module", "-", ...args], { cwd, timeout: EXAMPLE_TIMEOUT_MS });
  child.stdin.end(source);
  await assertFirstLines(t, child, answer.text);
}

async function assertFirstLines(t, child, shown) {
  t.after(() => child.kill());
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const line of shown.trimEnd().split("\n")) {
    const { value } = await lines.next();
    assert.equal(value, line, `It printed ${JSON.stringify(value)} in place of ${JSON.stringify(line)}\n${stderr}`);
  }
}

/** Compares an answer with the JSON that the page shows, and adds each new `"<name>"` in that JSON to `values`. */
function assertShown(json, actual, values) {
  const found = { ...values };
  const fillIn = (shown, actual) => {
    const name = typeof shown === "string" && shown.match(/^<(\w+)>$/)?.[1];
    if (name) return (found[name] ??= actual ?? shown);
    if (Array.isArray(shown)) return shown.map((item, index) => fillIn(item, actual?.[index]));
    if (shown === null || typeof shown !== "object") return shown;
    return Object.fromEntries(Object.entries(shown).map(([key, item]) => [key, fillIn(item, actual?.[key])]));
  };
  assert.ok(isDeepStrictEqual(fillIn(JSON.parse(json), actual), actual), `The answer was ${JSON.stringify(actual)}`);
  Object.assign(values, found);
}
