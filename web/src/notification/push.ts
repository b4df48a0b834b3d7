import { client } from "../api/client";
import { PushKeyDocument, PushSubscribeDocument, PushUnsubscribeDocument } from "../api/generated";
import { getToken } from "../api/token";

/** Whether the browser has Web Push. Browsers offer it only over https, and iOS only to an app on the home screen. */
export const CAN_PUSH = "serviceWorker" in navigator && "PushManager" in window;

export async function currentPush(): Promise<PushSubscription | null> {
  const registration = CAN_PUSH ? await navigator.serviceWorker.getRegistration() : undefined;
  return (await registration?.pushManager.getSubscription()) ?? null;
}

/**
 * Gives the service worker the current token, and has it send its push subscription to the server again. The server
 * drops subscriptions when the password changes, and a browser may replace one at any time.
 */
export async function renewPush(token = getToken()): Promise<void> {
  const registration = CAN_PUSH ? await navigator.serviceWorker.getRegistration().catch(() => null) : null;
  registration?.active?.postMessage({ token });
}

export async function startPush(): Promise<void> {
  // Permission is requested first, because some browsers show the prompt only straight after a tap.
  await Notification.requestPermission();
  const [{ pushManager }, { data }] = await Promise.all([
    navigator.serviceWorker.ready,
    client.query({ query: PushKeyDocument }),
  ]);
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: data?.pushPublicKey,
  });
  const { p256dh, auth } = subscription.toJSON().keys ?? {};
  try {
    await client.mutate({
      mutation: PushSubscribeDocument,
      variables: { endpoint: subscription.endpoint, p256dh, auth },
    });
  } catch (error) {
    await subscription.unsubscribe();
    throw error;
  }
  await renewPush();
}

export async function stopPush(): Promise<void> {
  const subscription = await currentPush();
  if (!subscription) return;
  await renewPush(null);
  await subscription.unsubscribe();
  await client.mutate({ mutation: PushUnsubscribeDocument, variables: { endpoint: subscription.endpoint } });
}
