// Keeps a folder export for playing offline. The page itself comes from the server while that answers, so a new
// version is picked up at the next start. All other files are named after their contents, and so never change.

/** `latchkey export` defines this above the script. */
declare const release: { version: string; files: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
/** Other games may share the site, and so its caches. */
const prefix = `latchkey ${worker.registration.scope} `;
const cacheName = prefix + release.version;
const pagePath = "index.html";

async function install(): Promise<void> {
    const cache = await caches.open(cacheName);
    await cache.add(new Request(pagePath, { cache: "no-cache" }));
    for (const path of release.files) {
        const kept = await caches.match(path);
        await (kept ? cache.put(path, kept) : cache.add(path));
    }
    await worker.skipWaiting();
}

async function activate(): Promise<void> {
    const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
    await Promise.all(older.map((name) => caches.delete(name)));
    await worker.clients.claim();
}

async function freshPage(request: Request): Promise<Response> {
    const patience = 4000;
    const kept = await caches.match(pagePath, { cacheName });
    const asking = fetch(request.url, { cache: "no-cache", redirect: "manual" });
    if (!kept)
        return asking;
    const late = new Promise<Response>((resolve) => setTimeout(resolve, patience, kept));
    return Promise.race([asking.catch(() => kept), late]);
}

worker.addEventListener("install", (event) => { event.waitUntil(install()); });
worker.addEventListener("activate", (event) => { event.waitUntil(activate()); });
worker.addEventListener("fetch", (event) => {
    const { request } = event;
    // Pages that are not the game's may lie in its folder too.
    const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
    if (request.mode === "navigate" && (path === "" || path === pagePath))
        event.respondWith(freshPage(request));
    else if (release.files.includes(path))
        event.respondWith(caches.match(path, { cacheName }).then((kept) => kept ?? fetch(request)));
});

export {};
