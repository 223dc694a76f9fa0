/** Records in the browser's storage, by their `key`. Each call fails where the browser refuses to store anything. */
export class Database {
    private readonly opened: Promise<IDBDatabase>;

    constructor(name: string, private readonly storeName: string) {
        this.opened = new Promise((resolve, reject) => {
            const opening = indexedDB.open(name, 1);
            opening.onupgradeneeded = () => opening.result.createObjectStore(storeName, { keyPath: "key" });
            opening.onsuccess = () => { resolve(opening.result); };
            opening.onerror = () => { reject(opening.error ?? new Error()); };
        });
    }

    /** Gives what `act` has given, once all that it has asked for is done. */
    async transact<T>(mode: IDBTransactionMode, act: (store: IDBObjectStore) => T): Promise<T> {
        const transaction = (await this.opened).transaction(this.storeName, mode);
        const given = act(transaction.objectStore(this.storeName));
        return new Promise((resolve, reject) => {
            transaction.oncomplete = () => { resolve(given); };
            transaction.onabort = () => { reject(transaction.error ?? new Error()); };
        });
    }

    /** None if they cannot be read. */
    all<Row>(): Promise<Row[]> {
        return this.transact("readonly", (store) => store.getAll() as IDBRequest<Row[]>).then(({ result }) => result, () => []);
    }

    /** All or none. Tells whether the browser has stored them. */
    put(rows: { key: string }[]): Promise<boolean> {
        return this.transact("readwrite", (store) => rows.map((row) => store.put(row))).then(() => true, () => false);
    }
}
