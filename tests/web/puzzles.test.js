// Questions, a story's own keys, things to drag, and what a story remembers.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { GamePage } from "./gamepage.js";
import { desktop, exported, launchChromium, phone, phoneOnItsSide, serve, source, writeStory } from "./support.js";

const workshop = join(source, "tests/engine/playthrough/workshop");
const site = await serve();
const chromium = await launchChromium();
after(() => chromium.close());
exported(workshop, "workshop");

async function open(options, { name = "workshop", context } = {}) {
    return GamePage.open(context ?? await chromium.createBrowserContext(), site.url(`${name}/`), options);
}

async function play(options, where) {
    const game = await open(options, where);
    await game.untilShown();
    return game;
}

/** A real-time story whose label lists the keys as they go down and come up. */
function exportWithKeys(name, keys, config = "") {
    const blocks = keys.flatMap((key) => [["keyPress", "+"], ["keyRelease", "-"]].map(([verb, sign]) =>
        `<block><when><on verb="${verb}" name="${key}"/></when><do><set variable="heard">heard &amp; "${sign}${key}"</set></do></block>`));
    exported(writeStory(name, {
        "story.xml": `<story><config><realTime>1</realTime>${config}</config><variables><variable id="heard" type="text" value=":"/></variables>
            <sheets><sheet id="rules">${blocks.join("")}</sheet></sheets>
            <locations><location id="hall" sheet="rules"><labels><label id="list">\${heard}</label></labels></location></locations></story>`,
    }), name);
    return { name };
}

function untilLabel(game, text) {
    return game.until((wanted) => [...document.querySelectorAll(".game:not([hidden]) .board .unseen p")].some((it) => it.textContent === wanted), text);
}

/** As "#rgb", at a point of the workshop's stage. */
function colourAt(game, x, y) {
    return game.page.$eval(".board canvas", (canvas, across, down) => {
        const [r, g, b] = canvas.getContext("2d").getImageData(across * canvas.width, down * canvas.height, 1, 1).data;
        return `#${[r, g, b].map((it) => Math.round(it / 17).toString(16)).join("")}`;
    }, x / 800, y / 600);
}

function focused(game) {
    return game.page.evaluate(() => document.activeElement.dataset.thing ?? document.activeElement.labels?.[0]?.textContent ?? document.activeElement.textContent);
}

/** Until the search for it has ended. */
function untilHint(game) {
    return game.until(() => document.querySelector(".notice p")?.textContent.endsWith("."));
}

function untilRemembered(game, key, text) {
    return game.until((wantedKey, wanted) => new Promise((resolve) => {
        indexedDB.open("latchkey memory id workshop").onsuccess = ({ target: { result } }) => {
            result.transaction("entries").objectStore("entries").get(wantedKey).onsuccess = ({ target }) => resolve(target.result?.text.includes(wanted));
        };
    }), key, text);
}

test("A question is answered in its field, where no letter is a shortcut", async () => {
    const game = await play({ hand: "keys" });
    await game.give("click smith");
    assert.equal(await focused(game), "Who <b>goes</b> there?");
    await game.page.mouse.click(600, 20);
    await game.page.keyboard.type("hm");
    await game.page.keyboard.press("Backspace");
    assert.equal(await game.page.$("[aria-pressed=true]"), null);

    const session = await game.page.createCDPSession();
    await session.send("Input.imeSetComposition", { text: "e", selectionStart: 1, selectionEnd: 1 });
    await game.page.keyboard.press("Enter");
    await game.page.keyboard.press("Escape");
    await session.send("Input.insertText", { text: "e\u0301ron" });
    await untilLabel(game, "nobody");
    await game.page.keyboard.press("Enter");
    await game.untilText("A bird!");
    await game.skip();
    assert.equal(await focused(game), "smith");

    await game.page.keyboard.press("Enter");
    await game.page.keyboard.type("again\nBob");
    assert.equal(await focused(game), "Once more?");
    await game.page.keyboard.press("Escape");
    await untilLabel(game, "Ada");
    await game.page.keyboard.press("Enter");
    await game.page.keyboard.type("choose\n\n");
    assert.equal(await focused(game), "smith");

    await game.page.keyboard.press("n");
    await game.page.$eval(".question input", (field) => { field.value += "half\ud83d"; });
    await game.page.keyboard.press("Enter");
    await untilLabel(game, "half");
    await game.close();
});

