import { untilPainted } from "../idle";
import { paintScene } from "../media/painting";
import { blankCanvas } from "../media/picture";
import type { Frame } from "../protocol";
import type { Notice } from "../shell/notice";
import type { Story } from "../story";
import { tr } from "../texts";
import { Shelf, type Stored } from "./shelf";

export function isAutosave(save: Stored): boolean {
    return save.key.startsWith("auto/");
}

function randomNumber(): number {
    return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

/** The file that the desktop player would write. */
export function fileOf({ text, name, place, time, commands, thumbnail }: Stored): Blob {
    const slot = { name, place, time: new Date(time).toISOString(), commands, thumbnail };
    return new Blob([JSON.stringify({ ...JSON.parse(text) as object, slot })], { type: "application/json" });
}

/**
 * Begins, loads and saves games. Each game that is begun or loaded, in whichever tab, has an autosave of its own,
 * so that none can overwrite another. Continue takes the newest, and the others are listed as earlier games.
 */
export class Saves {
    readonly shelf: Shelf;

    private game = { key: "", commands: 0, ownCommands: 0 };
    /** The autosave that this game goes on from, until its own replaces that. */
    private continued: Stored | undefined;
    /** An autosave is still to be written. */
    private isPending = false;
    private isOver = false;
    /** The next autosave is that of a game's opening. A game that is only looked at leaves none. */
    private opening: "saved" | "skipped" | undefined;
    private isFailing = false;

    constructor(private readonly story: Story, private readonly notice: Notice) {
        this.shelf = new Shelf(story.manifest.shelf);
        addEventListener("pagehide", () => { this.flush(); });
    }

    /** The newest autosave, unless its game is over. */
    async toContinue(): Promise<Stored | undefined> {
        const newest = (await this.all()).find(isAutosave);
        return newest?.ended ? undefined : newest;
    }

    /** What the page for loading offers, the newest first. */
    async list(): Promise<Stored[]> {
        this.flush();
        const isElsewhere = (save: Stored): boolean => save.key !== this.game.key || this.isOver;
        return (await this.all()).filter((it) => !isAutosave(it) || (it.ownCommands > 0 && isElsewhere(it)));
    }

    /** Without a name, the quick save. */
    async slot(name = ""): Promise<Stored | undefined> {
        return (await this.all()).find((it) => !isAutosave(it) && it.name === name);
    }

    begin(): Frame {
        const isFirst = this.game.key === "";
        this.flush();
        this.turnTo();
        if (isFirst)
            this.opening = "skipped";
        return this.story.runtime.call("begin", { seed: randomNumber() });
    }

    /** Nothing, after a notice, if it is refused. */
    load(text: string, origin?: Stored): Frame | undefined {
        this.flush();
        const loaded = this.story.runtime.call("load", { seed: randomNumber() }, new TextEncoder().encode(text));
        if ("error" in loaded) {
            this.notice.post("warning", tr("The game could not be loaded: %1", loaded.error));
            return undefined;
        }
        this.turnTo(origin, loaded.notes.length === 0);
        if (loaded.notes.length > 0)
            this.notice.post("warning", tr("The story has changed, and not all of the game fits it.\n%1", loaded.notes.join("\n")));
        return loaded.frame;
    }

    /** Without a name, as the quick save. */
    async save(name = ""): Promise<void> {
        const save = { ...this.capture(false), name, thumbnail: this.thumbnail() };
        save.key = (await this.slot(name))?.key ?? `slot/${randomNumber()}`;
        if (await this.shelf.put(save))
            this.notice.flash("check", tr("The game is saved."));
        else
            this.warn();
    }

    /** Writes it once the command that asked for it has been painted. */
    autosave(countsAsCommand: boolean, ended: boolean): void {
        const { opening } = this;
        this.opening = undefined;
        if (opening === "skipped")
            return;
        const count = countsAsCommand && !opening ? 1 : 0;
        this.game.commands += count;
        this.game.ownCommands += count;
        this.isOver = ended;
        this.isPending = true;
        void untilPainted().then(() => { this.flush(); });
        if (document.hidden)
            this.flush();
    }

    private turnTo(origin?: Stored, isWhole = false): void {
        this.continued = origin && isWhole && isAutosave(origin) ? origin : undefined;
        this.game = { key: `auto/${randomNumber()}`, commands: origin?.commands ?? 0, ownCommands: this.continued?.ownCommands ?? 0 };
        this.opening = "saved";
    }

    private capture(isAutosave: boolean): Stored {
        const { runtime } = this.story;
        const place = runtime.call("save", { isAutosave });
        return { ...this.game, name: "", place, time: Date.now(), ended: false, thumbnail: "", text: new TextDecoder().decode(runtime.bytes) };
    }

    private thumbnail(): string {
        const scene = this.story.runtime.call("currentScene", {});
        const scale = Math.min(448 / scene.size.width, 336 / scene.size.height);
        const context = blankCanvas(scene.size.width * scale, scene.size.height * scale);
        context.imageSmoothingQuality = "high";
        paintScene(context, scene, this.story.pictures);
        return context.canvas.toDataURL("image/jpeg", 0.85).split(",")[1] ?? "";
    }

    private flush(): void {
        if (!this.isPending)
            return;
        this.isPending = false;
        // An ending cannot be played on from, so it must not replace the game's last save before it.
        const ending = this.isOver && { key: `${this.game.key}/ending`, ended: true, ownCommands: 0 };
        void this.write({ ...this.capture(true), ...ending }, ending ? undefined : this.continued);
        this.continued = undefined;
    }

    private async write(save: Stored, replaced: Stored | undefined): Promise<void> {
        const wasFailing = this.isFailing;
        this.isFailing = !await this.shelf.put(save);
        if (this.isFailing && !wasFailing)
            this.warn();
        if (!this.isFailing && replaced)
            await this.shelf.remove(replaced);
        if (!this.isFailing && save.ownCommands <= 1)
            await this.thinOut();
    }

    /** Short games, however many, can take only the places of the newest. */
    private async thinOut(): Promise<void> {
        const older = (await this.all()).filter(isAutosave).slice(7);
        const kept = new Set((["commands", "ownCommands"] as const).flatMap((measure) =>
            older.filter((it) => it.ownCommands > 0).sort((a, b) => b[measure] - a[measure]).slice(0, 7)));
        for (const save of older.filter((it) => !kept.has(it)))
            await this.shelf.remove(save);
    }

    /** The newest first. Stories without an id share a shelf if they have the same title. */
    private async all(): Promise<Stored[]> {
        return (await this.shelf.list()).filter((it) => this.story.runtime.call("ownsSave", {}, new TextEncoder().encode(it.text)));
    }

    private warn(): void {
        this.notice.post("warning", tr("This browser does not let the game keep its saves. They last until the page is closed; download one to keep it."));
    }
}
