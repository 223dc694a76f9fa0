import { button, element, moveFocus, returnFocus } from "../dom";
import { Player } from "../play/player";
import type { Frame, Point } from "../protocol";
import { Memory } from "../saves/memory";
import { Saves } from "../saves/saves";
import type { Stored } from "../saves/shelf";
import type { Story } from "../story";
import { tr } from "../texts";
import type { Notice } from "./notice";
import { backdrop, painting, poster, sheet } from "./pages";
import { type Settings, storeSettings } from "./settings";
import { fileOpener, help, nameField, nameOf, saveCards, settingsForm } from "./sheets";
import { applySkin, applyThemePictures } from "./skin";

type Sheet = "save" | "load" | "settings" | "help" | "credits";
type Screen = "title" | "game" | "menu" | "ending" | Sheet;

/** Which screen fills the page, and where each of its buttons leads. */
export class Screens {
    private readonly saves: Saves;
    private readonly memory: Memory;
    private readonly player: Player;
    private current: Screen = "title";
    /** Where a sheet leads back to. */
    private back: Screen = "title";
    private page: HTMLElement | undefined;
    private round = 0;

    constructor(private readonly root: HTMLElement, private readonly story: Story, private readonly notice: Notice,
        private readonly settings: Settings) {
        this.saves = new Saves(story, notice);
        this.memory = new Memory(story, notice);
        this.player = new Player(root, story, notice, {
            autosave: (countsAsCommand, ended) => { this.saves.autosave(countsAsCommand, ended); },
            remember: (entries) => void this.memory.store(entries),
            showEnding: () => void this.show("ending"),
            showMenu: () => void this.show(this.player.ending ? "ending" : "menu"),
            showLoad: () => void this.show("load"),
            quickSave: () => void this.saves.save(),
            quickLoad: () => void this.quickLoad(),
        });
        notice.giveFocusBack = (before) => {
            if (this.current === "game")
                this.player.takeFocus();
            else
                returnFocus(before, root);
        };
        this.applySettings();
        // Another tab may have played on while this one waited at its title.
        addEventListener("focus", () => this.current === "title" && void this.memory.recall());
        addEventListener("keydown", (event) => {
            if (!event.defaultPrevented && !root.querySelector("dialog") && this.press(event))
                event.preventDefault();
        });
    }

    /** With neither a title screen nor a save, the story begins at once. */
    async open(): Promise<void> {
        await Promise.all([applyThemePictures(this.story.about.theme, this.story.pictures), this.memory.recall()]);
        if (this.story.about.hasTitleScreen || await this.saves.toContinue() || (await this.saves.list()).length > 0)
            await this.show("title");
        else
            this.play(this.saves.begin());
    }

    private press(event: KeyboardEvent): boolean {
        if (event.key === "Escape" && this.notice.dismiss())
            return true;
        if (this.current === "game")
            return this.player.press(event);
        if (moveFocus(event))
            return true;
        const leadsBack = event.key === "Escape" && !event.repeat && this.current !== "title";
        if (leadsBack)
            void this.show(this.current === "menu" || this.current === "ending" ? "game" : this.back);
        return leadsBack;
    }

    private async show(screen: Screen): Promise<void> {
        const round = ++this.round;
        const page = screen === "game" ? undefined : await this.makePage(screen);
        if (round !== this.round)
            return;
        const controlsOf = (it?: HTMLElement): HTMLElement[] => [...it?.querySelectorAll<HTMLElement>("button, input:not([hidden])") ?? []];
        const focused = screen === this.current ? controlsOf(this.page).findIndex((it) => it === document.activeElement) : 0;
        if (["title", "game", "menu", "ending"].includes(this.current))
            this.back = this.current;
        this.current = screen;

        for (const question of ["save", "delete"])
            this.notice.retract(question);
        this.page?.remove();
        this.page = page;
        this.player.setCovered(page !== undefined);
        if (page)
            this.root.prepend(page);
        controlsOf(page)[Math.max(focused, 0)]?.focus({ preventScroll: true });
    }

    private async makePage(screen: Exclude<Screen, "game">): Promise<HTMLElement> {
        const goBack = button("left", tr("Back"), () => void this.show(this.back));
        switch (screen) {
        case "title":
            return this.makeTitle();
        case "menu":
            return poster(await backdrop(this.story), this.story.title, this.link("play", tr("Continue"), "game"),
                this.newGame("restart", tr("Restart")), this.link("save", tr("Save…"), "save"), ...this.options());
        case "ending":
            return this.makeEnding();
        case "save":
            return sheet(tr("Save the game"), ...await this.savesForSaving(), goBack);
        case "load":
            return sheet(tr("Load a game"), await this.savesForLoading(), fileOpener((text) => { this.play(this.saves.load(text)); }), goBack);
        case "settings":
            return sheet(tr("Settings"), ...settingsForm(this.settings, this.story.manifest, (changes) => void this.change(changes)), goBack);
        case "help":
            return sheet(tr("How to play"), ...help(this.story.about, this.story.runtime.call("currentKeys", {})), goBack);
        case "credits":
            return sheet(tr("Credits"), element("p", {}, this.story.about.theme.credits), goBack);
        }
    }

