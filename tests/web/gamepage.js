// A player's hands on an exported game.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { desktop } from "./support.js";

const verbs = { look: ["Look", "l"], take: ["Take", "t"], use: ["Use", "u"], open: ["Open", "o"], close: ["Close", "c"], talk: ["Talk", "k"] };

export class GamePage {
    /** Faults of the page's scripts, and requests to other hosts. */
    faults = [];
    #lastPress = { x: -99, y: -99, time: 0 };

    /** `hand` is "mouse", "touch" or "keys". */
    static async open(context, url, { viewport = desktop, hand = viewport.hasTouch ? "touch" : "mouse", prepare } = {}) {
        const game = new GamePage();
        game.hand = hand;
        game.frame = game.page = await context.newPage();
        game.page.on("pageerror", (error) => game.faults.push(error.message));
        game.page.on("request", (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && game.faults.push(request.url()));
        await game.page.setViewport(viewport);
        await prepare?.(game.page);
        await game.page.goto(url);
        return game;
    }

    async close() {
        await this.page.close();
        assert.deepEqual(this.faults, []);
    }

    until(condition, ...values) {
        return this.frame.waitForFunction(condition, { polling: 20 }, ...values);
    }

    untilText(text) {
        return this.until((wanted) => document.getElementById("latchkey").innerText.includes(wanted), text);
    }

    untilLocation(id) {
        return this.until((wanted) => document.getElementById("latchkey").dataset.location === wanted, id);
    }

    untilShown() {
        return this.until(() => document.querySelector(".game[aria-busy=false]:not([hidden])"));
    }

    /** Until the page has been laid out and drawn, with the events that this causes. */
    untilDrawn() {
        return this.frame.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    }

    ids(selector) {
        return this.frame.$$eval(`${selector} [data-thing]`, (all) => all.map((it) => it.dataset.thing));
    }

    control(label) {
        return this.until((wanted) => [...document.querySelectorAll("button")].find((it) => it.checkVisibility()
            && (it.getAttribute("aria-label") ?? it.querySelector("span:not(.icon)")?.textContent) === wanted), label);
    }

    async thing(id, place = "") {
        const element = await this.frame.$(`.inventory [data-thing="${id}"]`) ?? await this.frame.$(`${place} [data-thing="${id}"]`);
        assert.ok(element, `${id} is not on the page`);
        return element;
    }

    async middleOf(element) {
        await element.evaluate((it) => it.closest(".spots") || it.scrollIntoView({ block: "nearest", inline: "nearest" }));
        const { x, y, width, height } = await element.boundingBox();
        return { x: x + width / 2, y: y + height / 2 };
    }

    async tapAt({ x, y }) {
        // Two presses in one place must not make a double click.
        if (Math.hypot(x - this.#lastPress.x, y - this.#lastPress.y) < (this.hand === "touch" ? 22 : 8))
            await sleep(Math.max(0, this.#lastPress.time + 420 - Date.now()));
        await (this.hand === "touch" ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
        this.#lastPress = { x, y, time: Date.now() };
    }

    /** The presses carry their own times, so that they are a double click however busy the machine is. */
    async tapTwice({ x, y }) {
        const session = await this.page.createCDPSession();
        const timestamp = Date.now() / 1000;
        for (const clickCount of [1, 2]) {
            if (this.hand === "touch") {
                // A finger does not hit the same place twice.
                await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y: y + 9 * (clickCount - 1) }], timestamp });
                await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
            } else {
                for (const type of ["mousePressed", "mouseReleased"])
                    await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount, timestamp });
            }
        }
    }

    async tabTo(element) {
        for (let presses = 0; !await element.evaluate((it) => it === document.activeElement); ++presses) {
            assert.ok(presses < 200, "Tab does not reach it");
            const isBefore = await element.evaluate((it) => it.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING);
            await (isBefore ? this.chord("Shift", "Tab") : this.page.keyboard.press("Tab"));
        }
    }

    async chord(modifier, key) {
        await this.page.keyboard.down(modifier);
        await this.page.keyboard.press(key);
        await this.page.keyboard.up(modifier);
    }

    async #activate(element, key = "Enter") {
        if (this.hand !== "keys")
            return this.tapAt(await this.middleOf(element));
        await this.tabTo(element);
        await this.page.keyboard.press(key);
    }

    async press(label) {
        await this.#activate(await this.control(label));
    }

    /** `to` is a point, or an element that is looked for once the drag has begun. */
    async drag(from, to) {
        const { mouse, touchscreen } = this.page;
        const move = ({ x, y }) => (this.hand === "touch" ? touchscreen.touchMove(x, y) : mouse.move(x, y));
        await (this.hand === "touch" ? touchscreen.touchStart(from.x, from.y) : mouse.move(from.x, from.y).then(() => mouse.down()));
        await move({ x: from.x + 20, y: from.y + 20 });
        await move("x" in to ? to : await this.middleOf(to));
        await (this.hand === "touch" ? touchscreen.touchEnd() : mouse.up());
    }

    /** Gives a typed command. */
    async give(line) {
        const [verb, name, , other] = line.split(" ").map((word) => word.split("/").at(-1));
        if (verb === "choose")
            return this.hand === "keys" ? this.page.keyboard.press(name) : this.#activate(await this.frame.$(`.choices button:nth-child(${name})`));
        const thing = await this.thing(name);
        if (other && this.hand !== "keys")
            return this.drag(await this.middleOf(thing), await this.thing(other));
        if (other) {
            await this.#activate(thing, "w");
            return this.#activate(await this.thing(other));
        }
        const [label, key] = verbs[verb] ?? [verb === "click" ? "" : verb[0].toUpperCase() + verb.slice(1)];
        if (label && !(key && this.hand === "keys"))
            await this.press(label);
        await this.#activate(thing, key);
    }

    /** Gets past speech and cut-scenes. */
    async skip() {
        for (;;) {
            await this.untilShown();
            if (!await this.frame.$(".game.waiting"))
                return;
            const skip = await this.frame.$(".skip:not([hidden])");
            if (this.hand === "keys")
                await this.page.keyboard.press("Escape");
            else
                await this.tapAt(skip ? await this.middleOf(skip) : await this.#besideEverything());
        }
    }

    /** A bar beside the stage, where a click that comes too late does nothing. It is never the same place twice. */
    async #besideEverything() {
        const { x, y } = await (await this.frame.$(".stage")).boundingBox();
        return { x: x + 1, y: y + (this.#lastPress.y === y + 1 ? 25 : 1) };
    }

    /** Plays the turns of turnsOf(), and holds each against the terminal's. */
    async play(turns, afterEach) {
        await this.skip();
        for (const turn of turns) {
            const { command, location, stacks, choices } = turn.after;
            await this.give(command);
            await this.skip();
            assert.equal(await this.frame.$eval("#latchkey", (it) => it.dataset.location), location, command);
            assert.deepEqual(await this.ids(".inventory"), stacks.map(([first]) => first), command);
            assert.deepEqual(await this.frame.$$eval(".choices button span", (all) => all.map((it) => it.textContent)), choices, command);
            await afterEach?.(turn);
        }
    }
}
