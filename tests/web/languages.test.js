// Translations, other scripts and other keyboards in the browser.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { GamePage } from "./gamepage.js";
import { exported, launchChromium, plainSvg, serve, writeStory } from "./support.js";

const site = await serve();
const chromium = await launchChromium();
after(() => chromium.close());

function translation(language, texts) {
    const messages = Object.entries(texts).map(([source, text]) => `<message><source>${source}</source><translation>${text}</translation></message>`);
    return { [`translations/${language}.ts`]: `<TS language="${language}"><context>${messages.join("")}</context></TS>` };
}

exported(writeStory("hall", {
    "story.xml": `<story><config><language>en</language></config><variables><variable id="n" value="0"/></variables>
        <locations><location id="hall" background="hall.svg"><description>Locked.</description>
        <labels><label id="sign" x="50" y="10" width="300">Exit</label></labels>
        <worlditems><worlditem id="flag" x="340" y="240">
            <poses from="flags.svg" frameWidth="40" frameHeight="40"><pose id="up" column="1"/></poses></worlditem></worlditems>
        <hitboxes><hitbox id="owl" y="200" width="90" height="90" eventTalk="chat" eventUse="pay"/></hitboxes>
        <events><pay><set variable="n">n + 1</set><print>\${n} coins</print></pay>
        <chat><choices><choice text="OK" then="end"/><choice text="Hello!" then="end"><print>Second</print></choice></choices></chat>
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
