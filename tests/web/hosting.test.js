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

test("A file that fails is told of, and tried again", async (t) => {
    t.after(() => { site.refuses = () => false; });
    exported(counterStory(), "flaky");
    const pictures = new Set();
    site.refuses = (path) => path.endsWith(".webp") && [...pictures.add(path)][0] !== path;
    const game = await open(site.url("flaky/"));
    await game.untilShown();
    await game.give("click door");
    await game.untilText("has not arrived");
    await game.untilLocation("hall");
    await game.press("Menu");
    await game.press("Continue");
    site.refuses = () => false;
    await game.untilLocation("yard");
    assert.equal(await game.page.$eval(".notice", (it) => it.textContent), "");
    await game.close();
});

test("A folder plays offline, and picks up a new version", async (t) => {
    t.after(() => { site.refuses = () => false; });
    exported(counterStory(), "offline");
    const game = await open(site.url("offline/"));
    await game.until(() => navigator.serviceWorker.controller);
    const client = await game.page.createCDPSession();
    assert.deepEqual((await client.send("Page.getAppManifest")).errors, []);

    site.refuses = () => true;
    await game.page.reload();
    await game.untilShown();
    await game.give("click door");
    await game.untilLocation("yard");

    site.refuses = () => false;
    exported(counterStory({ title: "Second edition" }), "offline");
    await game.page.reload();
    await game.untilText("Second edition");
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