    private async makeTitle(): Promise<HTMLElement> {
        const { author, theme } = this.story.about;
        const [picture, autosave] = await Promise.all([backdrop(this.story, theme.titlePicture, 10_000), this.saves.toContinue()]);
        // Another tab may have played on since this screen was made.
        const goOn = async (): Promise<void> => {
            await this.memory.recall();
            this.load(await this.saves.toContinue() ?? autosave);
        };
        this.story.soundtrack.follow("music", { file: theme.titleMusic, volume: 1 });
        const beginnings = [...(autosave ? [button("play", tr("Continue"), () => void goOn())] : []), this.newGame(autosave ? "add" : "play", tr("New game"))];
        for (const beginning of beginnings)
            beginning.classList.add("main");
        // An author who places the menu has painted the title.
        return this.posterOver(picture, theme.titlePicture, theme.titleMenu, this.story.title,
            ...(author && !theme.titleMenu ? [element("p", {}, tr("by %1", author))] : []),
            ...beginnings, ...this.options(), ...this.credits());
    }

    /** `canvas` is the backdrop() for `pictureName`. */
    private posterOver(canvas: HTMLCanvasElement, pictureName: string, corner: Point | null, heading: string, ...content: Node[]): HTMLElement {
        const file = this.story.library.find(pictureName).picture;
        return file ? painting(canvas, corner && { x: corner.x / file.width, y: corner.y / file.height }, heading, ...content)
            : poster(canvas, heading, ...content);
    }

    private credits(): Node[] {
        return this.story.about.theme.credits ? [this.link("log", tr("Credits"), "credits")] : [];
    }

    private async makeEnding(): Promise<HTMLElement> {
        const { isLost, lastWords } = this.player.ending ?? { isLost: false, lastWords: "" };
        const pictureName = isLost ? "" : this.story.about.theme.endingPicture;
        const undo = button("undo", tr("Undo the last step"), () => {
            this.player.undo();
            void this.show("game");
        });
        // The first button has the focus.
        const buttons = [this.newGame("restart", tr("Play again")), ...(this.player.canUndo ? [undo] : [])];
        return this.posterOver(await backdrop(this.story, pictureName), pictureName, null, isLost ? tr("Game over") : tr("The End"),
            element("p", {}, lastWords), ...(isLost ? buttons.reverse() : buttons), this.link("load", tr("Load…"), "load"), ...this.credits());
    }

    private link(icon: string, label: string, screen: Screen): Node {
        return button(icon, label, () => void this.show(screen));
    }

    private newGame(icon: string, label: string): HTMLElement {
        return button(icon, label, () => { this.play(this.saves.begin()); });
    }

    private options(): Node[] {
        const fullScreen = button("fullscreen", tr("Full screen"), () => {
            void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
        });
        return [
            this.link("load", tr("Load…"), "load"), this.link("settings", tr("Settings"), "settings"),
            this.link("hand", tr("How to play"), "help"), ...(document.fullscreenEnabled ? [fullScreen] : []),
        ];
    }

    private cards(saves: Stored[], choose: (save: Stored) => void): Node {
        return saveCards(saves, this.story.title, choose, (save) => {
            const accept = (): void => void this.saves.shelf.remove(save).then(() => this.show(this.current));
            this.notice.confirm("delete", tr("Delete the save “%1”?", nameOf(save)), { label: tr("Delete"), accept });
        });
    }

    private async savesForSaving(): Promise<Node[]> {
        const saves = (await this.saves.list()).filter((it) => it.name);
        const isTaken = (name: string): boolean => saves.some((it) => it.name === name);
        const save = (name: string): void => {
            const accept = (): void => void this.show("game").then(() => this.saves.save(name));
            if (isTaken(name))
                this.notice.confirm("save", tr("Replace the save “%1”?", name), { label: tr("Replace"), accept });
            else
                accept();
        };
        const place = this.story.runtime.call("save", { isAutosave: false }).slice(0, 60);
        let unused = place;
        for (let number = 2; isTaken(unused); ++number)
            unused = `${place} ${number}`;
        return [nameField(unused, save), this.cards(saves, (it) => { save(it.name); })];
    }

    private async savesForLoading(): Promise<Node> {
        const saves = await this.saves.list();
        return saves.length > 0 ? this.cards(saves, (it) => { this.load(it); }) : element("p", {}, tr("There is no saved game yet."));
    }

    private async quickLoad(): Promise<void> {
        const save = await this.saves.slot();
        if (!save)
            this.notice.flash("load", tr("There is no quick save yet."));
        this.load(save);
    }

    private load(save: Stored | undefined): void {
        this.play(save && this.saves.load(save.text, save));
    }

    private play(frame: Frame | undefined): void {
        if (!frame)
            return;
        this.player.open(frame);
        void this.show("game");
    }

    private async change(changes: Partial<Settings>): Promise<void> {
        storeSettings(Object.assign(this.settings, changes));
        if (changes.language !== undefined) {
            if (!await this.story.setLanguage(changes.language))
                return;
            this.player.rebuild();
        }
        this.applySettings();
        // A slider shows its value by itself, and a new page would end its drag.
        if (!Object.keys(changes).some((key) => /volume/i.test(key)))
            await this.show(this.current);
    }

    private applySettings(): void {
        applySkin(this.story.about.theme, this.settings.textScale);
        this.story.soundtrack.setVolumes(this.settings);
        this.story.runtime.call("setReading", { speed: this.settings.textSpeed, waitsForClick: this.settings.waitsForClick });
        document.title = this.story.title;
    }
}
