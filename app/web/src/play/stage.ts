import { arrange, button, ChangeDetector, cssColour, element } from "../dom";
import { paintScene } from "../media/painting";
import type { Pictures } from "../media/pictures";
import {
    type Aim, type Choices, type Hotspot, type Id, none, type Point, type Rect, type Send, type Size, type Speech,
    SpriteKind, type View,
} from "../protocol";
import { tr } from "../texts";
import { thingButton } from "./thingbutton";

function boxAround(points: Point[]): Rect {
    const xs = points.map((it) => it.x);
    const ys = points.map((it) => it.y);
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** The largest part of the hotspot's box whose middle hits it. */
function placeOf({ outline, marker }: Hotspot): Rect {
    const box = boxAround(outline);
    if (!marker)
        return box;
    const across = Math.min(marker.x - box.x, box.x + box.width - marker.x);
    const down = Math.min(marker.y - box.y, box.y + box.height - marker.y);
    return { x: marker.x - across, y: marker.y - down, width: 2 * across, height: 2 * down };
}

function clamp(value: number, low: number, high: number): number {
    return Math.max(low, Math.min(value, high));
}

/** The stage with all that floats over it. */
export class Stage {
    private readonly canvas = element("canvas", { "aria-hidden": "true" });
    private readonly outlines = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    private readonly spots = element("div", { class: "spots" });
    private readonly markers = element("div", { class: "markers", "aria-hidden": "true" });
    private readonly labels = element("div", { class: "unseen" });
    private readonly board = element("div", { class: "board" }, this.canvas, this.outlines, this.spots, this.markers, this.labels);
    private readonly nameTag = element("div", { class: "card name-tag", "aria-hidden": "true" });
    private readonly bubble = element("div", { class: "card bubble", hidden: "" });
    private readonly choices = element("div", { class: "card choices", role: "group", hidden: "" });
    private readonly skip = button("right", tr("Skip"), () => this.send({ type: "Skip" }));
    readonly surface = element("div", { class: "surface" }, this.board);
    readonly root = element("section", { class: "stage", "aria-label": tr("Scene"), tabindex: "-1" },
        this.surface, this.nameTag, this.bubble, this.choices, this.skip);

    private readonly changes = {
        picture: new ChangeDetector(), size: new ChangeDetector(), hotspots: new ChangeDetector(),
        labels: new ChangeDetector(), speech: new ChangeDetector(), choices: new ChangeDetector(),
        outlines: new ChangeDetector(),
    };
    private buttons = new Map<Id, HTMLElement>();
    private view: View | undefined;
    private focusBeforeChoices: Element | null = null;
    /** Of the page for each of the stage. */
    scale = 1;

    constructor(private readonly pictures: Pictures, private readonly send: Send) {
        this.skip.className = "skip";
        this.skip.hidden = true;
        this.bubble.addEventListener("click", () => this.send({ type: "EndCue" }));
        this.root.addEventListener("focusin", () => { this.showOutlines(); });
        this.root.addEventListener("focusout", () => { queueMicrotask(() => { this.showOutlines(); }); });
        new ResizeObserver(() => {
            if (this.view)
                this.show(this.view);
        }).observe(this.root);
    }

    toStage({ x, y }: Point): Point {
        const corner = this.board.getBoundingClientRect();
        return { x: (x - corner.left) / this.scale, y: (y - corner.top) / this.scale };
    }

    show(view: View): void {
        this.view = view;
        const { scene, curtain } = view;
        if (this.changes.size.hasChanged([scene.size, devicePixelRatio, this.surface.clientWidth, this.surface.clientHeight]))
            this.fit(scene.size);
        const context = this.canvas.getContext("2d", { alpha: false });
        if (context && this.changes.picture.hasChanged([scene, curtain, this.pictures.revision]))
            paintScene(context, scene, this.pictures, curtain);

        const labels = scene.sprites.filter((it) => it.kind === SpriteKind.Label).map((it) => it.lettering.text);
        if (this.changes.labels.hasChanged(labels))
            this.labels.replaceChildren(...labels.map((text) => element("p", {}, text)));
        if (this.changes.hotspots.hasChanged([view.hotspots, scene.size]))
            this.showHotspots(view.hotspots, scene.size);
        if (this.changes.speech.hasChanged(view.speech))
            this.showSpeech(view.speech);
        if (this.changes.choices.hasChanged(view.choices))
            this.showChoices(view.choices);
        this.root.classList.toggle("cutscene", view.isInCutscene);
        this.hideOrShow(this.skip, view.isInCutscene);
        this.showAim(view.aim);
    }

    private fit({ width, height }: Size): void {
        // More pixels than this are not seen, and a phone takes long to fill them.
        const density = Math.min(devicePixelRatio, 2.5);
        this.scale = Math.min(this.surface.clientWidth / width, this.surface.clientHeight / height) || 1;
        this.board.style.width = `${width * this.scale}px`;
        this.board.style.height = `${height * this.scale}px`;
        this.canvas.width = Math.max(1, Math.round(width * this.scale * density));
        this.canvas.height = Math.max(1, Math.round(height * this.scale * density));
        this.outlines.setAttribute("viewBox", `0 0 ${width} ${height}`);
        this.changes.picture.forget();
        this.changes.speech.forget();
    }

    private showAim(aim: Aim): void {
        if (this.nameTag.textContent !== aim.sentence)
            this.nameTag.textContent = aim.sentence;
        this.showOutlines();
    }

    private showHotspots(hotspots: Hotspot[], stage: Size): void {
        const percentages = ({ x, y }: Point): { left: string; top: string } =>
            ({ left: `${100 * x / stage.width}%`, top: `${100 * y / stage.height}%` });
        const hadFocus = this.spots.contains(document.activeElement);
        const earlier = this.buttons;
        this.buttons = new Map(hotspots.map((hotspot) => {
            const spot = earlier.get(hotspot.thing) ?? thingButton(hotspot.thing, this.send);
            const place = placeOf(hotspot);
            const { left: width, top: height } = percentages({ x: place.width, y: place.height });
            spot.dataset.thing = hotspot.id;
            spot.setAttribute("aria-label", hotspot.name);
            // The smaller lie on top, so that each can be reached.
            const zIndex = String(Math.round(1e6 / (1 + Math.sqrt(place.width * place.height))));
            Object.assign(spot.style, percentages(place), { width, height, zIndex });
            return [hotspot.thing, spot];
        }));
        arrange(this.spots, [...this.buttons.values()]);
        if (hadFocus && !this.spots.contains(document.activeElement))
            ([...this.buttons.values()][0] ?? this.root).focus({ preventScroll: true });

        this.markers.replaceChildren(...hotspots.flatMap(({ marker, name }) => {
            if (!marker)
                return [];
            const tag = element("span", { class: "card" }, name);
            // Towards the middle of the stage, so that it stays on it.
            tag.style.translate = `${-100 * marker.x / stage.width}% ${marker.y > 0.85 * stage.height ? "-140%" : "40%"}`;
            const dot = element("div", {}, tag);
            Object.assign(dot.style, percentages(marker));
            return [dot];
        }));
    }

    private showOutlines(): void {
        const focused = [...this.buttons].find(([, spot]) => spot.matches(":focus-visible"))?.[0] ?? none;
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

    private showSpeech(speech: Speech | null): void {
        this.bubble.hidden = !speech;
        if (!speech) {
            this.bubble.replaceChildren();
            return;
        }
        const words = element("div", {}, ...(speech.name ? [element("b", {}, speech.name)] : []), speech.text);
        this.bubble.replaceChildren(words);
        this.bubble.style.setProperty("--voice", cssColour(speech.colour) || null);
        this.bubble.className = `card bubble ${speech.speaker.width > 0 ? "" : "caption"}`;
        this.placeBubble(speech.speaker);
    }

    /** Above the speaker, or else below. A caption stands at the foot. */
    private placeBubble(speaker: Rect): void {
        const margin = 12;
        this.bubble.style.left = "0";
        const { offsetWidth: width, offsetHeight: height } = this.bubble;
        const room = { width: this.root.clientWidth, height: this.root.clientHeight };
        let middle = room.width / 2;
        let top = this.board.offsetTop + this.board.offsetHeight + margin;
        if (speaker.width > 0) {
            const head = this.board.offsetTop + speaker.y * this.scale;
            const feet = head + speaker.height * this.scale;
            const isBelow = head - height < 2 * margin && feet + height + 2 * margin <= room.height;
            middle = this.board.offsetLeft + (speaker.x + speaker.width / 2) * this.scale;
            top = isBelow ? feet + margin : head - margin - height;
            if (isBelow || height + 2 * margin < (head + feet) / 2)
                this.bubble.classList.add(isBelow ? "below" : "above");
        }
        const left = clamp(middle - width / 2, margin / 2, room.width - width - margin / 2);
        this.bubble.style.left = `${left}px`;
        this.bubble.style.top = `${clamp(top, margin / 2, room.height - height - margin)}px`;
        this.bubble.style.setProperty("--tail", `${clamp(middle - left, 20, width - 20)}px`);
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
        this.choices.replaceChildren(...buttons);
        this.choices.hidden = texts.length === 0;
        const before = this.focusBeforeChoices;
        const back = before instanceof HTMLElement && before.isConnected ? before : this.root;
        (buttons[0] ?? (hadFocus ? back : undefined))?.focus({ preventScroll: true });
    }

    private hideOrShow(control: HTMLElement, isShown: boolean): void {
        if (!isShown && control === document.activeElement)
            this.root.focus();
        control.hidden = !isShown;
    }
}
