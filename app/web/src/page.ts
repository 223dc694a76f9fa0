// Where the page begins.

import { embeddedText } from "./dom";
import type { Manifest } from "./manifest";
import { Downloads } from "./media/downloads";
import { retry } from "./retry";
import { Notice } from "./shell/notice";
import { Screens } from "./shell/screens";
import { loadSettings } from "./shell/settings";
import { findLanguage, Story, useLanguage } from "./story";
import { tr } from "./texts";

/** Gives nothing if the service worker could not get all of the game's files. */
async function installWorker(): Promise<ServiceWorkerRegistration | undefined> {
    const registration = await navigator.serviceWorker.register("serviceworker.js");
    // Where an earlier version is installed, registering does not look for a new one.
    if (!registration.installing)
        await registration.update();
    const worker = registration.installing;
    if (worker)
        await new Promise((resolve) => { worker.onstatechange = resolve; });
    return worker?.state === "redundant" ? undefined : registration;
}

async function workOffline(): Promise<void> {
    // A single page has no worker beside it, and an insecure or sandboxed one may not have any.
    if (document.querySelector("link[rel=manifest]") && "serviceWorker" in navigator)
        await retry(60_000, () => installWorker().catch(() => undefined));
}

async function run(root: HTMLElement, notice: Notice): Promise<void> {
    const manifest = JSON.parse(embeddedText("manifest") ?? "") as Manifest;
    const settings = loadSettings();
    if (location.protocol === "file:" && !document.getElementById(manifest.runtime)) {
        useLanguage(findLanguage(manifest, settings.language));
        throw new Error(tr("This page needs a web server. To play from a disk, export the story as one .html file."));
    }

    const downloads = new Downloads();
    downloads.onTrouble = (isFailing) => {
        // A new version of the game may have replaced the file.
        const reload = { label: tr("Open the page anew"), accept: () => { location.reload(); } };
        if (isFailing && origin === "null")
            notice.post("wait", tr("This frame keeps the game from its files. It needs allow-same-origin, or the game as one .html file."));
        else if (isFailing)
            notice.post("wait", tr("A file of the game has not arrived. It is being asked for again."), reload);
        else
            notice.retract("wait");
    };
    const story = await Story.open(manifest, downloads, settings.language);
    await new Screens(root, story, notice, settings).open();
    root.querySelector(".busy")?.remove();

    await downloads.prefetch(story.library.allFiles());
    await workOffline();
}

const root = document.getElementById("latchkey") ?? document.body;
const notice = new Notice();
root.append(notice.root);

function report(fault: unknown): void {
    root.querySelector(".busy")?.remove();
    notice.post("warning", tr("The game cannot go on: %1", fault instanceof Error ? fault.message : String(fault)));
}

addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError)
        report(error);
});
run(root, notice).catch(report);
