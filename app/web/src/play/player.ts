import { moveFocus, setAttribute } from "../dom";
import { picturesIn } from "../media/painting";
import { type Ending, type Frame, type Hint, type Input, Interface, type MemoryEntry, type Request } from "../protocol";
import { RuntimeWorker } from "../runtimeworker";
import type { Notice } from "../shell/notice";
import type { Story } from "../story";
import { tr } from "../texts";
import { DrawAhead } from "./drawahead";
import { MessageLog } from "./messagelog";
import { Panels, type Tools } from "./panels";
import { Steering } from "./steering";
import { StoryKeys } from "./storykeys";
import { openVerbMenu } from "./verbs";

export interface Host extends Omit<Tools, "undo"> {
    autosave: (countsAsCommand: boolean, ended: boolean) => void;
    remember: (entries: MemoryEntry[]) => void;
    showEnding: () => void;
}

/** The front end of the runtime's Playthrough: it gives it input and time, shows its view, and carries out its requests. */
export class Player {
    private readonly log = new MessageLog();
    private readonly hints = new RuntimeWorker("advise");
    private readonly steering = new Steering((input) => this.send(input));
    private readonly storyKeys = new StoryKeys((input) => this.sendIfSeen(input),
        () => !this.isCovered && this.frame?.view.canAct ? this.frame.view.keys : []);
    private readonly drawAhead: DrawAhead;
    private panels: Panels;
    private frame: Frame | undefined;

    private lastTime = 0;
    private wake = 0;
    /** Set while something moves smoothly. Time then passes, and the stage is painted, only in step with the screen. */
    private animationFrame: number | undefined;
    /** The game is behind another screen. */
    private isCovered = true;
    /** Pictures of the view have not arrived. Until they have, time stands still and what was asked for waits. */
    private isLoading = false;
    private heldRequests: Request[] = [];
    /** Showing a frame can cause events. Their input waits here. */
    private heldInput: Input[] | undefined;

    constructor(private readonly root: HTMLElement, private readonly story: Story, private readonly notice: Notice,
        private readonly host: Host) {
        this.drawAhead = new DrawAhead(story);
        this.panels = this.makePanels();
        root.append(this.panels.root);
        story.pictures.onRevision = () => this.update({});
        document.addEventListener("visibilitychange", () => { this.followPause(); });
    }

    get ending(): Ending | null {
        return this.frame?.ending ?? null;
    }

    get canUndo(): boolean {
        return this.frame?.canUndo ?? false;
    }

    /** After a new game, or a save, has been opened. */
    open(frame: Frame): void {
        this.lastTime = performance.now();
        this.present(frame);
        this.followPause();
    }

    /** After the language has changed. */
    rebuild(): void {
        const earlier = this.panels;
        const draft = this.frame?.view.question ? earlier.stage.question.draftFor(this.frame.view.question) : undefined;
        this.panels = this.makePanels();
        this.panels.copySwitches(earlier);
        earlier.root.replaceWith(this.panels.root);
        this.update({});
        if (this.frame?.view.question && draft !== undefined)
            this.panels.stage.question.setDraft(this.frame.view.question, draft);
    }

    setCovered(isCovered: boolean): void {
        this.isCovered = this.panels.root.hidden = isCovered;
        this.followPause();
        if (!isCovered)
            this.takeFocus();
    }

    takeFocus(): void {
        this.panels.stage.takeFocus();
    }

    undo(steps = 1): void {
        this.update({ undo: steps });
    }

    /** Tells whether the key meant anything. */
    press(event: KeyboardEvent): boolean {
        return (!!this.frame?.view.canWalk && this.steering.press(event)) || moveFocus(event) || this.panels.press(event);
    }

    private makePanels(): Panels {
        const send = (input: Input): boolean => this.sendIfSeen(input);
        const panels = new Panels(this.story.about, this.log, this.story.pictures, send, { ...this.host, undo: () => { this.undo(); } });
        panels.root.hidden = this.isCovered;
        return panels;
    }

    /** A key that has gone down must always come up. */
    private sendIfSeen(input: Input): boolean {
        return (!this.isBehind() || (input.type === "StoryKey" && !input.isDown)) && this.send(input);
    }

    /** Whether input would act on something that the player has not seen. A missing frame of a walk is nothing of the kind. */
    private isBehind(): boolean {
        return this.isLoading && (!!this.frame?.view.holdsUpPlay || this.frame?.locationId !== this.root.dataset["location"]);
    }

    private followPause(): void {
        const isOn = this.isCovered || document.hidden;
        if (isOn) {
            this.steering.releaseAll();
            this.storyKeys.releaseAll();
        }
        this.send({ type: "Pause", isOn });
    }

    private send(input: Input): boolean {
        this.heldInput?.push(input);
        return !this.heldInput && this.update({ input });
    }

