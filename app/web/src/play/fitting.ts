// How the scene and the drawer share a screen.

import { fitScale } from "../media/painting";
import type { Scene, Size } from "../protocol";

/** Where the drawer of a phone stays open, clear of the scene. styles/docked.css lays it out. */
export type Dock = "Below" | "Beside";

/** What styles/docked.css gives the drawer. Below the scene, that includes room for speech. */
const dockSize = { width: 144, height: 260 };
const phoneSide = 500;

/**
 * Pixel art is magnified by a whole number of the screen's pixels, which need not be one of the page's.
 * A dense screen hides uneven pixels, so there it fills the room if it would otherwise be much smaller.
 */
export function scaleToFit({ size, isPixelArt }: Scene, { width, height }: Size): number {
    const pixels = { width: width * devicePixelRatio, height: height * devicePixelRatio };
    const [even, filling] = [fitScale(size, pixels, isPixelArt), fitScale(size, pixels, false)];
    return (devicePixelRatio >= 2 && even < 0.9 * filling ? filling : even) / devicePixelRatio;
}

/** There is one only where it costs the scene little or nothing. */
export function dockFor(scene: Size, screen: Size): Dock | undefined {
    const keeps = (room: Size): number => fitScale(scene, room, false) / fitScale(scene, screen, false);
    if (Math.min(screen.width, screen.height) > phoneSide)
        return undefined;
    if (screen.width < screen.height)
        return keeps({ ...screen, height: screen.height - dockSize.height }) >= 1 ? "Below" : undefined;
    return keeps({ ...screen, width: screen.width - dockSize.width }) >= 0.85 ? "Beside" : undefined;
}
