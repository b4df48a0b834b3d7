import { notifications } from "@mantine/notifications";
import { useRef, useState } from "react";
import type { Viewer } from "../account/session";
import { applyChange, client } from "../api/client";
import { InboxDocument, type InboxUpdatedSubscription, InboxUpdatedDocument } from "../api/generated";
import { useLive } from "../api/useLive";

/** Shows a toast for each new notification, and returns the number of unread notifications. */
export function useInbox(viewer: Viewer | null): number {
  const [unread, setUnread] = useState(0);
  const seen = useRef<number>(undefined);
  useLive(
    InboxUpdatedDocument,
    {},
    {
      skip: !viewer,
      streamsWhile: "focused",
      after: () => (seen.current ??= viewer?.latest.nodes.at(0)?.sequence ?? 0),
      onData({ inboxUpdated: event }) {
        setUnread(event.unreadCount);
        if (!event.notification) return;
        seen.current = event.notification.sequence;
        applyChange(() => addToInbox(event));
        // Each toast replaces the one before, so that a burst of notifications doesn't cover a phone's screen.
        const toast = { id: "inbox", message: event.notification.text };
        notifications.update(toast);
        notifications.show(toast);
      },
      onError({ code }) {
        // The server doesn't have that number, as after a restore from a backup.
        if (code === "INVALID_INPUT") seen.current = 0;
      },
    },
  );
  return unread;
}

function addToInbox({ notification, unreadCount }: InboxUpdatedSubscription["inboxUpdated"]): void {
  client.cache.updateQuery({ query: InboxDocument }, (data) => {
    const page = data?.viewer?.notifications;
    if (!data?.viewer || !page || !notification || page.nodes.some(({ id }) => id === notification.id)) return;
    const notifications = { ...page, nodes: [notification, ...page.nodes] };
    return { viewer: { ...data.viewer, notifications, unreadNotificationCount: unreadCount } };
  });
}
