import { cssColour, cssFont } from "../dom";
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
    style.setProperty("--panel", opaque(theme.panelColour));
    style.setProperty("--text", opaque(theme.textColour));
    style.setProperty("--accent", opaque(theme.accentColour));
    style.setProperty("--font", theme.font && `${cssFont(theme.font)}, sans-serif`);
    style.setProperty("--story-font", theme.font && `${cssFont(theme.font)}, serif`);
    style.fontSize = `${100 * textScale}%`;
}
