import { button, ChangeDetector, element, moveFocus, setAttribute, setHidden } from "../dom";
import { type Id, none, type Send, type VerbOffer, type View } from "../protocol";
import { tr } from "../texts";

/** A button for each verb. */
export class VerbBox {
    readonly root = element("section", { class: "verbs", "aria-label": tr("Actions") });

    private readonly changes = new ChangeDetector();
    private buttons = new Map<Id, HTMLElement>();
    private selected = none;

    constructor(private readonly send: Send) {}

    show({ verbs, aim }: View): void {
        if (this.changes.hasChanged(verbs.map((it) => it.label))) {
            this.buttons = new Map(verbs.map(({ verb, icon, label, key }) => {
                const made = button(icon, label, () => this.send({ type: "SelectVerb", verb: verb === this.selected ? none : verb }));
                if (key)
                    made.append(element("kbd", { "aria-hidden": "true" }, String.fromCharCode(key)));
                return [verb, made];
            }));
            this.root.replaceChildren(...this.buttons.values());
        }
        this.selected = aim.verb;
        for (const { verb, isOffered } of verbs) {
            const control = this.buttons.get(verb);
            if (control) {
                setHidden(control, !isOffered);
                setAttribute(control, "aria-pressed", String(verb === aim.verb));
            }
        }
    }
}

/** Pops up the verbs for one thing: as a list beside the pointer, or as a coin round it. */
export function openVerbMenu(parent: HTMLElement, { thing, name, verbs, screen }: VerbOffer, isCoin: boolean, send: Send): void {
    const anchor = document.activeElement?.getBoundingClientRect() ?? new DOMRect();
    const { x, y } = screen ?? { x: anchor.x + anchor.width / 2, y: anchor.y + anchor.height / 2 };
    const list = element("div", {}, ...verbs.map(({ verb, icon, label }) => button(icon, label, () => {
        menu.close();
        send({ type: "ApplyVerb", verb, thing });
    })));
    const menu = element("dialog", { class: isCoin ? "menu coin" : "card menu", "aria-label": name }, list);
    if (isCoin) {
        menu.style.setProperty("--count", String(verbs.length));
        for (const [index, control] of list.querySelectorAll("button").entries())
            control.style.setProperty("--turn", `${index / verbs.length}turn`);
        list.append(element("p", { "aria-hidden": "true" }, name));
    }
    menu.addEventListener("close", () => { menu.remove(); });
    menu.addEventListener("pointerdown", (event) => {
        if (event.target === menu)
            menu.close();
    });
    menu.addEventListener("keydown", moveFocus);
    parent.append(menu);
    menu.showModal();
    const start = (at: number, length: number, room: number): string =>
        `${Math.max(0, Math.min(isCoin ? at - length / 2 : at + 8, room - length))}px`;
    menu.style.left = start(x, menu.offsetWidth, innerWidth);
    menu.style.top = start(y, menu.offsetHeight, innerHeight);
}
