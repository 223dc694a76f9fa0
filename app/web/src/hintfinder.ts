import { embeddedText } from "./dom";
import type { HintQuestion } from "./hintworker";
import type { Advice } from "./protocol";
import { tr } from "./texts";

/** Asks the worker. That is kept between questions, since it answers at once while the player follows its way. */
export class HintFinder {
    // From a blob, since a page on the local disk may not load a script file as a worker.
    private readonly script = URL.createObjectURL(new Blob([embeddedText("hintworker") ?? ""], { type: "text/javascript" }));
    private worker: Worker | undefined;
    private story: HintQuestion["story"] | undefined;
    private isSearching = false;

    find(question: HintQuestion, answer: (advice: Advice) => void): void {
        if (this.isSearching || question.story !== this.story)
            this.dismiss();
        this.story = question.story;
        this.isSearching = true;
        this.worker ??= new Worker(this.script);
        this.worker.onmessage = ({ data }: MessageEvent<Advice>) => {
            this.isSearching = false;
            answer(data);
        };
        this.worker.onerror = () => {
            this.dismiss();
            answer({ steps: [tr("No hint was found.")], undoSteps: 0 });
        };
        this.worker.postMessage(question);
    }

    stop(): void {
        if (this.isSearching)
            this.dismiss();
    }

    private dismiss(): void {
        this.worker?.terminate();
        this.worker = undefined;
        this.isSearching = false;
    }
}
