import type { MediaEntry } from "../manifest";
import type { Runtime } from "../runtime";

/** Finds a picture or a sound by its name as the story has it. */
export class Library {
    private readonly found = new Map<string, MediaEntry>();

    constructor(private media: MediaEntry[], private readonly runtime: Runtime) {}

    /** For another language. */
    use(media: MediaEntry[]): void {
        this.media = media;
        this.found.clear();
    }

    find(name: string): MediaEntry {
        const entry = this.found.get(name) ?? this.media[this.runtime.call("locate", { name }) ?? -1] ?? {};
        this.found.set(name, entry);
        return entry;
    }

    /** The first frames of pictures come first, since play waits only for those. */
    allFiles(): string[] {
        const { media } = this;
        return [
            ...media.map(({ picture }) => picture?.image),
            ...media.map(({ sound }) => sound?.file),
            ...media.flatMap(({ picture }) => picture?.sheets),
        ].filter((path) => path !== undefined);
    }
}
