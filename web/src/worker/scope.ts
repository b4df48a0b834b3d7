/**
 * The parts of `ServiceWorkerGlobalScope` that the worker uses. TypeScript can't load the worker's own types together
 * with the DOM's.
 */
interface Scope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; openWindow(url: string): Promise<unknown> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Extendable & Events[Type]) => void): void;
}

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: unknown;
  activate: unknown;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  push: { data: { json(): { tag: string; text: string; url: string; tournamentName?: string } } };
  pushsubscriptionchange: unknown;
  message: { data: { token: string | null } };
  notificationclick: { notification: Notification };
}

export const scope = self as unknown as Scope;
