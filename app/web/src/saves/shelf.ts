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

const storeName = "saves";

function openDatabase(name: string): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
        const opening = indexedDB.open(name, 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore(storeName, { keyPath: "key" });
        opening.onsuccess = () => { resolve(opening.result); };
        opening.onerror = () => { reject(opening.error ?? new Error()); };
    });
}

/** One story's saves in the browser's storage. What that refuses is kept for as long as the page is open. */
export class Shelf {
    private readonly database: Promise<IDBDatabase>;
    private readonly unstored = new Map<string, Stored>();

    constructor(name: string) {
        this.database = openDatabase(`latchkey ${name}`);
    }

    /** The newest first. */
    async list(): Promise<Stored[]> {
        const stored = await this.transact("readonly", (store) => store.getAll() as IDBRequest<Stored[]>).catch(() => []);
        return [...stored.filter((it) => !this.unstored.has(it.key)), ...this.unstored.values()].sort((a, b) => b.time - a.time);
    }

    /** Tells whether the browser has stored it. */
    async put(save: Stored): Promise<boolean> {
        this.unstored.set(save.key, save);
        const isStored = await this.transact("readwrite", (store) => store.put(save)).then(() => true, () => false);
        if (isStored && this.unstored.get(save.key) === save)
            this.unstored.delete(save.key);
        return isStored;
    }

    /** Leaves it if another tab has written to it since it was listed. */
    async remove({ key, time }: Stored): Promise<void> {
        this.unstored.delete(key);
        await this.transact("readwrite", (store) => {
            const reading = store.get(key) as IDBRequest<Stored | undefined>;
            reading.onsuccess = () => reading.result && reading.result.time <= time && store.delete(key);
            return reading;
        }).catch(() => undefined);
    }

    private async transact<T>(mode: IDBTransactionMode, act: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
        const transaction = (await this.database).transaction(storeName, mode);
        const request = act(transaction.objectStore(storeName));
        return new Promise((resolve, reject) => {
            transaction.oncomplete = () => { resolve(request.result); };
            transaction.onabort = () => { reject(transaction.error ?? new Error()); };
        });
    }
}
