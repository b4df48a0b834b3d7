// Shows pushed notifications, and opens the one that is tapped.

import { scope } from "./scope";

scope.addEventListener("push", (event) => {
  const { id, text, url, tournamentName } = event.data.json();
  event.waitUntil(scope.registration.showNotification(tournamentName ?? "Podium", { body: text, tag: id, data: url }));
});

scope.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(scope.clients.openWindow(event.notification.data));
});
