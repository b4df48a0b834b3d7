import { once } from "node:events";
import { createServer, request } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { button, expect, giveName, link, test } from "./harness";
import type { Server } from "./server";

const PREFIX = "/podium";

/** Starts a proxy that forwards requests under `PREFIX` with the prefix removed, and records any other path. */
async function proxyTo(server: Server) {
  const { hostname, port } = new URL(server.url);
  const unprefixedPaths = [] as string[];
  const proxy = createServer((incoming, response) => {
    const { url = "", method, headers } = incoming;
    if (!url.startsWith(`${PREFIX}/`)) {
      unprefixedPaths.push(url);
      return response.writeHead(404).end();
    }
    const onward = request({ hostname, port, method, headers, path: url.slice(PREFIX.length) }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(onward).on("error", () => response.destroy());
  });
  proxy.on("upgrade", ({ url = "", headers }, socket) => {
    const onward = connect(Number(port), hostname).on("error", () => socket.destroy());
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url.slice(PREFIX.length)} HTTP/1.1\r\n${lines.join("")}\r\n`);
    socket.on("error", () => onward.destroy());
    socket.pipe(onward).pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return { home: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}${PREFIX}/`, unprefixedPaths };
}

test("it works under a path, behind a proxy that strips it", async ({ server, visit }) => {
  const { home, unprefixedPaths } = await proxyTo(server);
  await server.stop();
  await server.start("--public-url", home);

  const ada = await visit(home);
  await button(ada, "Invite a friend").click();
  await giveName(ada, "Ada");
  const invitation = await ada.getByLabel("Send a friend this link").inputValue();
  expect(invitation).toContain(`${home}games/`);

  const bo = await visit(invitation);
  const picture = await bo.locator("meta[property='og:image']").getAttribute("content");
  expect((await fetch(picture!)).headers.get("content-type")).toBe("image/png");
  await button(bo, "Join the game").click();
  await giveName(bo, "Bo");
  await button(ada, /^Pit 3,/).click();
  await expect(bo.getByRole("list", { name: "Moves" })).toContainText("Pit 3");

  await link(ada, "Home").click();
  await expect(ada.getByText("Your game against Bo")).toBeVisible();
  expect(await ada.evaluate("navigator.serviceWorker.ready.then((it) => it.scope)")).toBe(home);
  await ada.goto(`${home}graphql`);
  await expect(button(ada, /^Execute query/)).toBeVisible();
  expect(unprefixedPaths).toEqual([]);
});

test("a link that is made on the server's own machine has the address that others use", async ({ server, visit }) => {
  await server.stop();
  await server.start("--public-url", "http://laptop.test:4000");
  const page = await visit("/", await server.guest("Ada"));
  await button(page, "Invite a friend").click();
  await expect(page.getByLabel("Send a friend this link")).toHaveValue(/^http:\/\/laptop\.test:4000\/games\//);
});
