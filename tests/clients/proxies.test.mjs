// The configurations in deploy/, with only their names, ports and certificates changed.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient as eventStreamClient } from "graphql-sse";
import { createClient as socketClient } from "graphql-ws";
import WebSocket from "ws";
import { assertLive, inbox } from "./events.mjs";
import { arrangeBracket, EVENTS, freePort, repository, startServer, temporaryDirectory } from "./server.mjs";

// The certificate is made by the test.
process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0";
const CERTIFICATE = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem";

/** Each turns the documented configuration into a whole one, and gives the command that runs it. */
const PROXIES = {
  async Caddyfile(site, folder, port) {
    const start = `https://127.0.0.1:${port} {\nbind 127.0.0.1\ntls fullchain.pem privkey.pem`;
    const options = "{\nadmin off\nauto_https off\n}\n";
    await writeFile(join(folder, "Caddyfile"), options + site.replace("podium.example.com {", start));
    return ["caddy", ["run"]];
  },
  async "nginx.conf"(site, folder, port) {
    const servers = site
      .replace("listen 80", `listen 127.0.0.1:${await freePort()}`)
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replaceAll("/etc/letsencrypt/live/podium.example.com", folder);
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((it) => `${it}_temp_path ${it};`).join("");
    const whole = `daemon off; master_process off; pid pid; events {} http { access_log off; ${paths} ${servers} }`;
    await writeFile(join(folder, "nginx.conf"), whole);
    return ["/usr/sbin/nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]];
  },
};

/** Gives the proxy's address. */
async function startProxy(t, name, server) {
  const [folder, port] = [await temporaryDirectory(t), await freePort()];
  execFileSync("openssl", CERTIFICATE.split(" "), { cwd: folder, stdio: "ignore" });
  const site = (await readFile(join(repository, "deploy", name), "utf8")).replace("127.0.0.1:4000", server.address);
  const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: folder }, stdio: "ignore" };
  const proxy = spawn(...(await PROXIES[name](site, folder, port)), options);
  t.after(() => proxy.kill("SIGKILL"));
  await once(proxy, "spawn");
  while (!(await fetch(`https://127.0.0.1:${port}/healthz`).catch(() => false))) {
    assert.equal(proxy.exitCode, null);
    await sleep(50);
  }
  return `127.0.0.1:${port}`;
}

for (const name of Object.keys(PROXIES)) {
  test(`deploy/${name} passes WebSockets, server-sent events and an upload of 20 MiB`, async (t) => {
    const server = await startServer(t, "--trusted-proxies", "127.0.0.1");
    const address = await startProxy(t, name, server);
    for (const client of [
      socketClient({ url: `wss://${address}/graphql`, webSocketImpl: WebSocket, retryAttempts: 0 }),
      eventStreamClient({ url: `https://${address}/graphql`, retryAttempts: 0 }),
    ]) {
      const [cup, events] = [await arrangeBracket(server), inbox()];
      client.subscribe({ query: EVENTS, variables: { id: cup.id } }, events.observer);
      await assertLive(cup, events).finally(() => client.dispose());
    }

    // The file is refused for what it holds, so all of it has arrived.
    const [{ headers }, body] = [await arrangeBracket(server), new FormData()];
    const query = "mutation($file: Upload!) { handImportFile(file: $file) { __typename } }";
    body.set("operations", JSON.stringify({ query, variables: { file: null } }));
    body.set("map", JSON.stringify({ 0: ["variables.file"] }));
    body.set("0", new Blob([Buffer.alloc(20 << 20)]));
    const { errors } = await (await fetch(`https://${address}/graphql`, { method: "POST", headers, body })).json();
    assert.equal(errors[0].message, "A text of hands is at most 5 MiB.");
  });
}
