// Whole stories in real browsers, by each kind of input.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { GamePage } from "./gamepage.js";
import {
    exported, latchkey, launchChromium, launchFirefox, phone, phoneOnItsSide, plainSvg, scratch, serve, shared, source, turnsOf, writeStory,
} from "./support.js";

const lighthouse = join(source, "stories/lighthouse");
const lateCheckout = join(source, "stories/late-checkout");
const klippe = join(shared, "cases/classic/klippe");
const site = await serve();
const chromium = await launchChromium();
after(() => chromium.close());
exported(lighthouse, "lighthouse");

async function open(url, options) {
    return GamePage.open(await chromium.createBrowserContext(), url, options);
}

/** The mean difference of the colour channels, from 0 to 255, between the stage and a picture that `render` drew. */
function differenceFrom(game, png) {
    return game.frame.evaluate(async (base64) => {
        const wanted = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
        await new Promise(requestAnimationFrame);
        const [first, second] = [wanted, document.querySelector(".board canvas")].map((picture) => {
            const context = new OffscreenCanvas(160, 120).getContext("2d");
            context.imageSmoothingQuality = "high";
            context.drawImage(picture, 0, 0, 160, 120);
            return context.getImageData(0, 0, 160, 120).data;
        });
        return first.reduce((sum, value, at) => sum + Math.abs(value - second[at]), 0) / (first.length * 3 / 4);
    }, readFileSync(png).toString("base64"));
}

test("Late Checkout is finished by mouse", async () => {
    exported(lateCheckout, "late-checkout");
    const game = await open(site.url("late-checkout/"));
    await game.press("New game");
    await game.play(turnsOf(lateCheckout, "scenarios/walkthrough.scenario"));
    await game.untilText("The End");
    await game.close();
});

for (const [name, viewport] of Object.entries({ upright: phone, "on its side": phoneOnItsSide })) {
    test(`Lighthouse is finished by touch on a phone that is ${name}`, async () => {
        const game = await open(site.url("lighthouse/"), { viewport });
        await game.play(turnsOf(lighthouse, "walkthrough.scenario"), async () => {
            const tooSmall = await game.page.$$eval("button:not(.spots *)", (all) => all.filter((it) => it.checkVisibility()
                && Math.min(it.offsetWidth, it.offsetHeight) < 44).map((it) => it.outerHTML));
            assert.deepEqual(tooSmall, []);
            assert.deepEqual(await game.page.evaluate(() => [scrollX, scrollY, document.documentElement.scrollWidth]), [0, 0, viewport.width]);
        });
        await game.untilText("The End");
        await game.close();
    });
}

test("Klippe, with its SWF art, is finished by keyboard", { skip: !existsSync(klippe) }, async () => {
    exported(klippe, "klippe");
    const game = await open(site.url("klippe/"), { hand: "keys" });
    await game.play(turnsOf(klippe, "commands.txt"));
    await game.untilLocation("kammer");
    await game.close();
});

test("Lighthouse is finished in Firefox", async (t) => {
    const firefox = await launchFirefox();
    t.after(() => firefox.close());
    const game = await GamePage.open(firefox, site.url("lighthouse/"));
    await game.play(turnsOf(lighthouse, "walkthrough.scenario"));
    await game.untilText("The End");
    await game.close();
});

test("One page plays from the disk, and gives hints", async () => {
    const game = await open(pathToFileURL(exported(lighthouse, "lighthouse.html")).href);
    await game.skip();
    await game.press("Hint");
    const [, { hintSteps }] = latchkey(["run", lighthouse, "--json"], "hint\n").trim().split("\n").map((line) => JSON.parse(line));
    for (const step of hintSteps) {
        await game.untilText(step);
        await (step === hintSteps.at(-1) ? game.press("Dismiss") : game.press("Tell me more"));
    }
    await game.play(turnsOf(lighthouse, "walkthrough.scenario"));
    await game.untilText("The End");
    await game.close();
});

test("The keyboard goes from one hint to the next, and then back to the scene", async () => {
    const game = await open(site.url("lighthouse/"), { hand: "keys" });
    await game.skip();
    await game.page.keyboard.press("F1");
    await game.press("Tell me more");
    assert.ok(await game.page.$(".notice button:focus"));
    await game.press("Dismiss");
    assert.ok(await game.page.$(".stage:focus"));
    await game.close();
});

test("Each bundled room looks as it does in the window", async () => {
    for (const [story, name] of [[lighthouse, "lighthouse"], [lateCheckout, "late-checkout"]]) {
        const path = join(scratch, `${name}.json`);
        latchkey(["run", story, "--seed", "0"], `save ${path}\n`);
        const save = JSON.parse(readFileSync(path, "utf8"));
        const game = await open(site.url(`${name}/`));
        if (name === "late-checkout")
            await game.press("New game");
        for (const location of save.story.locations) {
            const picture = join(scratch, `${name}-${location}.png`);
            latchkey(["render", story, "--location", location, "-o", picture]);
            await game.press("Menu");
            await game.press("Load…");
            await game.control("Open a save from a file…");
            const file = writeStory("room", { "save.json": JSON.stringify({ ...save, game: { ...save.game, location } }) });
            await (await game.page.$("input[type=file]")).uploadFile(join(file, "save.json"));
            await game.untilShown();
            await game.untilLocation(location);
            const difference = await differenceFrom(game, picture);
            assert.ok(difference < 2.5, `${name}/${location} differs by ${difference}`);
        }
        await game.close();
    }
});

