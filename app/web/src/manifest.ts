// What `latchkey export` writes into the page. Files are named by their paths from the page.

import type { Rect, Size } from "./protocol";

/** The part of a picture that moves, which its sheets hold once for each cell. */
export interface Motion {
    /** In the pixels of the picture's image. */
    patch: Rect;
    cellWidth: number;
    cellHeight: number;
    columns: number;
    cellsPerSheet: number;
    /** The cell of each frame. After the last frame comes `loopStart`. */
    cells: number[];
    loopStart: number;
}

export interface PictureFile extends Size {
    image: string;
    /** What the image covers, in the picture's own coordinates. */
    area: Rect;
    /** Tight around what the first frame draws. */
    icon: Rect;
    /** The colour of an SWF's stage. */
    ground: string | null;
    sheets: string[];
    motion?: Motion;
}

export interface SoundFile { file: string; seconds: number }
export interface MediaEntry { picture?: PictureFile; sound?: SoundFile }

/** The program's texts in one language, by their English sources. */
export type Catalogue = Partial<Record<string, string>>;

/** The pictures and sounds of one language. */
export interface Media {
    fileTable: string;
    /** In the order in which they are likely to be needed. */
    media: MediaEntry[];
}

export interface Manifest extends Media {
    title: string;
    language: string;
    /** Tells this story's saves from those of others on the same site. */
    shelf: string;
    runtime: string;
    story: string;
    translations: Partial<Record<string, string>>;
    texts: Partial<Record<string, Catalogue>>;
    /** By their names as the story has them. */
    fonts: Record<string, string>;
    /** Of the translations that have their own version of any. */
    translatedMedia: Partial<Record<string, Media>>;
}
