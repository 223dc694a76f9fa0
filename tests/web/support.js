// Exports stories, serves them on the loopback interface, and opens them in a real browser.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

export const source = resolve(dirname(fileURLToPath(import.meta.url)), "../..");
export const build = process.env.LATCHKEY_BUILD ?? join(source, "build");
export const shared = process.env.LATCHKEY_SHARED ?? join(source, "../shared");
export const scratch = mkdtempSync(join(tmpdir(), "latchkey-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const desktop = { width: 1280, height: 820 };
export const phone = { width: 360, height: 740, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
export const phoneOnItsSide = { ...phone, width: 740, height: 360, isLandscape: true };

export function latchkey(args, input = "") {
    return execFileSync(join(build, "bin/latchkey"), args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });
}

/** Gives the path of the export. */
export function exported(story, name) {
    latchkey(["export", story, "-o", join(scratch, name)]);
    return join(scratch, name);
}

/** Gives the story's folder. */
export function writeStory(name, files) {
    const folder = join(scratch, "stories", name);
    for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
    }
    return folder;
}

/** Gives the folder of a story that has the pictures of assets/walkingstarter. */
export function storyWithStarterArt(name, xml) {
    const folder = writeStory(name, { "story.xml": xml });
    cpSync(join(source, "assets/walkingstarter/art"), join(folder, "art"), { recursive: true });
    return folder;
}

export function plainSvg(width, height, colour) {
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${colour}"/></svg>`;
}

/**
 * Serves the scratch folder below a path of its own, with no special headers. `refuses` can make requests fail:
 * it gives true to drop the connection, or the status of a page that the host sends instead, and that may be cached.
 */
export async function serve() {
    const types = { ".html": "text/html", ".js": "text/javascript" };
    const site = { refuses: () => false };
    const server = createServer((request, response) => {
        const path = join(scratch, request.url.replace("/some/path", "").replace(/\/$/, "/index.html"));
        const refusal = site.refuses(path);
        if (refusal === true)
            return request.socket.destroy();
        if (refusal)
            return response.writeHead(refusal, { "Content-Type": "text/html", "Cache-Control": "max-age=3600" }).end("<!doctype html>Not here.");
        response.writeHead(existsSync(path) ? 200 : 404, { "Content-Type": types[extname(path)] ?? "application/octet-stream" });
        response.end(existsSync(path) ? readFileSync(path) : "");
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    server.unref();
    site.url = (name) => `http://127.0.0.1:${server.address().port}/some/path/${name}`;
    return site;
}

function onPath(...names) {
    const found = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
    if (!found)
        throw new Error(`${names[0]} is not installed.`);
    return found;
}

export function launchChromium() {
    const args = ["--disable-gpu", "--disable-quic", "--disable-component-update", "--lang=en-US"];
    return puppeteer.launch({ executablePath: onPath("chromium"), args: process.getuid() === 0 ? [...args, "--no-sandbox"] : args });
}

export function launchFirefox() {
    return puppeteer.launch({ browser: "firefox", executablePath: onPath("firefox-esr", "firefox") });
}

/** The commands of a scenario that the terminal does not refuse, each with the state of the game before and after it. */
export function turnsOf(story, scenario) {
    const lines = readFileSync(join(story, scenario), "utf8").split("\n").filter((line) => /^(?!#|expect )\S/.test(line));
    const turns = latchkey(["run", story, "--json", "--seed", "0"], lines.join("\n") + "\n").trim().split("\n").map((line) => JSON.parse(line));
    // A page has buttons for its choices, which are pressed by their position.
    for (const [at, turn] of turns.entries()) {
        const text = /^choose "(.*)"$/.exec(turn.command)?.[1];
        if (text)
            turn.command = `choose ${turns[at - 1].choices.indexOf(text) + 1}`;
    }
    return turns.map((after, at) => ({ before: turns[at - 1], after })).slice(1).filter(({ after }) => !after.refused);
}
