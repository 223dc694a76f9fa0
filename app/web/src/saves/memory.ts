import type { MemoryEntry } from "../protocol";
import type { Notice } from "../shell/notice";
import type { Story } from "../story";
import { tr } from "../texts";
import { Database } from "./database";

/** What a story remembers between games. Each entry is a record of its own, so that one tab keeps those of another. */
export class Memory {
    // Not a second store beside the saves: to add that, every tab with an earlier export would have to be closed.
    private readonly database: Database;
    /** What the browser has refused is tried again with the next entries. */
    private readonly unstored = new Map<string, MemoryEntry>();
    private hasWarned = false;

    constructor(private readonly story: Story, private readonly notice: Notice) {
        this.database = new Database(`latchkey memory ${story.manifest.shelf}`, "entries");
    }

    /** Hands the stored entries to the runtime, for the first game that it begins or loads. */
    async recall(): Promise<void> {
        this.story.runtime.call("recall", { entries: await this.database.all<MemoryEntry>() });
    }

    async store(entries: MemoryEntry[]): Promise<void> {
        for (const entry of entries)
            this.unstored.set(entry.key, entry);
        const written = [...this.unstored.values()];
        if (await this.database.put(written)) {
            for (const entry of written.filter((it) => this.unstored.get(it.key) === it))
                this.unstored.delete(entry.key);
        } else if (!this.hasWarned) {
            this.hasWarned = true;
            this.notice.post("warning", tr("This browser does not let the story remember anything after the page is closed."));
        }
    }
}
