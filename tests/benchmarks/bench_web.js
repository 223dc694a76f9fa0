// Prints rows of the table in docs/benchmarks.md for the browser player.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { GamePage } from "../web/gamepage.js";
import { exported, launchChromium, scratch, serve, source, storyWithStarterArt, turnsOf } from "../web/support.js";

function report(subject, measured, baseline, aim, isMet) {
    console.log(`| ${subject} | ${measured} | ${baseline} | ${aim}${isMet ? "" : " **missed**"} |`);
}

const story = join(source, "stories/late-checkout");
const folder = exported(story, "game");
const site = await serve();
const chromium = await launchChromium();

const page = readFileSync(join(folder, "index.html"));
const manifest = JSON.parse(/id="manifest">(.*?)<\/script>/.exec(page)[1]);
const runtime = statSync(join(folder, manifest.runtime)).size;
const size = runtime + gzipSync(page).length + gzipSync(readFileSync(join(folder, "serviceworker.js"))).length;
report("The browser player, compressed, with Late Checkout's page", `${Math.round(size / 1000)} KB`,
    `its WebAssembly alone: ${Math.round(runtime / 1000)} KB`, "500 KB", size <= 500_000);

async function millisecondsUntil(selector, name) {
    const times = [];
    for (let run = 0; run < 3; ++run) {
        const prepare = (it) => it.emulateNetworkConditions({ download: 1_250_000, upload: 1_250_000, latency: 40 });
        const game = await GamePage.open(await chromium.createBrowserContext(), site.url(name), { prepare });
        await game.page.waitForSelector(selector);
        times.push(await game.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))));
        await game.close();
    }
    return Math.round(Math.min(...times));
}
writeFileSync(join(scratch, "bare.html"), "<h1>Bare</h1>");
const title = await millisecondsUntil(".poster canvas", "game/");
report("Until Late Checkout's title shows in a browser, at 10 Mbit/s", `${title} ms`,
    `a bare page: ${await millisecondsUntil("h1", "bare.html")} ms`, "2,000 ms", title <= 2000);

/** From each release of the mouse until the frame after the one that shows its result. */
function watchReleases() {
    window.delays = [];
    addEventListener("pointerup", ({ timeStamp }) => {
        const check = () => (document.querySelector("[aria-busy=true]")
            ? requestAnimationFrame(check)
            : setTimeout(() => window.delays.push(performance.now() - timeStamp)));
        requestAnimationFrame(check);
    }, { capture: true });
}

/**
 * A hand rests on its target before it presses, and holds the button a moment. Puppeteer would send all three events at once.
 * It also waits after the release, since the scripts that look at the result would run on the page's thread and delay the frame.
 */
function clickLikeAHand({ mouse }) {
    const release = mouse.up.bind(mouse);
    mouse.up = () => sleep(100).then(release).then(() => sleep(200));
    mouse.click = async (x, y) => {
        await mouse.move(x, y);
        await sleep(100);
        await mouse.down();
        await mouse.up();
    };
}

/** `play` is given the page, and a function to call after each step. A step counts with its best time of three games. */
async function commandTimes(name, begin, play) {
    const best = [];
    for (let run = 0; run < 3; ++run) {
        const game = await GamePage.open(await chromium.createBrowserContext(), site.url(name), { prepare: (it) => it.evaluateOnNewDocument(watchReleases) });
        await begin(game);
        clickLikeAHand(game.page);
        await game.page.emulateCPUThrottling(4);
        await game.page.evaluate(() => window.delays.splice(0));
        let step = 0;
        await play(game, async () => {
            // The rest of a player's shortest pause, in which the page decodes ahead.
            await sleep(300);
            best[step] = Math.min(best[step] ?? Infinity, Math.max(...await game.page.evaluate(() => window.delays.splice(0))));
            ++step;
        });
        await game.close();
    }
    best.sort((a, b) => a - b);
    return { median: Math.round(best[best.length >> 1]), slowest: Math.round(best.at(-1)) };
}

