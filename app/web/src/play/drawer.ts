import { element, iconButton } from "../dom";
import { Edge } from "../protocol";
import { tr } from "../texts";

const peekMilliseconds = 1600;
/** How near to the edge the mouse opens it, and how far beyond it the pointer may stray. */
const reach = 10;
const slack = 24;

/** Slides in over an edge of the play screen. It opens when the mouse comes to that edge or the focus into it, and shuts when they have left. */
export class Drawer {
    readonly root: HTMLElement;
    readonly handle = iconButton("inventory", tr("Inventory"), () => { this.setOpen(true); });

    private peeking: number | undefined;

    constructor(private readonly edge: Edge, ...contents: Node[]) {
        this.root = element("div", { class: "drawer" }, ...contents);
        this.handle.classList.add("handle");
        this.handle.tabIndex = -1;
        this.root.addEventListener("focusin", () => { this.setOpen(true); });
        this.root.addEventListener("focusout", ({ relatedTarget }) => {
            // A press on a slot gives the focus to the stage, and must not slide the slot away.
            if (relatedTarget instanceof HTMLButtonElement && !this.root.contains(relatedTarget))
                this.setOpen(false);
        });
    }

    /** Opens for a moment, to show something new. */
    peek(): void {
        if (this.root.classList.contains("open") && this.peeking === undefined)
            return;
        this.setOpen(true);
        this.peeking = window.setTimeout(() => { this.setOpen(this.root.matches(":focus-within")); }, peekMilliseconds);
    }

    /** A finger does not open it, or it would open for a tap at the edge. */
    followPointer({ x, y, pointerType }: PointerEvent, screen: HTMLElement): void {
        const box = screen.getBoundingClientRect();
        const depth = [y - box.top, box.bottom - y, x - box.left, box.right - x][this.edge] ?? 0;
        const thickness = this.edge <= Edge.Bottom ? this.root.offsetHeight : this.root.offsetWidth;
        if (depth <= reach && pointerType !== "touch" || depth <= thickness && this.peeking !== undefined)
            this.setOpen(true);
        else if (depth > thickness + slack && this.peeking === undefined)
            this.setOpen(false);
    }

    private setOpen(isOpen: boolean): void {
        clearTimeout(this.peeking);
        this.peeking = undefined;
        this.root.classList.toggle("open", isOpen);
    }
}
