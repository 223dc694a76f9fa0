import { arrange, element, iconButton, isFromKeys, setHidden } from "../dom";
import type { Send, StoryKey, View } from "../protocol";
import { tr } from "../texts";

/** A button for each key that the story listens for, in a few rows. A finger on it holds a key, so a further button turns to the rest. */
export class KeyBar {
    private readonly list = element("div");
    private readonly more = iconButton("right", tr("More keys"), () => { this.turnPage(); });
    readonly root = element("section", { class: "keybar", "aria-label": tr("Keys of the story"), hidden: "" }, this.list, this.more);

    private shown: StoryKey[] = [];
    private buttons = new Map<string, HTMLElement>();

    constructor(private readonly send: Send) {
        this.more.tabIndex = -1;
        new ResizeObserver(() => { this.showMore(); }).observe(this.root);
        // The focus stays where it is, or where the key has just sent it.
        this.root.addEventListener("mousedown", (event) => { event.preventDefault(); });
        for (const type of ["touchend", "contextmenu"])
            this.list.addEventListener(type, (event) => { event.preventDefault(); });
    }

    /** A button that is held stays so for as long as its key is on offer. */
    show({ keys, canAct }: View): void {
        this.root.classList.toggle("idle", !canAct);
        if (keys === this.shown)
            return;
        this.shown = keys;
        const earlier = this.buttons;
        const hadFocus = this.list.contains(document.activeElement);
        this.buttons = new Map(keys.map(({ name, cap, label }) => {
            const made = earlier.get(name) ?? this.makeButton(name);
            made.replaceChildren(...cap === label ? [] : [element("kbd", { "aria-hidden": "true" }, cap)], element("span", {}, label));
            return [name, made];
        }));
        for (const [name, gone] of earlier) {
            if (!this.buttons.has(name))
                this.setHeld(gone, name, false);
        }
        arrange(this.list, [...this.buttons.values()]);
        setHidden(this.root, keys.length === 0);
        this.showMore();
        if (hadFocus && document.activeElement === document.body)
            this.root.closest<HTMLElement>("[tabindex]")?.focus();
    }

    private makeButton(name: string): HTMLElement {
        const made = element("button", { type: "button", "data-key": name });
        made.addEventListener("pointerdown", ({ button, pointerId }) => {
            if (button === 0) {
                made.setPointerCapture(pointerId);
                this.setHeld(made, name, true);
            }
        });
        for (const type of ["pointerup", "pointercancel", "lostpointercapture"])
            made.addEventListener(type, () => { this.setHeld(made, name, false); });
        made.addEventListener("click", (event) => {
            for (const isDown of isFromKeys(event) ? [true, false] : [])
                this.setHeld(made, name, isDown);
        });
        return made;
    }

    private setHeld({ classList }: HTMLElement, name: string, isDown: boolean): void {
        if (classList.contains("held") !== isDown)
            this.send({ type: "StoryKey", name, isDown: classList.toggle("held", isDown) });
    }

    private showMore(): void {
        setHidden(this.more, true);
        setHidden(this.more, this.list.scrollHeight <= this.list.clientHeight + 1);
    }

    private turnPage(): void {
        const { scrollTop, scrollHeight, clientHeight } = this.list;
        const gap = parseFloat(getComputedStyle(this.list).rowGap);
        this.list.scrollTop = scrollTop + clientHeight < scrollHeight - 1 ? scrollTop + clientHeight + gap : 0;
    }
}
