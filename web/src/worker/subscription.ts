// Keeps the server's copy of the push subscription up to date. A browser may replace the subscription while no page is
// open, so the worker keeps its own copy of the token for as long as push is switched on.

import { scope } from "./scope";

const API = new URL("graphql", scope.registration.scope);
const CACHE = `podium push ${scope.registration.scope}`;
/** Changes run one at a time and in order, so that an earlier change can't undo switching push off. */
let queue: Promise<unknown> = Promise.resolve();

function enqueue(work: () => Promise<unknown>): Promise<unknown> {
  return (queue = queue.then(work).catch(() => {}));
}

scope.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(enqueue(sendSubscription)));
scope.addEventListener("message", (event) => event.waitUntil(enqueue(() => setToken(event.data.token))));

async function setToken(token: string | null): Promise<unknown> {
  if (!token) return caches.delete(CACHE);
  if (!(await caches.has(CACHE)) && !(await scope.registration.pushManager.getSubscription())) return;
  await (await caches.open(CACHE)).put(API, new Response(token));
  return sendSubscription();
}

async function sendSubscription(): Promise<void> {
  const token = await (await caches.match(API, { cacheName: CACHE }))?.text();
  if (!token) return;
  async function request(query: string, variables?: object): Promise<Record<string, string>> {
    const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
    const response = await fetch(API, { method: "POST", headers, body: JSON.stringify({ query, variables }) });
    return (await response.json()).data;
  }
  const { pushManager } = scope.registration;
  const subscription =
    (await pushManager.getSubscription()) ??
    (await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: (await request("{ pushPublicKey }")).pushPublicKey,
    }));
  await request(
    `mutation ($endpoint: String!, $p256dh: String!, $auth: String!) {
      pushSubscribe(endpoint: $endpoint, p256dh: $p256dh, auth: $auth) { __typename }
    }`,
    { endpoint: subscription.endpoint, ...subscription.toJSON().keys },
  );
}
