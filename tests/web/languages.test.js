// Translations, other scripts and other keyboards in the browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { GamePage } from "./gamepage.js";
import { exported, launchChromium, phone, phoneOnItsSide, plainSvg, serve, writeStory } from "./support.js";

const site = await serve();
const chromium = await launchChromium();
after(() => chromium.close());

function translation(language, texts) {
    const messages = Object.entries(texts).map(([source, text]) => `<message><source>${source}</source><translation>${text}</translation></message>`);
    return { [`translations/${language}.ts`]: `<TS language="${language}"><context>${messages.join("")}</context></TS>` };
}

const folder = exported(writeStory("hall", {
    "story.xml": `<story><config><language>en</language></config><variables><variable id="n" value="0"/>
        <variable id="who" type="text"/></variables>
        <locations><location id="hall" background="hall.svg"><description>Locked.</description>
        <labels><label id="sign" x="50" y="10" width="300">Exit</label></labels>
        <worlditems><worlditem id="flag" x="340" y="240">
            <poses from="flags.svg" frameWidth="40" frameHeight="40"><pose id="up" column="1"/></poses></worlditem></worlditems>
        <hitboxes><hitbox id="owl" y="200" width="90" height="90" eventTalk="chat" eventUse="pay" eventOpen="greet"/></hitboxes>
        <events><pay><set variable="n">n + 1</set><print>\${n} coins</print></pay>
        <chat><choices><choice text="OK" then="end"/><choice text="Hello!" then="end"><print>Second</print></choice></choices></chat>
        <greet><ask text="Who?" variable="who"><answer><print>Hello, \${who}.</print></answer></ask></greet>
        </events></location></locations></story>`,
    "hall.svg": plainSvg(400, 300, "blue"),
    "translations/de/hall.svg": plainSvg(400, 300, "red"),
    "flags.svg": plainSvg(80, 40, "red"),
    "translations/de/flags.svg": plainSvg(80, 40, "white"),
    ...translation("de", { "Locked.": "Zu." }),
    ...translation("he", { "Exit": "יציאה", "Hello!": "שלום!" }),
    ...translation("pl", { "${n} coins": ["moneta", "%n monety", "%n monet"].map((it) => `<numerusform>${it}</numerusform>`).join("") }),
    ...translation("pt_BR", { "Locked.": "Trancada." }),
    ...translation("zh_CN", { "Locked.": "锁着。" }),
    ...translation("zh_TW", { "Locked.": "鎖著。" }),
}), "hall");

async function open(...languages) {
    const prepare = (page) => page.evaluateOnNewDocument((value) => Object.defineProperty(navigator, "languages", { value }), languages);
    const game = await GamePage.open(await chromium.createBrowserContext(), site.url("hall/"), { hand: "keys", prepare });
    await game.untilShown();
    return game;
}

async function switchToGerman(game) {
    await game.page.keyboard.press("F10");
    for (const label of ["Settings", "Deutsch", "Zurück", "Fortsetzen"])
        await game.press(label);
    await game.untilShown();
}

/** Presses the key at the place `code`, which the layout makes `key` of. */
async function type(game, key, code) {
    const session = await game.page.createCDPSession();
    for (const kind of ["keyDown", "keyUp"])
        await session.send("Input.dispatchKeyEvent", { type: kind, key, code });
}

const [blue, red, white] = [[0, 0, 255], [255, 0, 0], [255, 255, 255]];

/** Until the stage has about that colour within a rectangle, which is given in the story's coordinates. */
function untilPixel(game, rectangle, colour) {
    return game.until((part, wanted) => {
        const canvas = document.querySelector(".game[aria-busy=false]:not([hidden]) .board canvas");
        const copy = new OffscreenCanvas(400, 300).getContext("2d");
        if (canvas)
            copy.drawImage(canvas, 0, 0, 400, 300);
        const { data } = copy.getImageData(...part);
        return data.some((_, at) => at % 4 === 0 && [...wanted, 255].every((value, channel) => Math.abs(data[at + channel] - value) < 60));
    }, rectangle, colour);
}

test("The nearest translation is chosen from all of the browser's languages", async () => {
    for (const [languages, text] of [[["zh-HK"], "鎖著。"], [["zh-SG"], "锁着。"], [["fi", "pt-PT", "de"], "Trancada."], [["en-GB", "de"], "Locked."]]) {
        const game = await open(...languages);
        await game.untilText(text);
        await game.close();
    }
});

test("Plural forms follow the language", async () => {
    const game = await open("pl");
    for (const text of ["moneta", "2 monety", "3 monety", "4 monety", "5 monet"]) {
        await game.give("use owl");
        await game.until((wanted) => document.querySelector(".log").lastChild.textContent === wanted, text);
    }
    await game.close();
});