test("Labels, tiles and turned pictures look as they do in the window", async () => {
    const story = writeStory("looks", { "red.svg": plainSvg(40, 60, "red"), "story.xml": `<story><locations><location id="a"><worlditems>
        <worlditem id="turned" picture="red.svg" x="600" y="80" scale="3" angle="30" opacity="0.6"/>
        <worlditem id="tiles" picture="red.svg" tiled="1" y="420" width="300" height="90"/></worlditems><labels>
        <label id="wrapped" x="20" y="20" width="330" size="40" colour="#ffcc00">Words that need more than one line.</label>
        <label id="go" control="button" x="20" y="300" width="200" height="60">Go</label>
        <label id="low" x="500" y="580" size="30">A long text moves up from the foot.</label></labels></location></locations></story>` });
    latchkey(["render", story, "-o", join(scratch, "looks.png")]);
    exported(story, "looks");
    const game = await open(site.url("looks/"));
    await game.untilShown();
    const difference = await differenceFrom(game, join(scratch, "looks.png"));
    assert.ok(difference < 2.5, `it differs by ${difference}`);
    await game.close();
});

test("While a room scrolls, its things stay together, nothing is scaled again, and the page changes only now and then", async () => {
    exported(writeStory("scroll", { "red.svg": plainSvg(4000, 600, "red"), "blue.svg": plainSvg(31, 300, "blue"), "story.xml": `<story>
        <config><hero>ada</hero><viewWidth>800</viewWidth><viewHeight>600</viewHeight></config>
        <characters><character id="ada" location="a" x="400" y="500" speed="47" picture="blue.svg"/></characters>
        <locations><location id="a" background="red.svg" eventEnter="go"><floors><floor id="road" points="0,400 4000,400 4000,600 0,600"/></floors>
        <worlditems><worlditem id="post" picture="blue.svg" x="700.3"/></worlditems>
        <events><go><walk x="3900" y="500"/></go></events></location></locations></story>` }), "scroll");
    const game = await open(site.url("scroll/"));
    await game.until(() => parseFloat(document.querySelector("[data-thing=post]")?.style.left) < 87);
    const { places, gaps, scaled, changes } = await game.page.evaluate(async () => {
        const { prototype } = CanvasRenderingContext2D;
        const { drawImage } = prototype;
        const lefts = [];
        const counts = { scaled: 0, changes: 0 };
        prototype.drawImage = function (image, ...place) {
            lefts.push(place[0]);
            counts.scaled += place.length > 2 || !Number.isInteger(place[0]) ? 1 : 0;
            drawImage.call(this, image, ...place);
        };
        OffscreenCanvasRenderingContext2D.prototype.drawImage = () => ++counts.scaled;
        new MutationObserver(() => ++counts.changes).observe(document.body, { subtree: true, attributes: true, childList: true });
        await new Promise((resolve) => setTimeout(resolve, 2000));
        // Each frame has the background, the post and Ada.
        const frames = lefts.flatMap((left, at) => (at % 3 === 0 ? [{ left, gap: lefts[at + 1] - left }] : []));
        return { ...counts, places: new Set(frames.map((it) => it.left)).size, gaps: new Set(frames.map((it) => it.gap)).size };
    });
    assert.ok(places > 12, `the room was drawn in only ${places} places`);
    assert.deepEqual({ gaps, scaled }, { gaps: 1, scaled: 0 });
    assert.ok(changes <= 12, `the page changed ${changes} times`);
    await game.close();
});

test("An SWF moves", { skip: !existsSync(klippe) }, async () => {
    const game = await open(site.url("klippe/"));
    await game.untilShown();
    const seen = new Set();
    for (const deadline = Date.now() + 30_000; seen.size < 20 && Date.now() < deadline;)
        seen.add(await game.page.$eval(".board canvas", (it) => it.getContext("2d").getImageData(100, 100, 300, 1).data.join()));
    assert.equal(seen.size, 20);
    await game.close();
});

test("A real-time story ticks, hears the pointer, and stops in a hidden tab", async () => {
    exported(writeStory("ticks", { "story.xml": `<story><config><realTime>1</realTime></config><locations><location id="a">
        <labels><label id="clock">\${floor(time * 60)} \${round(pointerX() / 100)}</label></labels></location></locations></story>` }), "ticks");
    const game = await open(site.url("ticks/"));
    const read = () => game.page.$eval(".stage .unseen", (it) => it.textContent.split(" ").map(Number));
    await game.untilShown();
    const { x, y } = await game.middleOf(await game.page.$(".board"));
    await game.page.mouse.move(x, y);
    await game.until(() => /^\d\d+ 4$/.test(document.querySelector(".stage .unseen").textContent));

    const other = await game.page.browserContext().newPage();
    await other.bringToFront();
    await game.until(() => document.hidden);
    const [before] = await read();
    await new Promise((resolve) => setTimeout(resolve, 500));
    assert.equal((await read())[0], before);
    await game.close();
});

