import { embeddedText } from "./dom";
import type { Question } from "./hintworker";
import type { Bytes, Calls, StoryPackage } from "./runtime";

/** A second runtime on a thread of its own. It is kept between questions, since it may remember what it has found. */
export class RuntimeWorker<Name extends Question["call"]> {
    // From a blob, since a page on the local disk may not load a script file as a worker.
    private readonly script = URL.createObjectURL(new Blob([embeddedText("hintworker") ?? ""], { type: "text/javascript" }));
    private worker: Worker | undefined;
    private story: StoryPackage | undefined;
    private isBusy = false;

    constructor(private readonly call: Name) {}

    /** Gives nothing if the worker fails. A question that is still open is dropped, and never answered. */
    ask(story: StoryPackage, game: Bytes): Promise<Calls[Name][1] | undefined> {
        if (this.isBusy || story !== this.story)
            this.dismiss();
        const question: Question = { call: this.call, game, story: this.worker ? undefined : story };
        const worker = this.worker ??= new Worker(this.script);
        this.story = story;
        this.isBusy = true;
        return new Promise((resolve) => {
            worker.onmessage = ({ data }: MessageEvent<Calls[Name][1]>) => {
                this.isBusy = false;
                resolve(data);
            };
            worker.onerror = () => {
                this.dismiss();
                resolve(undefined);
            };
            worker.postMessage(question);
        });
    }

    stop(): void {
        if (this.isBusy)
            this.dismiss();
    }

    private dismiss(): void {
        this.worker?.terminate();
        this.worker = undefined;
        this.isBusy = false;
    }
}
