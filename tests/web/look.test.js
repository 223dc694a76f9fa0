// A story's own look: pixel art, fonts, the interfaces, a theme and the title screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { GamePage } from "./gamepage.js";
import { exported, launchChromium, phone, phoneOnItsSide, plainSvg, serve, source, writeStory } from "./support.js";

const site = await serve();
const chromium = await launchChromium();
after(() => chromium.close());

const colours = { r: "#ff0000", g: "#00ff00", b: "#0000ff", y: "#ffff00", w: "#ffffff" };

/** Squares of `side` pixels. Each of `rows` has a letter of `colours` for each. */
function squares(rows, side) {
    const cells = rows.flatMap((row, y) => [...row].map((letter, x) =>
        `<rect x="${x * side}" y="${y * side}" width="${side}" height="${side}" fill="${colours[letter]}"/>`));
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${rows[0].length * side}" height="${rows.length * side}">${cells.join("")}</svg>`;
}

let stories = 0;

async function open(config, options) {
    const name = `look${++stories}`;
    exported(writeStory(name, {
        "story.xml": `<story><config>${config}</config>
            <characters><character id="host" x="120" y="50" colour="#ff0" portrait="face.svg" eventTalk="chat"><name>Host</name>
              <poses from="sheet.svg" frameWidth="20" frameHeight="20"><pose id="idle" column="1"/></poses></character></characters>
            <events><chat><say speaker="host">Evening.</say></chat></events>
            <locations><location id="hall" background="hall.svg"><description>It smells of soup.</description>
              <worlditems><worlditem id="hook" x="20.4" y="60.3" angle="20" picture="sheet.svg" take="1"><name>Hook</name></worlditem></worlditems>
              <hitboxes><hitbox id="chest" x="70" y="50" width="30" height="40" eventOpen="lift" eventUseWith="win"><name>Chest</name></hitbox></hitboxes>
              <labels><label id="sign" x="60" y="25" size="12" colour="#fff" font="mono.ttf">Inn</label></labels>
              <events><lift><print>It is locked.</print></lift><win><endGame>Open!</endGame></win></events>
            </location></locations></story>`,
        "hall.svg": plainSvg(160, 100, colours.b),
        "sheet.svg": squares(["gr"], 20),
        "face.svg": plainSvg(16, 16, colours.g),
        "frame.svg": squares(["ywy", "wgw", "ywy"], 4),
        "title.svg": squares(["rbbbbbbg", "bbbbbbbb", "bbbbbbbb", "bbbbbbbb", "gbbbbbbr"], 20),
        "tune.ogg": readFileSync(join(source, "stories/lighthouse/sounds/bell.ogg")),
        "mono.ttf": readFileSync("/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf"),
    }), name);
    return GamePage.open(await chromium.createBrowserContext(), site.url(`${name}/`), options);
}

async function play(config, options) {
    const game = await open(config, options);
    await game.skip();
    return game;
}

/** What is on the screen, with a letter of `colours` for each pixel, or else `?`. */
async function screenOf(game) {
    const png = await game.page.screenshot({ encoding: "base64" });
    return game.page.evaluate(async (data, palette) => {
        const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
        const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
        context.drawImage(bitmap, 0, 0);
        const letters = new Map(Object.entries(palette).map(([letter, colour]) => [Number.parseInt(colour.slice(1), 16), letter]));
        return Array.from({ length: bitmap.height }, (_, y) => {
            const row = new DataView(context.getImageData(0, y, bitmap.width, 1).data.buffer);
            return Array.from({ length: bitmap.width }, (__, x) => letters.get(row.getUint32(4 * x) >>> 8) ?? "?").join("");
        });
    }, png, colours);
}

/** The rectangle around all that is blue. */
function bluePart(rows) {
    const blue = rows.filter((row) => row.includes("b"));
    const left = Math.min(...blue.map((row) => row.indexOf("b")));
    const right = Math.max(...blue.map((row) => row.lastIndexOf("b")));
    return rows.slice(rows.indexOf(blue[0]), rows.lastIndexOf(blue.at(-1)) + 1).map((row) => row.slice(left, right + 1));
}

function shrunk(rows, factor) {
    const sampled = (list) => list.filter((_, at) => at % factor === 0);
    return sampled(rows).map((row) => sampled([...row]).join(""));
}

const untilDrawer = (game, isOut) => game.until((wanted) => {
    const { top, bottom } = document.querySelector(".drawer").getBoundingClientRect();
    return wanted ? top === 0 : bottom <= 0;
}, isOut);

for (const [device, viewport] of Object.entries({ desktop: { width: 1013, height: 741 }, phone: { ...phone, width: 340, deviceScaleFactor: 3 } })) {
    test(`pixel art is made of equal squares on a ${device}`, async () => {
        const game = await play("<pixelArt>1</pixelArt>", { viewport, hand: "keys" });
        const stage = bluePart(await screenOf(game));
        const scale = stage.length / 100;
        assert.ok(Number.isInteger(scale) && scale > 3, `magnified by ${scale}`);
        assert.deepEqual(stage, shrunk(stage, scale).flatMap((row) => Array(scale).fill([...row].map((it) => it.repeat(scale)).join(""))));
        assert.deepEqual([...new Set(stage.join(""))].sort(), ["b", "g", "r", "w"]);
        await game.close();
    });

    test(`the title is whole and as painted on a ${device}`, async () => {
        const game = await open("<pixelArt>1</pixelArt><titlePicture>title.svg</titlePicture>", { viewport });
        await game.control("New game");
        await game.until(() => document.getAnimations().length === 0);
        const picture = bluePart(await screenOf(game));
        assert.deepEqual(shrunk(picture, picture.length / 5), ["rbbbbbbg", "bbbbbbbb", "bbbbbbbb", "bbbbbbbb", "gbbbbbbr"]);
        await game.close();
    });
}

