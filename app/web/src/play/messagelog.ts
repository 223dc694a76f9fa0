import { element } from "../dom";
import type { LogEntry } from "../protocol";
import { tr } from "../texts";

const keptEntries = 1000;

/** Keeps what was said, and has a screen reader speak it. The newest turn stands out from those before. */
export class MessageLog {
    readonly root = element("div", { class: "log", role: "log", tabindex: "0" });

    retranslate(): void {
        this.root.setAttribute("aria-label", tr("Messages"));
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
        // What is longer than the log is read from its beginning.
        requestAnimationFrame(() => { this.root.scrollTop = added[0]?.offsetTop ?? 0; });
    }
}
