// The service worker. It shows pushed notifications, and opens the one that is tapped.

/** The little of a worker's world that is used here. TypeScript can't load its types beside the DOM's. */
interface Scope {
  registration: ServiceWorkerRegistration;
  clients: { openWindow(url: string): Promise<unknown> };
  addEventListener(type: "push", listener: (event: Extendable & { data: { json(): Pushed } }) => void): void;
  addEventListener(
    type: "notificationclick",
    listener: (event: Extendable & { notification: Notification }) => void,
  ): void;
}

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface Pushed {
  id: string;
  text: string;
  url: string;
  tournamentName?: string;
}

const scope = self as unknown as Scope;

scope.addEventListener("push", (event) => {
  const { id, text, url, tournamentName } = event.data.json();
  event.waitUntil(scope.registration.showNotification(tournamentName ?? "Podium", { body: text, tag: id, data: url }));
});

scope.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(scope.clients.openWindow(event.notification.data));
});