/** The least that a command can cost: one picture is copied to the stage, and one line of text changes. */
async function addBareStage() {
    document.body.innerHTML = "<canvas width=1100 height=620></canvas><p></p>";
    const stage = document.querySelector("canvas").getContext("2d", { alpha: false });
    const picture = await createImageBitmap(stage.canvas);
    const show = () => {
        stage.drawImage(picture, 0, 0);
        document.querySelector("p").textContent = performance.now();
    };
    // A game, too, has shown its opening before the first command.
    show();
    addEventListener("pointerup", show);
}

const turns = turnsOf(story, "scenarios/walkthrough.scenario");
const slowed = await commandTimes("game/", async (game) => {
    await game.press("New game");
    await game.until(() => navigator.serviceWorker.controller);
    await game.skip();
}, (game, afterStep) => game.play(turns, afterStep));
const bare = await commandTimes("bare.html", (game) => game.page.evaluate(addBareStage), async (game, afterStep) => {
    for (let step = 0; step < 20; ++step) {
        await game.page.mouse.click(100, 100);
        await afterStep();
    }
});
for (const which of ["median", "slowest"]) {
    report(`The ${which} command of Late Checkout in a browser, with the processor slowed four times`, `${slowed[which]} ms`,
        `a bare canvas and a line of text: ${bare[which]} ms`, "50 ms", slowed[which] <= 50);
}

/**
 * Marches the parade by a clock that adds a sixtieth of a second for each frame, so that every run shows the same frames.
 * Gives the times of the page's own callbacks. Reading a pixel makes the browser finish the drawing that it has put off.
 */
function march(frames) {
    const context = document.querySelector(".board canvas").getContext("2d");
    const request = requestAnimationFrame;
    const times = [];
    let clock = performance.now();
    return new Promise((done) => {
        window.requestAnimationFrame = (callback) => request(() => {
            const start = performance.now();
            callback(clock += 1000 / 60);
            context.getImageData(0, 0, 1, 1);
            if (times.push(performance.now() - start) === frames)
                done(times);
        });
        document.querySelector("[data-thing=goal]").click();
    });
}

/** The least that a frame can cost: every layer is copied once. */
async function blendFiveImages() {
    const [screen, layer] = [false, true].map((alpha) => new OffscreenCanvas(1920, 1080).getContext("2d", { alpha }));
    layer.fillStyle = "#0a141e80";
    layer.fillRect(0, 0, 1920, 1080);
    const bitmap = await createImageBitmap(layer.canvas);
    return Math.min(...Array.from({ length: 20 }, () => {
        const start = performance.now();
        for (let count = 0; count < 5; ++count)
            screen.drawImage(bitmap, 0, 0);
        screen.getImageData(0, 0, 1, 1);
        return performance.now() - start;
    }));
}

/** Each frame counts with its best time of three runs. */
async function paradeFrames() {
    exported(storyWithStarterArt("parade", readFileSync(join(source, "tests/benchmarks/parade.xml"))), "parade");
    let best = Array(400).fill(Infinity);
    let blending = Infinity;
    for (let run = 0; run < 3; ++run) {
        const game = await GamePage.open(await chromium.createBrowserContext(), site.url("parade/"));
        await game.skip();
        const stage = await (await game.page.$(".stage")).boundingBox();
        const { width, height } = game.page.viewport();
        await game.page.setViewport({ width: Math.ceil(width + 1920 - stage.width), height: Math.ceil(height + 1080 - stage.height) });
        await game.page.waitForSelector('.board canvas[width="1920"][height="1080"]');
        // A player's pause, in which the page draws ahead.
        await sleep(3000);
        const times = await game.page.evaluate(march, best.length);
        best = best.map((time, at) => Math.min(time, times[at]));
        blending = Math.min(blending, await game.page.evaluate(blendFiveImages));
        await game.close();
    }
    best.sort((a, b) => a - b);
    return { median: best[best.length >> 1], slowest: best.at(-1), blending };
}
const parade = await paradeFrames();
for (const which of ["median", "slowest"]) {
    report(`The ${which} frame in a browser of a room that scrolls at 1920 by 1080, with three parallax layers and five walkers`,
        `${parade[which].toFixed(1)} ms`, `blending five images of that size: ${parade.blending.toFixed(1)} ms`, "16 ms", parade[which] <= 16);
}

await chromium.close();
