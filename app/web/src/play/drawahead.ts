import { untilIdle, untilPainted } from "../idle";
import type { Foresight } from "../protocol";
import { RuntimeWorker } from "../runtimeworker";
import type { Story } from "../story";
import type { Stage } from "./stage";

/** Decodes and scales what may be shown next. It works in short tasks, so that it never holds up a click for long. */
export class DrawAhead {
    private readonly rehearsal = new RuntimeWorker("rehearse");
    private answer: Promise<Foresight | undefined> | undefined;
    private round = 0;

    constructor(private readonly story: Story) {}

    /** For the runtime's latest request. It ends the work for any earlier one. */
    async start(stage: Stage): Promise<void> {
        const round = ++this.round;
        const isWanted = (): boolean => round === this.round;
        await untilPainted();
        // To wait for the worker takes less time than to replace it.
        await this.answer;
        if (!isWanted())
            return;

        const { runtime, pictures } = this.story;
        const cues = runtime.call("foresee", {});
        const answer = this.answer = this.rehearsal.ask(this.story.package, runtime.bytes);
        await pictures.loadAhead(cues.pictures, isWanted);
        const commands = await answer ?? { pictures: [], scenes: [] };
        await pictures.loadAhead([...cues.pictures, ...commands.pictures], isWanted);
        await untilIdle();
        for (const scene of [...cues.scenes, ...commands.scenes]) {
            for (const sprite of [scene.background, ...scene.sprites]) {
                if (isWanted() && stage.prepare(sprite, scene))
                    await untilIdle();
            }
        }
    }
}
