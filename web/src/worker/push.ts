// Shows pushed notifications, and opens the one that is tapped.

import { scope } from "./scope";

scope.addEventListener("push", (event) => {
  const { tag, text, url, tournamentName } = event.data.json();
  // With `renotify`, a notification that replaces another, such as a new call to a station, alerts the user again.
  const options = { body: text, tag, renotify: true, data: url };
  event.waitUntil(scope.registration.showNotification(tournamentName ?? "Podium", options));
});

scope.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(scope.clients.openWindow(event.notification.data));
});