    private update(change: { input?: Input; undo?: number }, now = this.animationFrame === undefined ? performance.now() : 0): boolean {
        if (!this.frame)
            return false;
        const milliseconds = Math.max(0, now - this.lastTime);
        this.lastTime += milliseconds;
        const update = this.story.runtime.call("update", { seconds: this.isLoading ? 0 : milliseconds / 1000, ...change });
        // A field that has not changed stays the same object, which is how the panels tell.
        this.present({ ...update, view: { ...this.frame.view, ...update.view } });
        return update.isTaken;
    }

    private present(frame: Frame): void {
        this.frame = frame;
        for (const request of frame.requests) {
            if (request.type === "Autosave" || request.type === "Remember")
                this.carryOut(request);
            else
                this.heldRequests.push(request);
        }

        const { view } = frame;
        const needed = [...picturesIn(view.scene, view.curtain), ...view.inventory.map((slot) => slot.icon), view.aim.itemIcon,
            view.speech?.portrait ?? ""];
        this.isLoading = !this.isCovered && !this.story.pictures.pin(needed);
        if (this.isLoading) {
            this.schedule(null);
            this.panels.root.setAttribute("aria-busy", "true");
            void this.story.pictures.load(needed).then(() => this.frame === frame && this.update({}));
        } else {
            this.show(frame);
        }
    }

    private show(frame: Frame): void {
        const inputs: Input[] = this.heldInput = [];
        this.schedule(frame.secondsUntilWake);
        const isMoving = this.animationFrame !== undefined;
        const requests = this.heldRequests.splice(0);
        // The log changes before the panels, so that one layout serves for both.
        for (const request of requests.filter((it) => it.type === "Log"))
            this.carryOut(request);
        if (!this.isCovered) {
            setAttribute(this.root, "data-location", frame.locationId);
            this.panels.show(frame, isMoving);
            if (!isMoving)
                this.panels.stage.paint();
        }
        this.story.soundtrack.follow("music", frame.view.music);
        this.story.soundtrack.follow("ambience", frame.view.ambience);
        for (const request of requests.filter((it) => it.type !== "Log"))
            this.carryOut(request);
        this.heldInput = undefined;
        for (const input of inputs)
            this.send(input);
    }

    private schedule(seconds: number | null): void {
        const longest = 2e9;
        clearTimeout(this.wake);
        if (seconds !== null && seconds < 0.02) {
            this.animationFrame ??= requestAnimationFrame((time) => { this.animate(time); });
            return;
        }
        cancelAnimationFrame(this.animationFrame ?? 0);
        this.animationFrame = undefined;
        if (seconds !== null)
            this.wake = window.setTimeout(() => { this.animate(performance.now()); }, Math.min(Math.ceil(1000 * seconds), longest));
    }

    private animate(time: number): void {
        this.animationFrame = undefined;
        this.update({}, time);
        if (!this.isCovered && !this.isLoading)
            this.panels.stage.paint();
    }

    private carryOut(request: Request): void {
        const { soundtrack } = this.story;
        switch (request.type) {
        case "PlaySound":
            soundtrack.play(request.file, "effects", request.volume);
            break;
        case "PlayVoice":
            soundtrack.play(request.file, "voice", 1, (seconds) => this.send({ type: "VoiceBegan", seconds }));
            break;
        case "StopSounds":
            soundtrack.stop("effects");
            break;
        case "StopVoice":
            soundtrack.stop("voice");
            break;
        case "Log":
            this.log.add(request.entries, request.clears);
            break;
        case "OfferVerbs":
            openVerbMenu(this.root, request, this.story.about.theme.controls === Interface.VerbCoin, (input) => this.send(input));
            break;
        case "Autosave":
            this.host.autosave(request.countsAsCommand, request.ended);
            break;
        case "Remember":
            this.host.remember(request.entries);
            break;
        case "FindHint":
            void this.findHint(request.search);
            break;
        case "ShowHint":
            this.showHint(request);
            break;
        case "RetractHint":
            this.hints.stop();
            this.notice.retract("hint");
            break;
        case "ShowEnding":
            this.host.showEnding();
            break;
        case "DrawAhead":
            void this.drawAhead.start(this.panels.stage);
            break;
        }
    }

    private async findHint(search: number): Promise<void> {
        const { runtime } = this.story;
        runtime.call("packHintGame", {});
        const advice = await this.hints.ask(this.story.package, runtime.bytes) ?? { steps: [tr("No hint was found.")], undoSteps: 0 };
        this.send({ type: "HintFound", search, ...advice });
    }

    private showHint({ text, hasMore, undoSteps }: Hint): void {
        const goBack = { label: tr("Go back"), accept: () => { this.undo(undoSteps); } };
        const goOn = { label: tr("Tell me more"), accept: () => this.send({ type: "AskForHint" }) };
        this.notice.post("hint", text, undoSteps > 0 ? goBack : hasMore ? goOn : undefined);
    }
}