test("Verb and number keys work on a Russian and a French keyboard", async () => {
    const game = await open("en");
    await game.tabTo(await game.thing("owl"));
    await type(game, "л", "KeyK");
    await game.untilText("Hello!");
    await type(game, "é", "Digit2");
    await game.untilText("Second");
    await game.close();
});

test("Right-to-left labels and choices begin at the right", async () => {
    const game = await open("he");
    await untilPixel(game, [320, 10, 30, 30], white);
    await game.give("talk owl");
    await game.untilText("שלום!");
    const lefts = await game.page.$$eval(".choices span", (all) => all.map((it) => it.getBoundingClientRect().left));
    const { x, width } = await (await game.page.$(".choices")).boundingBox();
    assert.deepEqual(lefts.map((left) => left > x + width / 2), [true, true]);
    await game.close();
});

test("A picture follows the language", async () => {
    const game = await open("de");
    await untilPixel(game, [200, 100, 1, 1], red);
    await untilPixel(game, [360, 260, 1, 1], white);
    for (const label of ["Menü", "Einstellungen", "English", "Back", "Continue"])
        await game.press(label);
    await untilPixel(game, [200, 100, 1, 1], blue);
    await untilPixel(game, [360, 260, 1, 1], red);
    await game.close();
});

test("A language that arrives late does not replace a later choice", async () => {
    const [, german] = /"de":"(files\/\w+\.bin)"/.exec(readFileSync(join(folder, "index.html"), "utf8"));
    const game = await open("en");
    await game.page.evaluate((path) => {
        const usualFetch = fetch;
        const released = new Promise((resolve) => { window.release = resolve; });
        window.fetch = (address, options) => (address === path ? released : Promise.resolve()).then(() => usualFetch(address, options));
        // The page reads the file table and the story of each language that is chosen.
        const { arrayBuffer } = Response.prototype;
        window.filesRead = 0;
        Response.prototype.arrayBuffer = function () {
            return arrayBuffer.call(this).finally(() => ++window.filesRead);
        };
    }, german);
    for (const label of ["Menu", "Settings", "Deutsch", "English"])
        await game.press(label);
    await game.until(() => window.filesRead === 3);
    await game.page.evaluate(() => window.release());
    await game.until(() => window.filesRead === 4);
    for (const label of ["Back", "Continue"])
        await game.press(label);
    await game.untilShown();
    assert.deepEqual(await game.page.$eval(".log", (log) => [document.documentElement.lang, log.textContent.includes("Zu.")]), ["en", false]);
    await game.close();
});

test("A typed answer and the switches outlast changes of language", async () => {
    const game = await open("en");
    await game.page.keyboard.type("hm");
    await game.give("open owl");
    await game.page.keyboard.type("Sa");
    await game.page.keyboard.press("F10");
    for (const label of ["Settings", "Deutsch"])
        await game.press(label);
    await game.untilText("Einstellungen");
    await game.press("English");
    for (const label of ["Back", "Continue"])
        await game.press(label);
    await game.untilShown();
    await game.page.keyboard.type("m\n");
    await game.untilText("Hello, Sam.");
    assert.equal((await game.page.$$(".tall-log .tools [aria-pressed=true]")).length, 2);
    assert.ok(await game.page.$(".markers *"));
    await game.close();
});

test("Choices that were open during a change of language leave the focus in the scene", async () => {
    const game = await open("en");
    await game.give("talk owl");
    await switchToGerman(game);
    await game.press("OK");
    assert.ok(await game.page.$(".stage:focus"));
    await game.close();
});

test("The log keeps its newest turn in view, or the line that the player has scrolled back to", async () => {
    const game = await GamePage.open(await chromium.createBrowserContext(), site.url("hall/"), { viewport: phone, hand: "keys" });
    const { keyboard } = game.page;
    const assertInView = async (selector) => {
        await game.untilDrawn();
        const place = await game.page.$eval(selector, ({ offsetTop, parentElement: log }) => (offsetTop - log.scrollTop + 1) / log.clientHeight);
        assert.ok(place >= 0 && place < 1, `${selector} is at ${place} of the log's height`);
    };
    await game.untilShown();
    await game.tabTo(await game.thing("owl"));
    await keyboard.type("u".repeat(30));
    await assertInView(".log .new");
    const changes = [
        () => game.page.setViewport(phoneOnItsSide), () => keyboard.press("m"), () => keyboard.press("m"), () => game.page.setViewport(phone),
    ];
    for (const change of [...changes, () => switchToGerman(game)]) {
        await change();
        await assertInView(".log .new");
    }
    await game.page.$eval(".log p:nth-child(5)", (line) => { line.parentElement.scrollTop = line.offsetTop; });
    await game.untilDrawn();
    for (const change of changes) {
        await change();
        await assertInView(".log p:nth-child(5)");
    }
    await game.close();
});
