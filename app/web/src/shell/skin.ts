import { cssColour } from "../dom";
import { cssFont } from "../media/fonts";
import { blankCanvas } from "../media/picture";
import type { Pictures } from "../media/pictures";
import type { Theme } from "../protocol";

function lightness(colour: string): number {
    const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    return (Math.max(...channels) + Math.min(...channels)) / 510;
}

/** Sets the properties from which page.css mixes all other colours. */
export function applySkin(theme: Theme, textScale: number): void {
    const opaque = (written: string): string => cssColour(written).slice(0, 7);
    const { style, classList } = document.documentElement;
    classList.toggle("light", lightness(opaque(theme.panelColour)) > 0.55);
    classList.toggle("pixel-art", theme.pixelArt);
    style.setProperty("--panel", opaque(theme.panelColour));
    style.setProperty("--text", opaque(theme.textColour));
    style.setProperty("--accent", opaque(theme.accentColour));
    style.setProperty("--font", theme.font && `${cssFont(theme.font)}, sans-serif`);
    style.setProperty("--story-font", theme.font && `${cssFont(theme.font)}, serif`);
    style.fontSize = `${100 * textScale}%`;
}

/** Hands the theme's nine-slice pictures and cursors to styles/theme.css. */
export async function applyThemePictures({ skins, cursors, pixelArt }: Theme, pictures: Pictures): Promise<void> {
    await pictures.load([...skins, ...cursors].map((it) => it.picture));
    const magnified = (name: string, factor: number): string | undefined => {
        const picture = pictures.get(name);
        if (!picture)
            return undefined;
        const context = blankCanvas(picture.file.width * factor, picture.file.height * factor);
        context.imageSmoothingEnabled = !pixelArt;
        context.scale(factor, factor);
        picture.draw(context);
        return `url("${context.canvas.toDataURL()}")`;
    };

    const { style, classList } = document.documentElement;
    for (const [index, { picture, border, scale }] of skins.entries()) {
        const part = ["panel", "slot", "button", "bubble"][index] ?? "";
        const factor = scale * Math.ceil(devicePixelRatio);
        const image = magnified(picture, factor);
        classList.toggle(`${part}-skin`, !!image);
        style.setProperty(`--${part}-skin`, image ? `${image} ${border * factor} fill / ${border * scale}px` : null);
        style.setProperty(`--${part}-border`, image ? `${border * scale}px` : null);
    }
    // One that the theme lacks is the one before it, since the system's would not match.
    let cursor: string | null = null;
    for (const [index, { picture, hotspot, scale }] of cursors.entries()) {
        const image = magnified(picture, scale);
        cursor = image ? `${image} ${Math.round(hotspot.x * scale)} ${Math.round(hotspot.y * scale)}, auto` : cursor;
        style.setProperty(`--${["arrow", "hand", "exit"][index] ?? ""}`, cursor);
    }
}
