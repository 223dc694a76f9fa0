// Keeps a folder export for playing offline. The page itself comes from the server while that answers, so a new
// version is picked up at the next start. All other files are named after their contents, and so never change.

import { isFallbackPage } from "../media/fallbackpage";

/** `latchkey export` defines this above the script. */
declare const release: { version: string; files: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
/** Other games may share the site, and so its caches. */
const prefix = `latchkey ${worker.registration.scope} `;
const cacheName = prefix + release.version;
const pagePath = "index.html";

/** Gives a copy of `response`, but only if it holds the file that was asked for. */
async function checked(path: string, response: Response | undefined): Promise<Response | undefined> {
    if (!response?.ok)
        return undefined;
    const file = await response.blob();
    // A host may add to the game's page, which is therefore known only by the files that it names.
    const text = path === pagePath ? await file.text() : undefined;
    const isRight = text === undefined ? !await isFallbackPage(file) : release.files.some((it) => text.includes(it));
    return isRight ? new Response(file, response) : undefined;
}

/** If it fails, the page has it run again, and it goes on from the files that it has. */
async function install(): Promise<void> {
    const cache = await caches.open(cacheName);
    for (const path of [pagePath, ...release.files]) {
        const known = path === pagePath ? undefined : await caches.match(path) ?? await fetch(path);
        const response = await checked(path, known) ?? await checked(path, await fetch(path, { cache: "reload" }));
        if (!response)
            throw new Error(`${path} has not arrived.`);
        await cache.put(path, response);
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
    return Promise.race([asking.then((answer) => answer.status < 400 ? answer : kept, () => kept), late]);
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
