import { button, ChangeDetector, element, isRightToLeft, returnFocus, setHidden, setText } from "../dom";
import type { Pictures } from "../media/pictures";
import { type Choices, Cursor, none, type Point, type Scene, type Send, type SpeechStyle, type Sprite, SpriteKind, type View } from "../protocol";
import { tr } from "../texts";
import { Bubble, type Layout } from "./bubble";
import { scaleToFit } from "./fitting";
import { HotspotButtons } from "./hotspotbuttons";
import { Markers } from "./markers";
import { QuestionBox } from "./questionbox";
import { StageCanvas } from "./stagecanvas";

/** The stage with all that floats over it. Showing a view reads the page's layout only if the scene's size has changed. */
export class Stage {
    private readonly canvas: StageCanvas;
    private readonly markers = new Markers();
    private readonly bubble: Bubble;
    private readonly outlines = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    private readonly labels = element("div", { class: "unseen" });
    private readonly board = element("div", { class: "board" });
    private readonly nameTag = element("div", { class: "card name-tag", "aria-hidden": "true" });
    /** Has a screen reader tell what has been taken up. */
    private readonly held = element("div", { class: "unseen", role: "status" });
    private readonly choices = element("div", { class: "card choices", role: "group", hidden: "" });
    /** It is no child of the stage, so that it can stand beside it. */
    readonly skip = button("right", tr("Skip"), () => this.send({ type: "Skip" }));
    readonly question: QuestionBox;
    readonly spots: HotspotButtons;
    readonly surface = element("div", { class: "surface" }, this.board);
    readonly root = element("section", { class: "stage", "aria-label": tr("Scene"), tabindex: "-1" },
        this.surface, this.nameTag, this.choices, this.held,
        // So that the cursor's picture is not first loaded in the middle of a command.
        element("div", { class: "unseen", "data-cursor": Cursor[Cursor.Exit] }));
    /** Is called when the scene lies elsewhere on the page. */
    onLayout: () => void = () => undefined;

    private readonly changes = {
        size: new ChangeDetector(), labels: new ChangeDetector(), outlines: new ChangeDetector(), choices: new ChangeDetector(),
    };
    private view: View | undefined;
    private layout: Layout = { room: { width: 0, height: 0 }, board: new DOMRect(), scale: 1 };
    private showsMarkers = false;
    private focusBeforeChoices: Element | null = null;

    constructor(pictures: Pictures, speechStyle: SpeechStyle, private readonly send: Send) {
        this.bubble = new Bubble(pictures, speechStyle);
        this.question = new QuestionBox(send);
        this.choices.before(this.bubble.root, this.question.root);
        this.canvas = new StageCanvas(pictures);
        this.spots = new HotspotButtons(send);
        this.board.append(this.canvas.root, this.outlines, this.spots.root, this.markers.root, this.labels);
        this.skip.className = "skip";
        this.skip.hidden = true;
        this.bubble.root.addEventListener("click", () => this.send({ type: "EndCue" }));
        this.root.addEventListener("focusin", () => { this.showOutlines(); });
        this.root.addEventListener("focusout", () => { queueMicrotask(() => { this.showOutlines(); }); });
        new ResizeObserver(() => {
            if (this.view && this.root.clientWidth > 0) {
                this.changes.size.forget();
                this.show(this.view, false);
                this.paint();
            }
        }).observe(this.root);
    }

    /** Of the page for each of the stage. */
    get scale(): number {
        return this.layout.scale;
    }

    toStage({ x, y }: Point): Point {
        const corner = this.board.getBoundingClientRect();
        return { x: (x - corner.left) / this.scale, y: (y - corner.top) / this.scale };
    }

    /** All but the picture. `isMoving` tells that the screen's next frame will bring another view. */
    show(view: View, isMoving: boolean): void {
        const earlier = this.view;
        this.view = view;
        const { scene } = view;
        const isResized = this.changes.size.hasChanged(scene.size);
        if (isResized)
            this.fit(scene);

        const labels = scene.sprites.filter((it) => it.kind === SpriteKind.Label).map((it) => it.lettering.text);
        if (this.changes.labels.hasChanged(labels))
            this.labels.replaceChildren(...labels.map((text) => element("p", {}, text)));
        this.spots.show(view.hotspots, scene.size, (isMoving || view.aim.isDragging) && view.holdsUpPlay === earlier?.holdsUpPlay);
        if (isResized || view.hotspots !== earlier?.hotspots)
            this.showMarkers();
        this.bubble.show(view.speech, this.layout);
        this.followSpeaker(view, earlier);
        this.root.classList.toggle("cutscene", view.isInCutscene);
        if (!view.isInCutscene && this.skip === document.activeElement)
            this.root.focus();
        setHidden(this.skip, !view.isInCutscene);
        setText(this.nameTag, view.aim.sentence);
        if (view.aim.item !== earlier?.aim.item)
            setText(this.held, view.aim.item === none ? "" : view.aim.sentence);
        // The one that closes gives the focus back before the other takes it.
        if (!view.question)
            this.question.ask(null);
        if (this.changes.choices.hasChanged(view.choices))
            this.showChoices(view.choices);
        this.question.ask(view.question);
        this.showOutlines();
        if (isResized)
            this.onLayout();
    }

