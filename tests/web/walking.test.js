// A hero who walks, in a room that scrolls.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { GamePage } from "./gamepage.js";
import { exported, latchkey, launchChromium, phone, serve, source, storyWithStarterArt, writeStory } from "./support.js";

const starter = join(source, "assets/walkingstarter");
const site = await serve();
const chromium = await launchChromium();
after(() => chromium.close());
exported(starter, "starter");

// Here the bridge is down, and no walk ends by itself before a test gives up waiting.
const slow = storyWithStarterArt("slow", readFileSync(join(starter, "story.xml"), "utf8").replace('speed="156"', 'speed="3"').replace(' active="0"', ""));
exported(slow, "slow");

const hands = { mouse: {}, touch: { viewport: phone } };

async function open(name, options) {
    const game = await GamePage.open(await chromium.createBrowserContext(), site.url(`${name}/`), options);
    await game.skip();
    return game;
}

/** Until the thing's button has moved sideways by a few pixels, as the hero's does, or any other when the camera follows. */
async function untilMoved(game, id) {
    const button = await game.thing(id);
    const middle = (it) => it.offsetLeft + it.offsetWidth / 2;
    await game.until((it, start) => Math.abs(it.offsetLeft + it.offsetWidth / 2 - start) >= 4, button, await button.evaluate(middle));
}

/** A thing beyond the view has only a sliver at the edge. */
function untilInView(game, id) {
    return game.until((thing) => document.querySelector(`.spots [data-thing=${thing}]`)?.offsetWidth > 8, id);
}

function untilCarried(game, id) {
    return game.page.waitForSelector(`.inventory [data-thing=${id}]`);
}

async function inView(game, across, down) {
    const { x, y, width, height } = await (await game.page.$(".board")).boundingBox();
    return { x: x + across * width, y: y + down * height };
}

async function lookEast(game) {
    await game.drag(await inView(game, 0.97, 0.2), await inView(game, 0.02, 0.2));
    await untilInView(game, "door");
}

/** Escape would skip a walk. Only if there is none does it open the menu. */
async function assertStandsStill(game) {
    await game.page.keyboard.press("Escape");
    await game.press("Continue");
    await game.untilShown();
}

/** The text of a save whose key begins so, once the browser holds one. */
async function savedUnder(game, prefix) {
    const found = await game.until((wanted) => new Promise((resolve) => {
        indexedDB.open("latchkey id STORY_ID").onsuccess = ({ target: { result } }) => {
            result.transaction("saves").objectStore("saves").getAll().onsuccess = ({ target }) =>
                resolve(target.result.find((save) => save.key.startsWith(wanted))?.text);
        };
    }), prefix);
    return found.jsonValue();
}

for (const [hand, options] of Object.entries(hands)) {
    test(`The walking starter is won by ${hand}`, async () => {
        const game = await open("starter", options);
        const ground = await inView(game, 0.35, 0.93);
        await game.tapAt(ground);
        await game.until((hero, x) => hero.getBoundingClientRect().right > x, await game.thing("wren"), ground.x);
        await game.give("take key");
        await untilCarried(game, "key");
        await game.give("use lever");
        await game.untilText("Sorry, ducks.");
        await game.skip();
        await lookEast(game);
        await game.give("click door");
        await game.untilLocation("house");
        await game.skip();
        await game.give("use key with moon");
        await game.untilText("The moon rises");
        await game.untilText("The End");
        await game.close();
    });

    test(`A double click on an exit leaves at once, by ${hand}`, async () => {
        const game = await open("slow", options);
        await lookEast(game);
        await game.tapTwice(await game.middleOf(await game.thing("door")));
        await game.untilLocation("house");
        await game.close();
    });
}

test("The walking starter is won by keyboard", async () => {
    const game = await open("starter", { hand: "keys" });
    const { keyboard } = game.page;
    const goIn = async () => {
        await game.give("click door");
        await keyboard.press("Escape");
        await game.untilLocation("house");
        await game.skip();
    };
    await game.give("use lever");
    await game.untilText("Sorry, ducks.");
    await game.skip();

    await game.tabTo(await game.thing("door"));
    await untilInView(game, "door");
    assert.deepEqual(await game.page.$$eval("*", (all) => all.filter((it) => it.scrollLeft > 0).map((it) => it.className)), []);

    await goIn();
    await game.give("click doorway");
    await game.untilLocation("lane");
    await game.skip();
    await goIn();
    await keyboard.down("ArrowLeft");
    await game.untilLocation("lane");
    await keyboard.up("ArrowLeft");
    await game.skip();

    await game.give("take key");
    await keyboard.press("Escape");
    await untilCarried(game, "key");
    await goIn();
    await game.give("use key with moon");
    await game.untilText("The End");
    await game.close();
});

test("The arrow keys walk while they are held and the scene has the focus", async () => {
    const game = await open("slow", { hand: "keys" });
    const { keyboard } = game.page;
    const stops = [
        () => keyboard.up("ArrowRight"),
        async () => game.tabTo(await game.control("Look")),
        async () => {
            const other = await game.page.browserContext().newPage();
            await game.until(() => document.hidden);
            await other.close();
            await game.page.bringToFront();
        },
    ];
    for (const stop of stops) {
        await game.tabTo(await game.thing("key"));
        await keyboard.down("ArrowRight");
        await untilMoved(game, "wren");
        assert.equal(await game.page.evaluate(() => document.activeElement.dataset.thing), "key");
        await stop();
        await assertStandsStill(game);
        await keyboard.up("ArrowRight");
    }

    await game.tabTo(await game.control("Look"));
    await keyboard.press("ArrowDown");
    assert.match(await game.page.evaluate(() => document.activeElement.textContent), /^Take/);
    await assertStandsStill(game);

    await game.press("Menu");
    await game.press("How to play");
    await game.untilText("Click the ground to walk there.");
    await game.close();
});

test("A reload during a walk goes on from a whole save, without the walk", async () => {
    const game = await open("slow");
    await game.give("take key");
    await game.page.keyboard.press("Escape");
    await untilCarried(game, "key");
    await savedUnder(game, "auto/");
    await game.give("use lever");
    await untilMoved(game, "lever");

    await game.page.reload();
    await game.press("Continue");
    await untilCarried(game, "key");
    await assertStandsStill(game);
    assert.equal(await game.page.$eval(".notice", (it) => it.textContent), "");
    await game.press("Quick save");
    const save = join(writeStory("reloaded", { "save.json": await savedUnder(game, "slot/") }), "save.json");
    const [, loaded] = latchkey(["run", slow, "--json"], `load ${save}\n`).trim().split("\n").map((line) => JSON.parse(line));
    assert.deepEqual([loaded.refused, loaded.inventory, loaded.hero.y], [false, ["key"], 346]);
    assert.ok(loaded.hero.x >= 620 && loaded.hero.x < 734, "The hero is between the key and the lever.");
    await game.close();
});
