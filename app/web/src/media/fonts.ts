import type { Downloads } from "./downloads";

/** The families under which the story's font files are known to the page, by the files' names. */
const families = new Map<string, string>();

/** A font that the browser refuses leaves its text in the usual one. */
export async function loadFonts(paths: Record<string, string>, downloads: Downloads): Promise<void> {
    await Promise.all(Object.entries(paths).map(async ([name, path], index) => {
        const family = `story-font-${index}`;
        const face = new FontFace(family, await downloads.getInflated(path));
        families.set(name, family);
        document.fonts.add(face);
        await face.load().catch(() => undefined);
    }));
}

/** `name` is that of a font file of the story, or of a family. */
export function cssFont(name: string): string {
    return `"${CSS.escape(families.get(name) ?? name)}"`;
}
