import { embeddedText } from "../dom";
import { retry } from "../retry";
import type { Bytes } from "../runtime";
import { isFallbackPage } from "./fallbackpage";

/** A file whose bytes stop coming for so long is asked for again. */
const stallMilliseconds = 20_000;

async function fetchWhole(path: string, cache: RequestCache): Promise<Blob> {
    const abort = new AbortController();
    let watchdog = 0;
    const feed = (): void => {
        clearTimeout(watchdog);
        watchdog = window.setTimeout(() => { abort.abort(); }, stallMilliseconds);
    };
    try {
        feed();
        const response = await fetch(path, { cache, signal: abort.signal });
        if (!response.ok || !response.body)
            throw new Error(String(response.status));
        const watched = new TransformStream<Bytes, Bytes>({
            transform(chunk, output) {
                feed();
                output.enqueue(chunk);
            },
        });
        const file = await new Response(response.body.pipeThrough(watched), response).blob();
        if (await isFallbackPage(file))
            throw new Error(path);
        return file;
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
    /** The HTTP cache may hold a wrong answer for these. */
    private readonly failedOnce = new Set<string>();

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
                const file = this.files.has(path) ? undefined : await this.tryOnce(path);
                if (file && !this.files.has(path))
                    this.files.set(path, Promise.resolve(file));
            }
        };
        await Promise.all([work(), work()]);
    }

    private tryOnce(address: string): Promise<Blob | undefined> {
        return fetchWhole(address, this.failedOnce.has(address) ? "reload" : "default").catch(() => {
            this.failedOnce.add(address);
            return undefined;
        });
    }

    private download(path: string): Promise<Blob> {
        const embedded = embeddedText(path);
        const type = path.endsWith(".mp3") ? "audio/mpeg" : "application/octet-stream";
        const address = embedded === undefined ? path : `data:${type};base64,${embedded}`;
        return retry(8000, async () => {
            const file = await this.tryOnce(address);
            if (file ? this.failing.delete(path) : this.failing.add(path))
                this.onTrouble(this.failing.size > 0);
            return file;
        });
    }
}
