// The two forms of a screen other than the game's.

import { element } from "../dom";
import { paintScene, picturesIn } from "../media/painting";
import { blankCanvas } from "../media/picture";
import type { Story } from "../story";

/** The story's `pictureName` or, if there is no such picture, the scene. */
export async function backdrop(story: Story, pictureName = "", patienceMilliseconds = 300): Promise<HTMLCanvasElement> {
    const { pictures, runtime, library } = story;
    const file = library.find(pictureName).picture;
    const scene = file ? undefined : runtime.call("currentScene", {});
    const needed = scene ? picturesIn(scene) : [pictureName];
    pictures.pin(needed);
    // The menu must open even while a picture of the scene does not arrive.
    const patience = new Promise((resolve) => scene && setTimeout(resolve, patienceMilliseconds));
    await Promise.race([pictures.load(needed), patience]);

    const { width, height } = scene?.size ?? file ?? { width: 1, height: 1 };
    const scale = Math.min(2048, Math.max(innerWidth, innerHeight) * devicePixelRatio) / Math.max(width, height);
    const context = blankCanvas(width * scale, height * scale);
    if (scene) {
        paintScene(context, scene, pictures);
    } else {
        context.fillStyle = file?.ground ?? "#2b2f3a";
        context.scale(scale, scale);
        context.fillRect(0, 0, width, height);
        // A picture that comes to rest is shown at rest.
        const { cells = [0], loopStart = 0 } = file?.motion ?? {};
        const frame = loopStart === cells.length - 1 ? loopStart : 0;
        await pictures.get(pictureName)?.prepare(frame);
        pictures.get(pictureName)?.draw(context, frame);
    }
    context.canvas.setAttribute("aria-hidden", "true");
    return context.canvas;
}

/** Whether the right of a picture has less detail than its left, so that words hide less there. */
function isCalmerAtTheRight(picture: HTMLCanvasElement): boolean {
    const side = 40;
    const miniature = blankCanvas(side, side);
    miniature.imageSmoothingQuality = "high";
    miniature.drawImage(picture, 0, 0, side, side);
    const detailFrom = (left: number): number => {
        const { data } = miniature.getImageData(left, 0, side * 2 / 5, side);
        return data.reduce((sum, value, at) => sum + Math.abs(value - (data[at - 4] ?? value)), 0);
    };
    return detailFrom(side * 3 / 5) < detailFrom(0);
}

/** A picture, with a heading and a column of buttons beside it. Over a scene, they are always at the left. */
export function poster(picture: HTMLCanvasElement, isScene: boolean, heading: string, ...content: Node[]): HTMLElement {
    const side = !isScene && isCalmerAtTheRight(picture) ? "right" : "";
    return element("section", { class: `page poster ${side}`, "aria-label": heading },
        picture, element("div", { class: "column" }, element("h1", {}, heading), ...content));
}

export function sheet(heading: string, ...content: Node[]): HTMLElement {
    return element("section", { class: "page sheet", "aria-label": heading },
        element("div", { class: "column" }, element("h1", {}, heading), ...content));
}
