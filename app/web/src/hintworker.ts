// Looks for hints, which may take many seconds, while the page goes on.

import { type Bytes, Runtime, type StoryPackage } from "./runtime";

export interface HintQuestion { story: StoryPackage; game: Bytes }

let ready: Promise<Runtime> | undefined;

async function open({ code, fileTable, story, texts }: StoryPackage): Promise<Runtime> {
    const runtime = await Runtime.start(code);
    runtime.call("openFiles", {}, fileTable);
    runtime.call("openStory", { texts }, story);
    return runtime;
}

onmessage = ({ data }: MessageEvent<HintQuestion>) => {
    ready ??= open(data.story);
    ready.then((runtime) => { postMessage(runtime.call("advise", {}, data.game)); }).catch(reportError);
};
