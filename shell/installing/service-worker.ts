// Shows the offline page when a page cannot be fetched. It stores nothing, so it can serve nothing stale.
import { offlinePage } from "./offline-page.ts";

// TypeScript's own types for workers cannot be loaded beside those for pages.
interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
  addRoutes(route: object): Promise<void>;
  request: Request;
  preloadResponse?: Promise<Response | undefined>;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: Partial<ServiceWorkerRegistration>;
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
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
