import { HintFinder } from "../hintfinder";
import { picturesIn } from "../media/painting";
import type { Ending, Frame, Hint, Input, Request } from "../protocol";
import type { Notice } from "../shell/notice";
import type { Story } from "../story";
import { tr } from "../texts";
import { MessageLog } from "./messagelog";
import { Panels, type Tools } from "./panels";
import { openVerbMenu } from "./verbs";

export interface Host extends Omit<Tools, "undo"> {
    autosave: (countsAsCommand: boolean, ended: boolean) => void;
    showEnding: () => void;
}

/** The front end of the runtime's Playthrough: it gives it input and time, shows its view, and carries out its requests. */
export class Player {
    private readonly log = new MessageLog();
    private readonly hints = new HintFinder();
    private panels: Panels;
    private frame: Frame | undefined;

    private lastTime = 0;
    private wake = 0;
    private animationFrame = 0;
    private foreseeing = 0;
    /** The game is behind another screen. */
    private isCovered = true;
    /** Pictures of the view have not arrived. Until they have, time stands still and what was asked for waits. */
    private isLoading = false;
    private heldRequests: Request[] = [];
    /** Showing a frame can cause events. Their input waits here. */
    private heldInput: Input[] | undefined;

    constructor(private readonly root: HTMLElement, private readonly story: Story, private readonly notice: Notice,
        private readonly host: Host) {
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
        this.panels = this.makePanels();
        earlier.root.replaceWith(this.panels.root);
        this.update({});
    }

    setCovered(isCovered: boolean): void {
        this.isCovered = this.panels.root.hidden = isCovered;
        this.followPause();
        if (!isCovered)
            (this.panels.root.querySelector<HTMLElement>(".choices button") ?? this.panels.stage.root).focus({ preventScroll: true });
    }

    undo(steps = 1): void {
        this.update({ undo: steps });
    }

    press(event: KeyboardEvent): boolean {
        return this.panels.press(event);
    }

    private makePanels(): Panels {
        const send = (input: Input): boolean => !this.isLoading && this.send(input);
        const panels = new Panels(this.story.about, this.log, this.story.pictures, send, { ...this.host, undo: () => { this.undo(); } });
        panels.root.hidden = this.isCovered;
        return panels;
    }

    private followPause(): void {
        this.send({ type: "Pause", isOn: this.isCovered || document.hidden });
    }

    private send(input: Input): boolean {
        this.heldInput?.push(input);
        return !this.heldInput && this.update({ input });
    }

    private update(change: { input?: Input; undo?: number }): boolean {
        if (!this.frame)
            return false;
        const before = this.lastTime;
        this.lastTime = performance.now();
        const frame = this.story.runtime.call("update", { seconds: this.isLoading ? 0 : (this.lastTime - before) / 1000, ...change });
        this.present(frame);
        return frame.isTaken;
    }

    private present(frame: Frame): void {
        this.frame = frame;
        clearTimeout(this.wake);
        cancelAnimationFrame(this.animationFrame);
        for (const request of frame.requests) {
            if (request.type === "Autosave")
                this.carryOut(request);
            else
                this.heldRequests.push(request);
        }

        const { view } = frame;
        const needed = [...picturesIn(view.scene, view.curtain), ...view.inventory.map((slot) => slot.icon)];
        this.isLoading = !this.isCovered && !this.story.pictures.pin(needed);
        if (this.isLoading) {
            this.panels.root.setAttribute("aria-busy", "true");
            void this.story.pictures.load(needed).then(() => this.frame === frame && this.update({}));
        } else {
            this.show(frame);
        }
    }

    private show(frame: Frame): void {
        const inputs: Input[] = this.heldInput = [];
        if (!this.isCovered) {
            this.root.dataset.location = frame.locationId;
            this.panels.show(frame);
        }
        this.story.soundtrack.follow("music", frame.view.music);
        this.story.soundtrack.follow("ambience", frame.view.ambience);
        this.schedule(frame.secondsUntilWake);
        for (const request of this.heldRequests.splice(0))
            this.carryOut(request);
        this.heldInput = undefined;

        const moved = this.panels.pointer.takeChange();
        for (const input of moved ? [...inputs, moved] : inputs)
            this.send(input);
    }

    /** What moves smoothly keeps in step with the screen. */
    private schedule(seconds: number | null): void {
        const longest = 2e9;
        if (seconds !== null && seconds < 0.02)
            this.animationFrame = requestAnimationFrame(() => this.update({}));
        else if (seconds !== null)
            this.wake = window.setTimeout(() => this.update({}), Math.min(Math.ceil(1000 * seconds), longest));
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
            openVerbMenu(this.root, request, (input) => this.send(input));
            break;
        case "Autosave":
            this.host.autosave(request.countsAsCommand, request.ended);
            break;
        case "FindHint":
            this.findHint(request.search);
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
            this.foresee();
            break;
        }
    }

    private findHint(search: number): void {
        const { runtime } = this.story;
        runtime.call("packHintGame", {});
        this.hints.find({ story: this.story.package, game: runtime.bytes }, (advice) => this.send({ type: "HintFound", search, ...advice }));
    }

    private showHint({ text, hasMore, undoSteps }: Hint): void {
        const goBack = { label: tr("Go back"), accept: () => { this.undo(undoSteps); } };
        const goOn = { label: tr("Tell me more"), accept: () => this.send({ type: "AskForHint" }) };
        this.notice.post("hint", text, undoSteps > 0 ? goBack : hasMore ? goOn : undefined);
    }

    /** Decodes what the next command may show, once what is on screen has been painted. */
    private foresee(): void {
        clearTimeout(this.foreseeing);
        const round = this.foreseeing = window.setTimeout(() => {
            void this.story.pictures.loadAhead(this.story.runtime.call("foresee", {}), () => round === this.foreseeing);
        }, 100);
    }
}
