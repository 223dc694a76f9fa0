import type { Volumes } from "../media/soundtrack";

/** What the player has chosen. All games of one site share it. */
export interface Settings extends Volumes {
    textScale: number;
    textSpeed: number;
    waitsForClick: boolean;
    /** Empty for the browser's. */
    language: string;
}

const key = "latchkey settings";

// A browser may refuse all storage, as in another site's frame. Settings then last until the page is closed.

export function loadSettings(): Settings {
    const usual = {
        textScale: 1, textSpeed: 1, waitsForClick: false, language: "",
        volume: 0.9, musicVolume: 1, effectsVolume: 1, voiceVolume: 1,
    };
    try {
        return { ...usual, ...JSON.parse(localStorage.getItem(key) ?? "{}") as Partial<Settings> };
    } catch {
        return usual;
    }
}

export function storeSettings(settings: Settings): void {
    try {
        localStorage.setItem(key, JSON.stringify(settings));
    } catch {
        return;
    }
}