    /** Puts the focus in the open question or choices, so that the next keys answer them. Tells whether any are open. */
    focusPrompt(): boolean {
        if (!this.choices.contains(document.activeElement))
            this.choices.querySelector("button")?.focus({ preventScroll: true });
        return this.question.takeFocus() || !this.choices.hidden;
    }

    takeFocus(): void {
        if (!this.focusPrompt() && document.activeElement !== this.root)
            this.root.focus({ preventScroll: true });
    }

    /** The picture of the view that was shown last. */
    paint(): void {
        if (this.view)
            this.canvas.paint(this.view, this.scale);
    }

    /** Draws ahead a sprite of a scene that may be shown soon. Tells whether that took any work. */
    prepare(sprite: Sprite, scene: Scene): boolean {
        return this.canvas.prepare(sprite, scene, scaleToFit(scene, this.layout.room));
    }

    /** Tells whether they are on now. */
    toggleMarkers(): boolean {
        this.showsMarkers = !this.showsMarkers;
        this.showMarkers();
        return this.showsMarkers;
    }

    private fit(scene: Scene): void {
        const { size } = scene;
        const room = { width: this.surface.clientWidth, height: this.surface.clientHeight };
        const scale = scaleToFit(scene, room);
        const [width, height] = [size.width * scale, size.height * scale];
        Object.assign(this.board.style, { width: `${width}px`, height: `${height}px` });
        this.outlines.setAttribute("viewBox", `0 0 ${size.width} ${size.height}`);
        this.layout = { room, scale, board: { x: this.board.offsetLeft, y: this.board.offsetTop, width, height } };
    }

    /** Tells the styles whether choices would hide less at the top. Until someone speaks, they keep clear of a hero's floor. */
    private followSpeaker({ speech, location, scene, canWalk }: View, earlier: View | undefined): void {
        if (speech && speech.speaker.width > 0)
            this.root.classList.toggle("speaker-low", speech.speaker.y + speech.speaker.height / 2 > scene.size.height / 3);
        else if (location !== earlier?.location)
            this.root.classList.toggle("speaker-low", canWalk);
    }

    private showMarkers(): void {
        if (this.view)
            this.markers.show(this.showsMarkers ? this.view.hotspots : [], this.view.scene.size, this.scale);
    }

    private showOutlines(): void {
        const { focused } = this.spots;
        const target = this.view?.aim.target ?? none;
        const marked = this.view?.hotspots.filter(({ thing }) => thing === focused || thing === target) ?? [];
        if (!this.changes.outlines.hasChanged([marked, target]))
            return;
        this.outlines.replaceChildren(...marked.map(({ thing, outline }) => {
            const polygon = document.createElementNS("http://www.w3.org/2000/svg", "polygon");
            polygon.setAttribute("points", outline.map(({ x, y }) => `${x},${y}`).join(" "));
            polygon.classList.toggle("target", thing === target);
            return polygon;
        }));
    }

    private showChoices({ texts }: Choices): void {
        const hadFocus = this.choices.contains(document.activeElement);
        if (!hadFocus)
            this.focusBeforeChoices = document.activeElement;
        const buttons = texts.map((text, index) => {
            const choice = button("", text, () => undefined);
            choice.prepend(element("kbd", { "aria-hidden": "true" }, String(index + 1)));
            // The second half of a double click is meant for what was there before.
            choice.onclick = (event) => event.detail < 2 && this.send({ type: "Choose", index });
            return choice;
        });
        this.choices.dir = texts.some(isRightToLeft) ? "rtl" : "ltr";
        this.choices.replaceChildren(...buttons);
        this.choices.hidden = texts.length === 0;
        if (buttons[0])
            buttons[0].focus({ preventScroll: true });
        else if (hadFocus)
            returnFocus(this.focusBeforeChoices, this.root);
    }
}
