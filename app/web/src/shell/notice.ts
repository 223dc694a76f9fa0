import { button, element, icon, iconButton } from "../dom";
import { tr } from "../texts";

export interface Offer { label: string; accept: () => void }

/** A word from the program that floats over the page: a fault, a hint, an offer. */
export class Notice {
    readonly root = element("div", { class: "card notice", role: "status" });

    private iconName = "";
    private lifetime = 0;

    /** Stays until it is dismissed or replaced. */
    post(iconName: string, text: string, offer?: Offer): void {
        this.dismiss();
        this.iconName = iconName;
        const accept = offer && button("", offer.label, () => {
            this.dismiss();
            offer.accept();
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
        this.root.querySelector("button")?.focus();
    }

    /** Tells whether there was one. */
    dismiss(): boolean {
        const wasShown = this.iconName !== "";
        if (this.root.contains(document.activeElement))
            this.root.parentElement?.focus();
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
}
