import { useSubscription } from "@apollo/client/react";
import { notifications } from "@mantine/notifications";
import { refresh } from "../api/client";
import { InboxUpdatedDocument } from "../api/generated";

/** Shows each new notification as it comes, and gives how many are unread. */
export function useInbox(isSignedIn: boolean): number {
  const { data } = useSubscription(InboxUpdatedDocument, {
    skip: !isSignedIn,
    onData({ data: { data } }) {
      const news = data?.inboxUpdated.notification;
      if (!news) return;
      notifications.show({ id: news.id, message: news.text });
      void refresh((name) => name === "Inbox");
    },
  });
  return data?.inboxUpdated.unreadCount ?? 0;
}