test("the title's menu lies where it is put, and leads to the credits", async () => {
    const game = await open("<titlePicture>title.svg</titlePicture><titleMenu x='80' y='10'/><credits>By &lt;b&gt;us.</credits>",
        { viewport: { width: 1280, height: 800 } });
    const { x, y } = await (await game.control("New game")).boundingBox();
    assert.ok(x >= 640 && x < 665 && y >= 80 && y < 105, `at ${x}, ${y}`);
    await game.press("Credits");
    await game.untilText("By <b>us.");
    await game.close();
});

test("the title's music loops until the game begins", async () => {
    const listen = () => {
        window.heard = [];
        for (const name of ["start", "stop"]) {
            const own = AudioBufferSourceNode.prototype[name];
            AudioBufferSourceNode.prototype[name] = function (...values) {
                window.heard.push(`${name} ${this.loop}`);
                own.apply(this, values);
            };
        }
    };
    const game = await open("<titleMusic>tune.ogg</titleMusic>", { prepare: (page) => page.evaluateOnNewDocument(listen) });
    await game.control("New game");
    await game.page.keyboard.press("x");
    await game.until(() => window.heard.join() === "start true");
    await game.press("New game");
    await game.until(() => window.heard.includes("stop true"));
    await game.close();
});

test("a font file is used", async () => {
    const game = await play("<font>mono.ttf</font>");
    const widths = await game.page.$eval(".log", (log) => ["iiii", "MMMM"].map((text) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.font = `20px ${getComputedStyle(log).fontFamily}`;
        return context.measureText(text).width;
    }));
    assert.equal(widths[0], widths[1]);
    await game.close();
});

async function boxesOf(game, ...selectors) {
    await game.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    return Promise.all(selectors.map((selector) => game.page.$eval(selector, (it) => it.getBoundingClientRect().toJSON())));
}

test("a phone shows the scene large, with the inventory and upright speech clear of it", async () => {
    const game = await play("<pixelArt>1</pixelArt><interface>twoButtons</interface>", { viewport: phone });
    await game.give("click host");
    await game.untilText("Evening.");
    const [upright, bubble, below] = await boxesOf(game, ".board", ".bubble", ".drawer");
    assert.equal(upright.width, phone.width);
    assert.ok(bubble.bottom <= upright.top && below.top >= upright.bottom && below.bottom <= phone.height);

    await game.page.setViewport(phoneOnItsSide);
    await game.page.waitForSelector("[data-inventory=Beside]");
    const [wide, beside] = await boxesOf(game, ".board", ".drawer");
    assert.ok(wide.height >= 0.9 * phoneOnItsSide.height && beside.left >= wide.right && beside.right <= phoneOnItsSide.width);
    await game.close();
});

// This phone has no room beside the scene, so its inventory slides in.
for (const [hand, viewport] of Object.entries({ mouse: undefined, touch: { ...phoneOnItsSide, width: 600 } })) {
    test(`two buttons, by ${hand}`, async () => {
        const game = await open("<interface>twoButtons</interface>", { viewport });
        await game.until(() => document.querySelector(".bubble")?.innerText === "It smells of soup.");
        await game.page.keyboard.press("Escape");
        await game.skip();
        assert.deepEqual(await (await game.page.$(".stage")).boundingBox(),
            { x: 0, y: 0, ...await game.page.evaluate(() => ({ width: innerWidth, height: innerHeight })) });

        await game.give("click hook");
        await untilDrawer(game, true);
        await untilDrawer(game, false);
        await (hand === "touch" ? game.press("Inventory") : game.page.mouse.move(500, 2));
        await untilDrawer(game, true);
        await game.give("click hook");
        await game.give("click chest");
        await game.untilText("Open!");
        await game.close();
    });

    test(`a verb coin, by ${hand}`, async () => {
        const game = await play("<interface>verbCoin</interface>", { viewport });
        await game.give("click chest");
        await game.press("Open");
        await game.until(() => document.querySelector(".bubble")?.innerText === "It is locked.");
        await game.close();
    });
}

test("the hidden log is one key away, and so is the inventory", async () => {
    const game = await play("<interface>verbCoin</interface>", { hand: "keys" });
    assert.ok(!await game.page.$eval(".log", (it) => it.checkVisibility() && it.offsetHeight > 1));
    await game.page.keyboard.press("m");
    await game.until(() => document.querySelector(".log").offsetHeight > 20);
    await game.give("take hook");
    await untilDrawer(game, true);
    await untilDrawer(game, false);
    await game.page.keyboard.press("i");
    await untilDrawer(game, true);
    await game.close();
});

test("a theme has skins, cursors and a portrait", async () => {
    const game = await play(`<pixelArt>1</pixelArt><speechStyle>box</speechStyle><skin for="bubble" picture="frame.svg" border="4"/>
        <cursor for="arrow" picture="frame.svg" x="1" y="2"/>`);
    assert.match(await game.page.$eval(".surface", (it) => getComputedStyle(it).cursor), /^url\(.*\) 2 4, auto$/);
    await game.give("click host");
    await game.page.waitForSelector(".bubble canvas");
    await game.until(() => document.getAnimations().length === 0);
    const rows = await screenOf(game);
    const top = rows.findIndex((row) => row.includes("yyyyyyyyww"));
    const left = rows[top].indexOf("yyyyyyyyww");
    assert.deepEqual(shrunk(rows.slice(top, top + 16).map((row) => row.slice(left, left + 16)), 8), ["yw", "wg"]);
    await game.close();
});
