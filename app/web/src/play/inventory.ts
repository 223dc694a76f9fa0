import { arrange, element, iconButton, setAttribute, setHidden } from "../dom";
import { paintIcon } from "../media/painting";
import type { Pictures } from "../media/pictures";
import type { Id, Point, Send, Slot, View } from "../protocol";
import { tr } from "../texts";
import { thingButton } from "./thingbutton";

export function iconCanvas(): HTMLCanvasElement {
    return element("canvas", { width: "128", height: "128", "aria-hidden": "true" });
}

function holds(part: Element, { x, y }: Point): boolean {
    const box = part.getBoundingClientRect();
    return x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}

/** What the player carries. A finger on it drags an item, so arrows scroll it. */
export class Inventory {
    readonly surface = element("div", { class: "slots" });
    private readonly back = iconButton("left", tr("Earlier items"), () => { this.scroll(-1); });
    private readonly forth = iconButton("right", tr("Later items"), () => { this.scroll(1); });
    readonly root = element("section", { class: "inventory", "aria-label": tr("Inventory") }, this.back, this.surface, this.forth);
    /** Is called when the slots lie elsewhere on the page. */
    onLayout: () => void = () => undefined;
    onItemAdded: () => void = () => undefined;

    private shown: Slot[] = [];
    private hasShown = false;
    private slots = new Map<Id, HTMLElement>();
    private dragScrolling: number | undefined;

    constructor(private readonly pictures: Pictures, private readonly send: Send) {
        this.back.tabIndex = this.forth.tabIndex = -1;
        new ResizeObserver(() => { this.showArrows(); }).observe(this.root);
        this.surface.addEventListener("wheel", (event) => { this.scroll(Math.sign(event.deltaX + event.deltaY)); }, { passive: true });
        this.surface.addEventListener("scroll", () => { this.onLayout(); });
    }

    show({ hasInventory, inventory, aim }: View): void {
        setHidden(this.root, !hasInventory);
        if (inventory !== this.shown)
            this.showSlots(inventory);
        for (const [item, slot] of this.slots)
            setAttribute(slot, "class", item === aim.item ? "held" : item === aim.target ? "target" : "");
    }

    slotAt(point: Point): number | null {
        const index = holds(this.surface, point) ? [...this.slots.values()].findIndex((slot) => holds(slot, point)) : -1;
        return index < 0 ? null : index;
    }

    /** Scrolls for as long as a drag rests on an arrow. Without a point, the drag is over. */
    dragOver(point: Point | undefined): void {
        const arrow = point && [this.back, this.forth].find((it) => holds(it, point));
        if (arrow) {
            this.dragScrolling ??= window.setInterval(() => { arrow.click(); }, 180);
        } else {
            clearInterval(this.dragScrolling);
            this.dragScrolling = undefined;
        }
    }

    private showSlots(inventory: Slot[]): void {
        const earlier = this.slots;
        const focused = [...earlier.values()].findIndex((slot) => slot === document.activeElement);
        this.slots = new Map(inventory.map(({ item, id, name, icon, count }) => {
            const slot = earlier.get(item) ?? thingButton(item, this.send);
            const before = this.shown.find((it) => it.item === item);
            if (before?.icon !== icon || before.count !== count) {
                const canvas = iconCanvas();
                paintIcon(canvas, this.pictures.get(icon));
                slot.replaceChildren(canvas, ...(count > 1 ? [element("small", {}, String(count))] : []));
            }
            setAttribute(slot, "data-thing", id);
            setAttribute(slot, "aria-label", count > 1 ? tr("%1 (%2)", name, count) : name);
            return [item, slot];
        }));
        if (this.hasShown && inventory.length > this.shown.length)
            this.onItemAdded();
        this.hasShown = true;
        this.shown = inventory;
        const slots = [...this.slots.values()];
        arrange(this.surface, slots);
        if (focused >= 0 && !this.surface.contains(document.activeElement))
            (slots[focused] ?? slots.at(-1) ?? this.root.closest<HTMLElement>("[tabindex]"))?.focus({ preventScroll: true });
        // By then the rest of the page has changed too, and one layout serves for all.
        requestAnimationFrame(() => {
            if (this.showArrows() && slots.length > earlier.size)
                this.surface.scrollTo(this.surface.scrollWidth, this.surface.scrollHeight);
            this.onLayout();
        });
    }

    /** Tells whether they are needed. */
    private showArrows(): boolean {
        const { classList } = this.root;
        classList.remove("overflows");
        const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.surface;
        return classList.toggle("overflows", scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1);
    }

    private scroll(way: number): void {
        const pitch = way * ((this.surface.firstElementChild?.clientWidth ?? 0) + 6);
        this.surface.scrollBy(pitch, pitch);
    }
}
