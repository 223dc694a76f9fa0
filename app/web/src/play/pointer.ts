import { element, setAttribute, setHidden } from "../dom";
import { paintIcon } from "../media/painting";
import type { Pictures } from "../media/pictures";
import { type Aim, Button, Cursor, type Point, type PointerPlace, type Send } from "../protocol";
import { iconCanvas, type Inventory } from "./inventory";
import type { Stage } from "./stage";
import { thingOf } from "./thingbutton";

const doubleClickMilliseconds = 400;
/** How far apart the halves of a double click may be. A finger never comes down in the same place twice. */
const doubleClickPixels = { mouse: 5, finger: 20 };

function buttonOf(event: PointerEvent): Button {
    return [Button.Left, Button.Middle, Button.Right][event.button] ?? Button.Other;
}

/** Passes on what the mouse and fingers do over the stage and the inventory, and shows the cursor and a held item. */
export class Pointer {
    private readonly icon = iconCanvas();
    readonly ghost = element("div", { class: "ghost", hidden: "" }, this.icon);

    private position: Point | undefined;
    private isDragging = false;
    private told = "null";
    private firstClick: (Point & { time: number }) | undefined;

    constructor(private readonly stage: Stage, private readonly inventory: Inventory,
        private readonly pictures: Pictures, private readonly send: Send) {
        stage.onLayout = inventory.onLayout = () => { this.followLayout(); };
        for (const surface of [stage.surface, inventory.surface]) {
            const listen = (type: `pointer${"down" | "move" | "up" | "leave" | "cancel"}`, handle: (event: PointerEvent) => void): void => {
                surface.addEventListener(type, (event) => {
                    if (event.isPrimary)
                        handle(event);
                });
            };
            listen("pointerdown", (event) => { this.press(event, surface); });
            listen("pointermove", (event) => send({ type: "PointerMoved", place: this.moveTo(event) }));
            listen("pointerup", (event) => { this.release(event); });
            listen("pointerleave", () => { this.leave(); });
            listen("pointercancel", (event) => { this.cancel(event); });
            // A thing's button must not take the focus from a pointer, nor the browser's own menu open.
            for (const type of ["mousedown", "contextmenu"])
                surface.addEventListener(type, (event) => { event.preventDefault(); });
            // The click that follows a touch would fall on whatever the touch has just made appear.
            surface.addEventListener("touchend", (event) => { event.preventDefault(); });
        }
    }

    show(aim: Aim): void {
        this.isDragging = aim.isDragging;
        if (!aim.isDragging)
            this.inventory.dragOver(undefined);
        for (const surface of [this.stage.surface, this.inventory.surface])
            setAttribute(surface, "data-cursor", Cursor[aim.cursor]);

        const place = aim.itemIcon ? this.position : undefined;
        if (place && this.ghost.hidden)
            paintIcon(this.icon, this.pictures.get(aim.itemIcon));
        setHidden(this.ghost, !place);
        if (place)
            this.ghost.style.translate = `${place.x}px ${place.y}px`;
    }

    /** A press anywhere else, such as on a verb, parts the two clicks around it. */
    noticePress(event: PointerEvent): void {
        if (![this.stage.surface, this.inventory.surface].some((surface) => event.composedPath().includes(surface)))
            this.firstClick = undefined;
    }

    /** Tells where the pointer is, if the layout has changed under it since that was last told. */
    private followLayout(): void {
        const before = this.told;
        const place = this.position && this.moveTo(this.position);
        if (place && this.told !== before)
            this.send({ type: "PointerMoved", place });
    }

    private moveTo({ x, y, target = null }: Point & { target?: EventTarget | null }): PointerPlace {
        const screen = this.position = { x, y };
        const { scale, spots } = this.stage;
        const stage = this.stage.toStage(screen);
        // A screen reader presses a button with a pointer of its own, at the whole pixel nearest to its middle.
        const thing = spots.thingCentredAt(stage, 1 / scale, thingOf(target));
        const place = { screen, stage, scale, slot: this.inventory.slotAt(screen), thing };
        this.inventory.dragOver(this.isDragging ? screen : undefined);
        this.told = JSON.stringify(place);
        return place;
    }

    private press(event: PointerEvent, surface: HTMLElement): void {
        const { x, y, timeStamp: time } = event;
        const first = this.firstClick;
        const isFinger = event.pointerType === "touch";
        const isSecondClick = !!first && time - first.time < doubleClickMilliseconds
            && Math.hypot(x - first.x, y - first.y) < doubleClickPixels[isFinger ? "finger" : "mouse"];
        this.firstClick = isSecondClick ? undefined : { x, y, time };
        surface.setPointerCapture(event.pointerId);
        this.stage.takeFocus();
        this.send({ type: "PointerPressed", place: this.moveTo(event), button: buttonOf(event), isFinger, isSecondClick, isChord: false });
    }

    private release(event: PointerEvent): void {
        const place = this.moveTo(event);
        // A finger that is lifted is nowhere.
        if (event.pointerType === "touch")
            this.position = undefined;
        this.send({ type: "PointerReleased", place, button: buttonOf(event) });
    }

    private leave(): void {
        this.position = undefined;
        this.inventory.dragOver(undefined);
        this.send({ type: "PointerMoved", place: null });
    }

    /** The system has taken the touch for itself. As a second button would, that ends a press or a drag. */
    private cancel(event: PointerEvent): void {
        this.send({
            type: "PointerPressed", place: this.moveTo(event), button: Button.Other,
            isFinger: true, isSecondClick: false, isChord: true,
        });
        this.leave();
    }
}
