import { embeddedText } from "../dom";
import type { Bytes } from "../runtime";

/** A file whose bytes stop coming for so long is asked for again. */
const stallMilliseconds = 20_000;

async function fetchWhole(path: string): Promise<Blob> {
    const abort = new AbortController();
    let watchdog = 0;
    const feed = (): void => {
        clearTimeout(watchdog);
        watchdog = window.setTimeout(() => { abort.abort(); }, stallMilliseconds);
    };
    try {
        feed();
        const response = await fetch(path, { signal: abort.signal });
        if (!response.ok || !response.body)
            throw new Error(String(response.status));
        const watched = new TransformStream<Bytes, Bytes>({
            transform(chunk, output) {
                feed();
                output.enqueue(chunk);
            },
        });
        return await new Response(response.body.pipeThrough(watched), response).blob();
    } finally {
        clearTimeout(watchdog);
    }
}

/** The export's files, from the server or from within the page. Each is tried until it arrives. */
export class Downloads {
    /** Is told whether any file has failed and is being tried again. */
    onTrouble: (isFailing: boolean) => void = () => undefined;

    private readonly files = new Map<string, Promise<Blob>>();
    private readonly failing = new Set<string>();

    get(path: string): Promise<Blob> {
        const file = this.files.get(path) ?? this.download(path);
        this.files.set(path, file);
        return file;
    }

    async getInflated(path: string): Promise<Bytes> {
        const stream = (await this.get(path)).stream().pipeThrough(new DecompressionStream("deflate"));
        return new Uint8Array(await new Response(stream).arrayBuffer());
    }

    /** Two at a time, which leaves most of the line to any file that is needed now. One that fails holds up no other. */
    async prefetch(paths: string[]): Promise<void> {
        const waiting = paths.filter((path) => !document.getElementById(path)).values();
        const work = async (): Promise<void> => {
            for (const path of waiting) {
                const file = this.files.has(path) ? undefined : await fetchWhole(path).catch(() => undefined);
                if (file && !this.files.has(path))
                    this.files.set(path, Promise.resolve(file));
            }
        };
        await Promise.all([work(), work()]);
    }

    private async download(path: string): Promise<Blob> {
        const embedded = embeddedText(path);
        const type = path.endsWith(".mp3") ? "audio/mpeg" : "application/octet-stream";
        const address = embedded === undefined ? path : `data:${type};base64,${embedded}`;
        for (let pause = 500; ; pause = Math.min(2 * pause, 8000)) {
            const file = await fetchWhole(address).catch(() => undefined);
            if (file ? this.failing.delete(path) : this.failing.add(path))
                this.onTrouble(this.failing.size > 0);
            if (file)
                return file;
            await new Promise((resolve) => setTimeout(resolve, pause));
        }
    }
}