test("A long touch offers the verbs, and sound waits for a touch", async () => {
    const samples = Buffer.alloc(8000, 100);
    const header = Buffer.from("52494646641f000057415645666d74201000000001000100401f0000401f00000100080064617461401f0000", "hex");
    exported(writeStory("box", { "hum.wav": Buffer.concat([header, samples]), "red.svg": plainSvg(200, 200, "red"), "story.xml": `<story><locations>
        <location id="a" music="hum.wav"><worlditems><worlditem id="box" picture="red.svg" eventOpen="go"/></worlditems>
        <events><go><print>It is empty.</print></go></events></location></locations></story>` }), "box");
    const listen = () => {
        const { start } = AudioBufferSourceNode.prototype;
        window.played = [];
        AudioBufferSourceNode.prototype.start = function () {
            window.played.push([Math.round(this.buffer.duration * 100) / 100, this.loop]);
            start.call(this);
        };
    };
    const game = await open(site.url("box/"), { viewport: phone, prepare: (page) => page.evaluateOnNewDocument(listen) });
    await game.untilShown();
    assert.deepEqual(await game.page.evaluate(() => window.played), []);
    const { x, y } = await game.middleOf(await game.thing("box"));
    await game.page.touchscreen.touchStart(x, y);
    const entry = await game.until(() => document.querySelector("dialog button:has([data-icon=open])"));
    await game.page.touchscreen.touchEnd();
    await entry.tap();
    await game.untilText("It is empty.");
    await game.until(() => window.played.length > 0);
    assert.deepEqual(await game.page.evaluate(() => window.played), [[1, true]]);
    await game.close();
});

test("The hero's recordings play in each language, as the settings say", async () => {
    const wav = (level) => Buffer.concat([
        Buffer.from("52494646641f000057415645666d74201000000001000100401f0000401f00000100080064617461401f0000", "hex"), Buffer.alloc(8000, level)]);
    const story = writeStory("voiced", {
        "story.xml": `<story><config><language>en</language><heroSpeaks speaker="ada"/></config>
            <characters><character id="ada"/></characters><locations><location id="a"><hitboxes>
            <hitbox id="box" width="300" height="300"><description>A box.</description></hitbox></hitboxes></location></locations></story>`,
        "translations/de.ts": `<TS language="de"><context><name>story</name>
            <message><source>A box.</source><translation>Eine Kiste.</translation></message></context></TS>`,
        "voices/en/lines.jsonl": JSON.stringify({ name: "box", speaker: "ada", text: "A box." }),
        "voices/de/lines.jsonl": JSON.stringify({ name: "box", speaker: "ada", text: "Eine Kiste." }),
        "voices/en/box.wav": wav(100),
        "voices/de/box.wav": wav(156),
    });
    exported(story, "voiced");
    const listen = () => {
        // These are all the settings that an earlier release has stored.
        localStorage.setItem("latchkey settings", JSON.stringify({ textScale: 1, volume: 0.5, language: "" }));
        const { connect } = AudioNode.prototype;
        const { start } = AudioBufferSourceNode.prototype;
        window.played = [];
        AudioNode.prototype.connect = function (next) {
            return connect.call(this, this.next = next);
        };
        AudioBufferSourceNode.prototype.start = function () {
            const samples = this.buffer.getChannelData(0);
            window.played.push([Math.sign(samples[samples.length >> 1]), this.next.gain.value * this.next.next.gain.value]);
            start.call(this);
        };
    };
    const game = await open(site.url("voiced/"), { viewport: phone, prepare: (page) => page.evaluateOnNewDocument(listen) });
    const speech = () => game.page.$eval(".bubble", (it) => (it.checkVisibility() ? it.innerText : ""));
    await game.untilShown();
    await game.give("click box");
    await game.until(() => window.played.length === 1);
    await game.until(() => !document.querySelector(".game.waiting"));

    for (const label of ["Menu", "Settings", "On a click", "Fast"])
        await game.press(label);
    await game.page.$eval(".volumes label:last-child input", (slider) => {
        slider.value = "0.5";
        slider.dispatchEvent(new Event("input"));
    });
    await game.press("Deutsch");
    await game.untilText("Einstellungen");
    await game.page.keyboard.press("Escape");
    await game.until(() => !document.querySelector(".volumes"));
    await game.page.keyboard.press("Escape");
    await game.untilShown();
    await game.give("click box");
    await game.until(() => window.played.length === 2);
    assert.deepEqual(await game.page.evaluate(() => window.played), [[-1, 0.25], [1, 0.0625]]);
    await game.page.evaluate(() => {
        // A minute passes, and the game catches up.
        const now = performance.now.bind(performance);
        performance.now = () => now() + 60_000;
        document.dispatchEvent(new Event("visibilitychange"));
    });
    assert.match(await speech(), /Eine Kiste/);
    await game.skip();
    assert.equal(await speech(), "");
    await game.close();
});
