import { useSubscription } from "@apollo/client/react";
import { notifications } from "@mantine/notifications";
import { refetchQueries } from "../api/client";
import { InboxUpdatedDocument } from "../api/generated";

/** Shows a toast for each new notification, and returns the number of unread notifications. */
export function useInbox(isSignedIn: boolean): number {
  const { data } = useSubscription(InboxUpdatedDocument, {
    skip: !isSignedIn,
    onData({ data: { data } }) {
      const notification = data?.inboxUpdated.notification;
      if (!notification) return;
      // Each toast replaces the one before, so that a burst of notifications doesn't cover a phone's screen.
      const toast = { id: "inbox", message: notification.text };
      notifications.update(toast);
      notifications.show(toast);
      void refetchQueries((name) => name === "Inbox");
    },
  });
  return data?.inboxUpdated.unreadCount ?? 0;
}
