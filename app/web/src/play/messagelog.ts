import { element } from "../dom";
import type { LogEntry } from "../protocol";
import { tr } from "../texts";

const keptEntries = 1000;

/** Keeps what was said, and has a screen reader speak it. The newest turn stands out from those before. */
export class MessageLog {
    readonly root = element("div", { class: "log", role: "log", tabindex: "0" });

    /** The first of the lines that were added last. What is longer than the log is read from its beginning. */
    private newest: HTMLElement | undefined;
    /** The line at the top, while the player has scrolled back. */
    private scrolledTo: HTMLElement | undefined;
    private known = { scrollTop: 0, clientWidth: 0, clientHeight: 0 };

    constructor() {
        new ResizeObserver(() => { this.restoreScroll(); }).observe(this.root);
        this.root.addEventListener("scroll", () => { this.followScroll(); });
    }

    /** Is called as the log moves to new panels, which resets its scroll position. */
    retranslate(): void {
        this.root.setAttribute("aria-label", tr("Messages"));
        requestAnimationFrame(() => { this.restoreScroll(); });
    }

    add(entries: LogEntry[], clears: boolean): void {
        if (clears)
            this.root.replaceChildren();
        const added = entries.map(({ lead, text, isNote, beginsTurn }) => {
            for (const earlier of beginsTurn ? this.root.querySelectorAll(".new") : [])
                earlier.classList.remove("new");
            const line = element("p", { class: isNote ? "new note" : "new" }, ...(lead ? [element("b", {}, lead), " "] : []), text);
            this.root.append(line);
            return line;
        });
        while (this.root.childElementCount > keptEntries)
            this.root.firstElementChild?.remove();
        requestAnimationFrame(() => {
            this.newest = added[0];
            this.scrolledTo = undefined;
            this.restoreScroll();
        });
    }

    private restoreScroll(): void {
        this.root.scrollTop = (this.scrolledTo ?? this.newest)?.offsetTop ?? 0;
        const { scrollTop, clientWidth, clientHeight } = this.root;
        this.known = { scrollTop, clientWidth, clientHeight };
    }

    private followScroll(): void {
        const { scrollTop, scrollHeight, clientWidth, clientHeight } = this.root;
        // restoreScroll() and a change of size scroll the log too.
        if (scrollTop === this.known.scrollTop || clientWidth !== this.known.clientWidth || clientHeight !== this.known.clientHeight)
            return;
        this.known.scrollTop = scrollTop;
        const isBack = scrollTop < Math.min(this.newest?.offsetTop ?? 0, scrollHeight - clientHeight) - 1;
        this.scrolledTo = isBack ? [...this.root.querySelectorAll("p")].findLast((line) => line.offsetTop <= scrollTop) : undefined;
    }
}
