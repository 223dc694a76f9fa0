import { Database } from "./database";

/** A save, and what a list shows of it. */
export interface Stored {
    /** "auto/" or "slot/", and a random number. */
    key: string;
    /** Empty for an autosave and for the quick save. */
    name: string;
    place: string;
    time: number;
    /** How many led to it since the game was new, and how many of those no other save holds. */
    commands: number;
    ownCommands: number;
    ended: boolean;
    /** A JPEG in Base64, or empty. */
    thumbnail: string;
    /** The save's JSON. */
    text: string;
}

/** One story's saves in the browser's storage. What that refuses is kept for as long as the page is open. */
export class Shelf {
    private readonly database: Database;
    private readonly unstored = new Map<string, Stored>();

    constructor(name: string) {
        this.database = new Database(`latchkey ${name}`, "saves");
    }

    /** The newest first. */
    async list(): Promise<Stored[]> {
        const stored = await this.database.all<Stored>();
        return [...stored.filter((it) => !this.unstored.has(it.key)), ...this.unstored.values()].sort((a, b) => b.time - a.time);
    }

    /** Tells whether the browser has stored it. */
    async put(save: Stored): Promise<boolean> {
        this.unstored.set(save.key, save);
        const isStored = await this.database.put([save]);
        if (isStored && this.unstored.get(save.key) === save)
            this.unstored.delete(save.key);
        return isStored;
    }

    /** Leaves it if another tab has written to it since it was listed. */
    async remove({ key, time }: Stored): Promise<void> {
        this.unstored.delete(key);
        await this.database.transact("readwrite", (store) => {
            const reading = store.get(key) as IDBRequest<Stored | undefined>;
            reading.onsuccess = () => reading.result && reading.result.time <= time && store.delete(key);
        }).catch(() => undefined);
    }
}
