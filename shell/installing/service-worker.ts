// Shows pushed notifications, and the offline page when a page cannot be fetched. It stores nothing, so it can serve
// nothing stale.
import type { PushMessage } from "../../api/contract/push-message.ts";
import { offlinePage } from "./offline-page.ts";

// TypeScript's own types for workers cannot be loaded beside those for pages.
interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
  addRoutes(route: object): Promise<void>;
  request: Request;
  preloadResponse?: Promise<Response | undefined>;
  respondWith(response: Promise<Response>): void;
  data: { json(): PushMessage };
  notification: Notification;
}
declare const self: {
  registration: Pick<ServiceWorkerRegistration, "showNotification"> & Partial<ServiceWorkerRegistration>;
  clients: {
    matchAll(options: object): Promise<{ url: string; frameType: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate" | "fetch" | "push" | "notificationclick",
    listener: (event: WorkerEvent) => void,
  ): void;
};

/** Where the browser knows how, calls, files and frames go to the network without waking this worker. */
async function routeAroundWorker(event: WorkerEvent): Promise<void> {
  await event.addRoutes({ condition: { not: { requestDestination: "document" } }, source: "network" });
}

async function navigate({ request, preloadResponse }: WorkerEvent): Promise<Response> {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch (error) {
    if (request.destination !== "document") throw error;
    return new Response(offlinePage, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
}

/** A window that shows another page is left alone, since someone may be typing there. */
async function focusOrOpen(path: string): Promise<unknown> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const { pathname } = new URL(path, location.origin);
  const open = windows.find(({ url, frameType }) => frameType !== "nested" && new URL(url).pathname === pathname);
  return open ? open.focus() : self.clients.openWindow(path);
}

self.addEventListener("install", (event) => {
  event.waitUntil(Promise.allSettled([routeAroundWorker(event), self.skipWaiting()]));
});

// Navigation preload sends the request while the worker is starting, instead of after.
self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.resolve(self.registration.navigationPreload?.enable()));
});

// Every navigation is answered: one that was preloaded and then left would be sent twice, and a sign-in code works once.
self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") event.respondWith(navigate(event));
});

self.addEventListener("push", (event) => {
  const { title, body, path, tag } = event.data.json();
  event.waitUntil(self.registration.showNotification(title, { body, tag, icon: "/icon-192.png", data: path }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(focusOrOpen(event.notification.data));
});