test("A question keeps the focus through tools, notices, the menu and the Load page", async () => {
    const game = await play();
    const { keyboard } = game.page;
    await game.give("click smith");
    await keyboard.type("S");
    await game.press("Show hotspots");
    await keyboard.type("a");
    await keyboard.press("F1");
    await untilHint(game);
    await game.press("Dismiss");
    await keyboard.type("m");
    for (const [openPage, text] of [[() => game.chord("Control", "l"), "Load a game"], [() => keyboard.press("F10"), "Restart"]]) {
        await openPage();
        await game.untilText(text);
        await keyboard.press("Escape");
        await game.untilShown();
    }
    await keyboard.type("my\n");
    await untilLabel(game, "Sammy");
    await game.close();
});

test("On a phone, a question stays above the keyboard", async () => {
    for (const [viewport, left] of [[phone, 300], [phoneOnItsSide, 130]]) {
        const game = await play({ viewport });
        await game.give("click smith");
        assert.equal(await focused(game), "Who <b>goes</b> there?");
        // Chromium emulates no keyboard, which would leave so much of the page.
        const { top, bottom, fontSize } = await game.page.$eval(".question", (box, height) => {
            Object.defineProperty(visualViewport, "height", { value: height });
            visualViewport.dispatchEvent(new Event("resize"));
            return { ...box.getBoundingClientRect().toJSON(), fontSize: getComputedStyle(box.querySelector("input")).fontSize };
        }, left);
        assert.ok(top >= 0 && bottom <= left && parseFloat(fontSize) >= 16, `${top} ${bottom} ${fontSize}`);
        await game.page.keyboard.type("Bob");
        await game.press("OK");
        await untilLabel(game, "Bob");
        await game.close();
    }
});

test("The story's keys come first, unless it cannot take them", async () => {
    const game = await play({ hand: "keys" });
    await game.tabTo(await game.thing("smith"));
    await game.page.keyboard.press("m");
    await game.chord("Alt", "m");
    await game.page.keyboard.press("Space");
    await game.untilText("Hush.");
    assert.equal(await game.page.$(".tall-log, .question:not([hidden])"), null);
    await game.page.keyboard.press("m");
    assert.ok(await game.page.$(".tall-log"));
    await game.page.keyboard.press("Space");
    await game.press("Ring");
    await untilLabel(game, "Rung 2 of 2.");

    await game.press("Menu");
    await game.press("How to play");
    await game.untilText("can be dragged");
    assert.match(await game.page.$eval(".keys", (list) => list.textContent), /^MRingSMark/);
    await game.close();
});

test("Keys are held on the keyboard and by two fingers, until they or the focus go", async () => {
    const game = await play({ viewport: phone }, exportWithKeys("held", ["a", "left"]));
    const first = await game.middleOf(await game.control("A"));
    const second = await game.middleOf(await game.control("←"));
    const one = await game.page.touchscreen.touchStart(first.x, first.y);
    const other = await game.page.touchscreen.touchStart(second.x, second.y);
    await one.move(first.x, first.y - 200);
    await untilLabel(game, ":+a+left");
    await one.end();
    await other.end();
    await untilLabel(game, ":+a+left-a-left");

    await game.page.keyboard.down("ArrowLeft");
    await game.page.keyboard.down("ArrowLeft");
    await game.page.evaluate(() => dispatchEvent(new Event("blur")));
    await untilLabel(game, ":+a+left-a-left+left-left");
    await game.close();
});

test("Thirty keys can be hit on a phone in each interface, and cover none of the scene", async () => {
    for (const controls of ["bars", "twoButtons", "verbCoin"]) {
        const story = exportWithKeys(controls, [..."abcdefghijklmnopqrstuvwxyz1234"], `<interface>${controls}</interface>`);
        const game = await play({ viewport: phone }, story);
        const [stage, bar, last] = await Promise.all([".stage", ".keybar", "[data-key='4']"].map(async (it) => (await game.page.$(it)).boundingBox()));
        assert.ok(bar.y >= stage.y + stage.height && bar.height < 160 && Math.min(last.width, last.height) >= 44, controls);
        await game.press("More keys");
        const turned = await (await game.page.$("[data-key='4']")).boundingBox();
        await game.tapAt({ x: turned.x + 22, y: turned.y + 22 });
        await untilLabel(game, ":+4-4");
        await game.close();
    }
});

