// Looks for hints, or for what to draw ahead, while the page goes on.

import { type Bytes, Runtime, type StoryPackage } from "./runtime";

/** Only a worker's first question has the story. */
export interface Question { call: "advise" | "rehearse"; game: Bytes; story?: StoryPackage }

let ready: Promise<Runtime> | undefined;

async function open({ code, fileTable, story, texts }: StoryPackage): Promise<Runtime> {
    const runtime = await Runtime.start(code);
    runtime.call("openFiles", {}, fileTable);
    runtime.call("openStory", { texts }, story);
    return runtime;
}

onmessage = ({ data }: MessageEvent<Question>) => {
    if (data.story)
        ready = open(data.story);
    ready?.then((runtime) => { postMessage(runtime.call(data.call, {}, data.game)); }).catch(reportError);
};
