// The forms of a screen other than the game's.

import { element } from "../dom";
import { paintScene, picturesIn } from "../media/painting";
import { blankCanvas } from "../media/picture";
import type { Point } from "../protocol";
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
    const longest = Math.min(2048, Math.max(innerWidth, innerHeight) * devicePixelRatio);
    const scale = story.about.theme.pixelArt ? 1 : longest / Math.max(width, height);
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

/** The scene, with a heading and a column of buttons over its left. */
export function poster(scene: HTMLCanvasElement, heading: string, ...content: Node[]): HTMLElement {
    return element("section", { class: "page poster", "aria-label": heading },
        scene, element("div", { class: "column" }, element("h1", {}, heading), ...content));
}

/** An author's picture, whole and as painted. The column stands beside it, or else at `corner`, which is in fractions of it. */
export function painting(picture: HTMLCanvasElement, corner: Point | null, heading: string, ...content: Node[]): HTMLElement {
    const frame = element("div", { class: "frame" }, picture);
    const column = element("div", { class: corner ? "column card" : "column" }, element("h1", corner ? { class: "unseen" } : {}, heading), ...content);
    const easel = element("div", { class: "easel" }, frame);
    const page = element("section", { class: `page poster ${corner ? "placed" : "whole"}`, "aria-label": heading }, easel);
    (corner ? easel : page).append(corner ? element("div", { class: "spot" }, column) : column);
    const properties = { ratio: picture.width / picture.height, unit: `${picture.width / devicePixelRatio}px`, x: corner?.x, y: corner?.y };
    for (const [name, value] of Object.entries(properties))
        page.style.setProperty(`--${name}`, String(value ?? 0));
    return page;
}

export function sheet(heading: string, ...content: Node[]): HTMLElement {
    return element("section", { class: "page sheet", "aria-label": heading },
        element("div", { class: "column" }, element("h1", {}, heading), ...content));
}
