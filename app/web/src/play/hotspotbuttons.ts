import { arrange, element, setAttribute } from "../dom";
import { type Hotspot, type Id, none, type Point, type Rect, type Send, type Size } from "../protocol";
import { thingButton, thingOf } from "./thingbutton";

/** The buttons are not seen, so while things move they follow only this often. */
const lagMilliseconds = 250;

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

/** A button over each thing of the scene, for the keyboard and for screen readers. */
export class HotspotButtons {
    readonly root = element("div", { class: "spots" });
    /** Set while the focus passes on from a thing that has gone. The camera must not leave the hero for that. */
    isReplacingFocus = false;

    private buttons = new Map<Id, HTMLElement>();
    /** Of each button, on the stage. */
    private middles = new Map<Id, Point>();
    private hotspots: Hotspot[] = [];
    private stage: Size = { width: 1, height: 1 };
    private isBehind = false;
    /** Runs for a while after each update. */
    private timer: number | undefined;

    constructor(private readonly send: Send) {}

    /** The thing that has the keyboard's focus. */
    get focused(): Id {
        const active = document.activeElement;
        return active?.parentElement === this.root && active.matches(":focus-visible") ? thingOf(active) : none;
    }

    /** The thing whose button has its middle within `reach` of `point`. Of several, it is `preferred`. */
    thingCentredAt(point: Point, reach: number, preferred: Id): Id {
        const things = [...this.middles].filter(([, { x, y }]) => Math.abs(x - point.x) <= reach && Math.abs(y - point.y) <= reach)
            .map(([thing]) => thing);
        return things.includes(preferred) ? preferred : things.length === 1 ? things[0] ?? none : none;
    }

    /** With `mayLag`, a mere change of places can wait. */
    show(hotspots: Hotspot[], stage: Size, mayLag: boolean): void {
        this.isBehind ||= hotspots !== this.hotspots || stage.width !== this.stage.width || stage.height !== this.stage.height;
        this.hotspots = hotspots;
        this.stage = stage;
        if (this.isBehind && !(mayLag && this.timer !== undefined && this.hasSameThings()))
            this.update();
    }

    private hasSameThings(): boolean {
        return this.hotspots.length === this.buttons.size && this.hotspots.every(({ thing }) => this.buttons.has(thing));
    }

    private update(): void {
        this.isBehind = false;
        clearTimeout(this.timer);
        this.timer = window.setTimeout(() => {
            this.timer = undefined;
            if (this.isBehind)
                this.update();
        }, lagMilliseconds);

        const { root, stage, buttons: earlier } = this;
        const hadFocus = root.contains(document.activeElement);
        this.middles.clear();
        this.buttons = new Map(this.hotspots.map((hotspot) => {
            const spot = earlier.get(hotspot.thing) ?? thingButton(hotspot.thing, this.send);
            const { x, y, width, height } = placeOf(hotspot);
            this.middles.set(hotspot.thing, { x: x + width / 2, y: y + height / 2 });
            setAttribute(spot, "data-thing", hotspot.id);
            setAttribute(spot, "aria-label", hotspot.name);
            Object.assign(spot.style, {
                left: `${100 * x / stage.width}%`, width: `${100 * width / stage.width}%`,
                top: `${100 * y / stage.height}%`, height: `${100 * height / stage.height}%`,
                // The smaller lie on top, so that each can be reached.
                zIndex: String(Math.round(1e6 / (1 + Math.sqrt(width * height)))),
            });
            return [hotspot.thing, spot];
        }));
        arrange(root, [...this.buttons.values()]);
        if (hadFocus && !root.contains(document.activeElement)) {
            this.isReplacingFocus = true;
            ([...this.buttons.values()][0] ?? root.closest<HTMLElement>("[tabindex]"))?.focus({ preventScroll: true });
            this.isReplacingFocus = false;
        }
    }
}
