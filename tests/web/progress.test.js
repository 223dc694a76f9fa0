// Saves in the browser.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { counterStory, ring, untilSaved, untilScore } from "./counter.js";
import { GamePage } from "./gamepage.js";
import { exported, latchkey, launchChromium, scratch, serve, writeStory } from "./support.js";

const site = await serve();
const chromium = await launchChromium();
after(() => chromium.close());
exported(counterStory(), "counter");

async function open(context, options) {
    return GamePage.open(context ?? await chromium.createBrowserContext(), site.url("counter/"), { hand: "keys", ...options });
}

async function showSaves(game) {
    await game.press("Menu");
    await game.press("Load…");
    await game.untilText("Load a game");
    return game.page.$$eval(".cards li > button > span:not(.icon)", (all) => all.map((it) => it.textContent));
}

test("A game goes on after a reload, and after a new export", async (t) => {
    t.after(() => exported(counterStory(), "counter"));
    const game = await open();
    await ring(game, 3);
    await untilSaved(game, 3);
    await game.page.reload();
    await game.press("Continue");
    await ring(game, 1);
    await untilSaved(game, 4);

    exported(counterStory({ words: "Chimes", more: '<hitbox id="new"/>' }), "counter");
    await game.page.reload();
    await game.press("Continue");
    await untilScore(game, "Chimes: 4.");
    assert.deepEqual(await showSaves(game), []);
    await game.close();
});

test("A new game and a second tab keep the earlier game", async () => {
    const first = await open();
    await ring(first, 5);
    await untilSaved(first, 5);
    const second = await open(first.page.browserContext());
    await second.press("New game");
    await ring(second, 1);
    await untilSaved(second, 1);
    await first.page.bringToFront();
    await ring(first, 1);
    await untilSaved(first, 6);
    await first.close();

    await second.page.bringToFront();
    assert.deepEqual(await showSaves(second), ["Earlier game"]);
    await second.press("Earlier game");
    await untilScore(second, "Rung: 6.");
    await second.close();
});

test("A save goes from the browser to the terminal and back", async () => {
    const context = await chromium.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath: scratch } });
    const game = await open(context);
    await ring(game, 2);
    await game.press("Menu");
    await game.press("Save…");
    await game.untilText("Save the game");
    await game.page.keyboard.press("Enter");
    await game.untilText("The game is saved.");
    assert.deepEqual(await showSaves(game), ["hall"]);
    await game.press("Download hall");
    const file = join(scratch, "Counter - hall.json");
    for (let tries = 0; !existsSync(file) && tries < 400; ++tries)
        await sleep(50);

    latchkey(["run", counterStory()], `load "${file}"\nclick bell\nsave "${file}"\n`);
    await (await game.page.$("input[type=file]")).uploadFile(file);
    await untilScore(game, "Rung: 3.");
    await showSaves(game);
    await (await game.page.$("input[type=file]")).uploadFile(join(counterStory(), "blue.svg"));
    await game.untilText("This is not a Latchkey save.");
    await game.close();
});

for (const [name, refuse] of Object.entries({
    refused: () => { IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }; },
    full: () => { IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }; },
})) {
    test(`Where storage is ${name}, the game says so and goes on`, async () => {
        const game = await open(undefined, { prepare: (page) => page.evaluateOnNewDocument(refuse) });
        await ring(game, 1);
        await game.untilText("does not let the game keep its saves");
        await game.chord("Control", "s");
        await ring(game, 1);
        await untilScore(game, "Rung: 2.");
        await game.page.keyboard.press("F9");
        await untilScore(game, "Rung: 1.");
        await game.close();
    });
}

test("A game goes on in another language", async () => {
    const translation = `<TS version="2.1" language="de"><context><name>story</name><message><source>Rung: \${n}.</source>
        <translation>Geläutet: \${n}.</translation></message></context></TS>`;
    exported(counterStory({ files: { "translations/de.ts": translation } }), "counter");
    const game = await open();
    await ring(game, 2);
    for (const label of ["Menu", "Settings", "Deutsch", "Zurück"])
        await game.press(label);
    await game.page.keyboard.press("Escape");
    await untilScore(game, "Geläutet: 2.");
    await game.chord("Control", "z");
    await untilScore(game, "Geläutet: 1.");
    await game.close();
});

test("A death leaves the game before it to load", async () => {
    exported(counterStory({ more: '<hitbox id="cliff" width="9" height="9" eventClick="fall"/>' }), "counter");
    const game = await open();
    await ring(game, 2);
    await untilSaved(game, 2);
    await game.give("click cliff");
    await game.press("Load…");
    await game.control("Earlier game");
    await game.page.reload();
    await game.press("Load…");
    await game.press("Earlier game");
    await untilScore(game, "Rung: 2.");
    await game.close();
});

test("Two stories with one title and no id keep their saves apart", async () => {
    exported(counterStory({ id: "" }), "counter");
    exported(writeStory("namesake", { "story.xml": '<story><config><title>Counter</title></config><locations><location id="shop"/></locations></story>' }), "namesake");
    const game = await open();
    await ring(game, 2);
    for (const name of ["namesake/", "counter/"]) {
        await game.chord("Control", "s");
        await game.untilText("The game is saved.");
        await game.page.goto(site.url(name));
        await (name === "namesake/" ? game.untilLocation("shop") : game.press("Load…"));
    }
    await game.press("Quick save");
    await untilScore(game, "Rung: 2.");
    await game.close();
});

test("Many short games do not push out a long one", async () => {
    exported(counterStory(), "counter");
    const game = await open();
    await ring(game, 9);
    for (let round = 0; round < 20; ++round) {
        await game.page.keyboard.press("Escape");
        await game.press("Restart");
        await ring(game, 1);
    }
    assert.ok((await showSaves(game)).length <= 14);
    await game.page.$$eval(".cards li > button", (all) => all.at(-1).click());
    await untilScore(game, "Rung: 9.");
    await game.close();
});
