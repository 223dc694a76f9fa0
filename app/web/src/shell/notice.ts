import { button, element, icon, iconButton, isFromKeys } from "../dom";
import { tr } from "../texts";

export interface Offer { label: string; accept: () => void }

/** A word from the program that floats over the page: a fault, a hint, an offer. */
export class Notice {
    readonly root = element("div", { class: "card notice", role: "status" });
    /** Is called when a notice goes that has the focus, with what had it before. */
    giveFocusBack: (before: EventTarget | null) => void = () => undefined;

    private iconName = "";
    private lifetime = 0;
    private focusBefore: EventTarget | null = null;

    constructor() {
        this.root.addEventListener("focusin", ({ relatedTarget }) => {
            if (relatedTarget instanceof Node && !this.root.contains(relatedTarget))
                this.focusBefore = relatedTarget;
        });
    }

    /** Stays until it is dismissed or replaced. */
    post(iconName: string, text: string, offer?: Offer): void {
        this.dismiss();
        this.iconName = iconName;
        const accept = offer && button("", offer.label, (click) => {
            this.dismiss();
            offer.accept();
            // If that has brought another notice, such as the next hint, the keyboard goes on there.
            if (isFromKeys(click))
                this.takeFocus();
        });
        this.root.append(icon(iconName), element("p", {}, text), ...(accept ? [accept] : []),
            iconButton("dismiss", tr("Dismiss"), () => { this.dismiss(); }));
    }

    /** Goes by itself. */
    flash(iconName: string, text: string): void {
        this.post(iconName, text);
        this.lifetime = window.setTimeout(() => { this.dismiss(); }, 2500);
    }

    /** Asks before something that cannot be undone. */
    confirm(iconName: string, text: string, offer: Offer): void {
        this.post(iconName, text, offer);
        this.takeFocus();
    }

    /** Tells whether there was one. */
    dismiss(): boolean {
        const wasShown = this.iconName !== "";
        // A click on its text, and in Safari on its buttons too, gives the focus to its parent.
        if (wasShown && (this.root.contains(document.activeElement) || this.root.parentElement === document.activeElement))
            this.giveFocusBack(this.focusBefore);
        clearTimeout(this.lifetime);
        this.iconName = "";
        this.root.replaceChildren();
        return wasShown;
    }

    /** Only if it is one of that icon. */
    retract(iconName: string): void {
        if (iconName === this.iconName)
            this.dismiss();
    }

    private takeFocus(): void {
        this.root.querySelector("button")?.focus();
    }
}
