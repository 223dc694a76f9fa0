// What a page must bear: frames, bad connections, no connection, and texts that look like markup.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { counterStory, ring, untilScore } from "./counter.js";
import { GamePage } from "./gamepage.js";
import { build, exported, latchkey, launchChromium, scratch, serve, writeStory } from "./support.js";

const site = await serve();
const chromium = await launchChromium();
after(() => chromium.close());

async function open(url, options) {
    return GamePage.open(await chromium.createBrowserContext(), url, options);
}

test("It plays in another site's frame", async () => {
    exported(counterStory(), "framed");
    const other = await serve();
    writeFileSync(join(scratch, "host.html"), `<iframe width="900" height="700" src="${site.url("framed/index.html")}"></iframe>`);
    const game = await open(other.url("host.html"));
    game.frame = await (await game.page.$("iframe")).contentFrame();
    await ring(game, 1);
    await untilScore(game, "Rung: 1.");
    await game.close();
});

/** Refuses each picture but the first that is asked for. */
function laterPictures(refusal) {
    const pictures = new Set();
    return (path) => path.endsWith(".webp") && [...pictures.add(path)][0] !== path && refusal;
}

/** Until an install of the service worker has failed, on a page that was prepared with watchInstalls(). */
function untilInstallFails(game) {
    return game.until(() => window.workers.some((it) => it?.state === "redundant"));
}

function watchInstalls(page) {
    return page.evaluateOnNewDocument(() => {
        const { register } = ServiceWorkerContainer.prototype;
        window.workers = [];
        ServiceWorkerContainer.prototype.register = async function (path) {
            const registration = await register.call(this, path);
            window.workers.push(registration.installing);
            registration.onupdatefound = () => window.workers.push(registration.installing);
            return registration;
        };
    });
}

async function playOffline(game, refusal) {
    site.refuses = () => refusal;
    await game.page.reload();
    await game.until(() => document.querySelector(".poster, .game[aria-busy=false]"));
    if (await game.page.$(".poster"))
        await game.press("New game");
    await game.untilLocation("hall");
    await game.give("click door");
    await game.untilLocation("yard");
}

for (const [name, refusal] of Object.entries({ "fails": true, "comes as the host's own page": 200 })) {
    test(`A file that ${name} is told of, tried again, and then kept for playing offline`, async (t) => {
        t.after(() => { site.refuses = () => false; });
        exported(counterStory(), "flaky");
        site.refuses = laterPictures(refusal);
        const game = await open(site.url("flaky/"), { prepare: watchInstalls });
        await game.untilShown();
        await untilInstallFails(game);
        await game.give("click door");
        await game.untilText("has not arrived");
        await game.untilLocation("hall");
        await game.press("Menu");
        await game.press("Continue");
        site.refuses = () => false;
        await game.untilLocation("yard");
        assert.equal(await game.page.$eval(".notice", (it) => it.textContent), "");

        await game.until(() => navigator.serviceWorker.controller);
        await playOffline(game, true);
        await game.close();
    });
}

test("The host's own page is taken neither for the story nor for the game's page", async (t) => {
    t.after(() => { site.refuses = () => false; });
    exported(counterStory(), "fallback");
    site.refuses = (path) => path.endsWith(".bin") && 200;
    const game = await open(site.url("fallback/"), { prepare: watchInstalls });
    await game.untilText("has not arrived");
    site.refuses = (path) => path.endsWith("index.html") && 200;
    await game.untilShown();
    await untilInstallFails(game);
    await game.close();
});

test("A folder plays offline and while its host is down, and picks up a new version", async (t) => {
    t.after(() => { site.refuses = () => false; });
    exported(counterStory(), "offline");
    const game = await open(site.url("offline/"));
    await game.until(() => navigator.serviceWorker.controller);
    const client = await game.page.createCDPSession();
    assert.deepEqual((await client.send("Page.getAppManifest")).errors, []);

    await playOffline(game, true);
    await playOffline(game, 503);

    const cacheNames = await game.page.evaluate(() => caches.keys());
    // The first request for the page is the reload's, and the second is from the new version's install.
    let pageRequests = 0;
    site.refuses = (path) => path.endsWith("index.html") && ++pageRequests === 2 && 503;
    exported(counterStory({ title: "Second edition" }), "offline");
    await game.page.reload();
    await game.untilText("Second edition");
    await game.until(async (earlier) => !await caches.has(earlier), cacheNames[0]);
    await game.close();
});

test("A story's text and pictures never become markup or script", async () => {
    const text = "</script></title><img src=x onerror=window.ran=1><!-- {{page.js}} $& \"'";
    const xml = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
    const folder = exported(writeStory("markup", {
        "a.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99" onload="top.ran=1"><rect width="99" height="99"/></svg>',
        "story.xml": `<story><config><title>${xml}</title><font>${xml}</font></config><locations><location id="a" name="${xml}">
            <worlditems><worlditem id="box" picture="a.svg" eventClick="go"><name>${xml}</name></worlditem></worlditems>
            <events><go><say speaker="box">${xml}</say><choices><choice text="${xml}"/></choices></go></events></location></locations></story>`,
    }), "markup");
    assert.ok(readdirSync(join(folder, "files")).every((name) => !name.endsWith(".svg")));
    const game = await open(site.url("markup/"));
    await game.untilShown();
    await game.give("click box");
    assert.equal(await game.page.$eval(".bubble", (it) => it.textContent), text + text);
    await game.skip();
    assert.equal(await game.page.$eval(".choices span", (it) => it.textContent), text);
    assert.deepEqual(await game.page.evaluate(() => [document.title, document.images.length, window.ran ?? 0]), [text, 0, 0]);
    await game.close();
});

test("A story with an error is not exported, and a folder of other files is not written to", () => {
    const broken = writeStory("broken", { "story.xml": '<story><locations><location id="a" background="gone.svg"/></locations></story>' });
    assert.throws(() => exported(broken, "broken"), { status: 1 });
    assert.throws(() => latchkey(["export", counterStory(), "-o", broken]), { status: 2 });
    assert.deepEqual(readdirSync(broken), ["story.xml"]);
});

test("An installed Latchkey exports an archive, and serves it", async (t) => {
    const prefix = join(scratch, "installed");
    execFileSync("cmake", ["--install", build, "--prefix", prefix]);
    const server = spawn(join(prefix, "bin/latchkey"), ["export", counterStory(), "-o", join(scratch, "game.zip"), "--serve"], { cwd: scratch });
    t.after(() => server.kill());
    const [address] = await once(server.stdout, "data");
    const game = await open(String(address).trim());
    await ring(game, 1);
    await untilScore(game, "Rung: 1.");
    await game.close();
});