test("A thing is dragged over the others, by mouse and by finger", async () => {
    for (const viewport of [desktop, phone]) {
        const game = await play({ viewport });
        const [gear, rag, axle] = await Promise.all(["gear", "rag", "axle"].map(async (id) => game.middleOf(await game.thing(id))));
        const { mouse, touchscreen } = game.page;
        const move = ({ x, y }) => (viewport.hasTouch ? touchscreen.touchMove(x, y) : mouse.move(x, y));
        await (viewport.hasTouch ? touchscreen.touchStart(gear.x, gear.y) : move(gear).then(() => mouse.down()));
        await move(rag);
        await game.untilText("Drag Gear to Rag");
        assert.deepEqual([await colourAt(game, 270, 130), await colourAt(game, 130, 230)], ["#f00", "#00f"]);
        assert.equal(await game.page.$(".ghost:not([hidden]), dialog"), null);
        await move(axle);
        await (viewport.hasTouch ? touchscreen.touchEnd() : mouse.up());
        await game.untilText("It fits.");
        assert.deepEqual([await colourAt(game, 270, 130), await colourAt(game, 430, 230)], ["#fff", "#f00"]);
        await game.close();
    }
});

test("A thing is taken up by a key, and a screen reader is told", async () => {
    const game = await play({ hand: "keys" });
    await game.tabTo(await game.thing("gear"));
    await game.page.keyboard.press("d");
    assert.equal(await game.page.$eval(".stage [role=status]", (it) => it.textContent), "Drag Gear to …");
    await game.give("click axle");
    await game.untilText("It fits.");
    await game.close();
});

test("Labels show fields and bitmap fonts", async () => {
    const game = await play();
    const colours = () => Promise.all([[200, 65], [30, 120], [70, 120], [110, 120]].map(([x, y]) => colourAt(game, x, y)));
    assert.deepEqual(await colours(), ["#fff", "#0f0", "#0ff", "#00f"]);
    await game.press("Ring");
    assert.deepEqual(await colours(), ["#fff", "#ff0", "#0ff", "#00f"]);
    await game.close();
});

test("The memory outlasts a new game, a second tab, a new export and a reload", async () => {
    const first = await play({ hand: "keys" });
    const second = await play({ hand: "keys" }, { context: first.page.browserContext() });
    await second.page.keyboard.press("s");
    await untilRemembered(second, "checkpoint/mark", "latchkeySave");
    await second.close();
    await first.page.bringToFront();
    await first.page.keyboard.type("mm");
    await first.page.keyboard.press("F1");
    await untilHint(first);
    await first.press("Menu");
    await first.press("Restart");
    await untilLabel(first, "Rung 0 of 2.");
    await untilRemembered(first, "variable/ever", "2");

    exported(workshop, "workshop");
    await first.page.reload();
    await first.press("New game");
    await untilLabel(first, "Rung 0 of 2.");
    await first.page.keyboard.type("mr");
    await untilLabel(first, "Rung 0 of 3.");
    await first.close();
});

test("A browser that refuses the memory is told of once", async () => {
    const prepare = (page) => page.evaluateOnNewDocument(() => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (row) {
            if (this.name === "entries")
                throw new DOMException("Full", "QuotaExceededError");
            return put.call(this, row);
        };
    });
    const game = await play({ prepare });
    await game.press("Ring");
    await game.untilText("does not let the story remember");
    await game.press("Dismiss");
    await game.press("Ring");
    await game.press("Menu");
    await game.press("Restart");
    await untilLabel(game, "Rung 0 of 2.");
    assert.equal(await game.page.$(".notice p"), null);
    await game.close();
});

test("A press on the very middle of a button, as a screen reader makes it, reaches a covered thing", async () => {
    exported(writeStory("covered", {
        "story.xml": `<story><locations><location id="hall"><hitboxes>
            <hitbox id="coin" x="100" y="100" width="40" height="40" eventClick="coin"/>
            <hitbox id="rug" x="50" y="50" width="300" height="300" eventClick="rug"/></hitboxes>
            <events><coin><print>A coin.</print></coin><rug><print>A rug.</print></rug></events></location></locations></story>`,
    }), "covered");
    const game = await GamePage.open(await chromium.createBrowserContext(), site.url("covered/"));
    await game.untilShown();
    const { x, y } = await game.middleOf(await game.thing("coin"));
    await game.tapAt({ x: x + 10, y });
    await game.untilText("A rug.");
    await game.tapAt({ x: Math.floor(x), y: Math.floor(y) });
    await game.untilText("A coin.");
    await game.close();
});
