import type { Catalogue } from "./manifest";
import type { About, Advice, Foresight, Frame, FrameUpdate, Input, MemoryEntry, Scene, StoryKey } from "./protocol";

interface Exports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    prepare(size: number): number;
    call(jsonSize: number): number;
}

/** The arguments and the answer of each call of app/web/bridge/session.h. */
export interface Calls {
    openFiles: [object, boolean];
    openStory: [{ texts: Catalogue }, About | null];
    setReading: [{ speed: number; waitsForClick: boolean }, null];
    /** For the first game that is begun or loaded. */
    recall: [{ entries: MemoryEntry[] }, null];
    locate: [{ name: string }, number | null];
    currentScene: [object, Scene];
    currentKeys: [object, StoryKey[]];
    ownsSave: [object, boolean];
    advise: [object, Advice];
    rehearse: [object, Foresight];
    begin: [{ seed: number }, Frame];
    load: [{ seed: number }, { error: string } | { frame: Frame; notes: string[] }];
    update: [{ seconds: number; input?: Input; undo?: number }, FrameUpdate];
    /** Answers with the name of the location, and the save as bytes. */
    save: [{ isAutosave: boolean }, string];
    /** The bytes of its answer are the state that `rehearse` takes. */
    foresee: [object, Foresight];
    packHintGame: [object, null];
}

export type Bytes = Uint8Array<ArrayBuffer>;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The engine, as a WebAssembly module. */
export class Runtime {
    /** Those that came with the last answer. */
    bytes: Bytes = new Uint8Array();

    private constructor(private readonly module: Exports) {
        module._initialize();
    }

    static async start(code: Bytes): Promise<Runtime> {
        const unsupported = (): number => 52;
        // Of WASI it needs only a clock. The C library also links the calls that would print a fatal error.
        const { instance } = await WebAssembly.instantiate(code, {
            wasi_snapshot_preview1: {
                clock_time_get(_clock: number, _precision: bigint, result: number): number {
                    const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
                    new DataView(module.memory.buffer).setBigUint64(result >>> 0, nanoseconds, true);
                    return 0;
                },
                fd_close: unsupported,
                fd_seek: unsupported,
                fd_write: unsupported,
            },
        });
        const module = instance.exports as unknown as Exports;
        return new Runtime(module);
    }

    call<Name extends keyof Calls>(call: Name, parameters: Calls[Name][0], bytes?: Bytes): Calls[Name][1] {
        const json = encoder.encode(JSON.stringify({ call, ...parameters }));
        const address = this.module.prepare(json.length + (bytes?.length ?? 0)) >>> 0;
        // A call may grow the memory, which voids each view of it.
        const memory = (): ArrayBuffer => this.module.memory.buffer;
        new Uint8Array(memory()).set(json, address);
        new Uint8Array(memory()).set(bytes ?? [], address + json.length);

        const answer = this.module.call(json.length) >>> 0;
        const [start = 0, jsonSize = 0, size = 0] = new Uint32Array(memory(), answer, 3);
        this.bytes = new Uint8Array(memory(), start + jsonSize, size - jsonSize).slice();
        return JSON.parse(decoder.decode(new Uint8Array(memory(), start, jsonSize))) as Calls[Name][1];
    }
}

/** All that a runtime needs to know a story. */
export interface StoryPackage { code: Bytes; fileTable: Bytes; story: Bytes; texts: Catalogue }
