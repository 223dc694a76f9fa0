import { type Point, type Rect, type Sprite, SpriteKind } from "../protocol";
import { paintSprite } from "./painting";
import type { Pictures } from "./pictures";

/** Safari refuses a canvas with more pixels, and other browsers one with a longer side. */
const largest = { pixels: 16_000_000, side: 16_384 };

/** How one sprite looks at one scale. */
export interface Raster {
    key: string;
    /** What it covers, in the sprite's own coordinates. */
    area: Rect;
    /** Pixels for each unit of those. A mirrored sprite's is negative. */
    scale: Point;
    width: number;
    height: number;
}

function isOpaque({ kind }: Sprite): boolean {
    return kind === SpriteKind.Backdrop || kind === SpriteKind.Still;
}

/**
 * Keeps sprites as bitmaps at the size at which the screen shows them. Without a graphics card, copying one takes
 * a fraction of the time of scaling its picture.
 */
export class SpriteCache {
    /** The least recently used first. */
    private readonly entries = new Map<string, { bitmap: ImageBitmap; frame: number }>();
    private pixels = 0;
    private mostPixels = 0;
    private frame = 0;

    constructor(private readonly pictures: Pictures) {}

    /** What is drawn from now on is kept at least until the next call. */
    beginFrame(screenPixels: number): void {
        ++this.frame;
        // Enough for a room with four layers, each several screens wide.
        this.mostPixels = Math.min(20 * screenPixels, 64_000_000);
    }

    /** Nothing for a label, or a sprite that is turned or resizes, or whose picture is missing or moves by itself. */
    rasterOf(sprite: Sprite, zoom: Point): Raster | undefined {
        const { kind, picture, bounds, toStage: { a, b, c, d } } = sprite;
        const file = this.pictures.get(picture)?.file;
        if (!file || kind === SpriteKind.Label || file.motion || sprite.resizes || b !== 0 || c !== 0)
            return undefined;
        const area = kind === SpriteKind.Figure ? file.area : bounds;
        const scale = { x: a * zoom.x, y: d * zoom.y };
        // Rounded up, so that no gap opens between neighbours.
        const width = Math.ceil(Math.abs(area.width * scale.x) - 1e-6);
        const height = Math.ceil(Math.abs(area.height * scale.y) - 1e-6);
        if (!(Math.min(width, height) > 0) || Math.max(width, height) > largest.side || width * height > largest.pixels)
            return undefined;
        const key = `${kind} ${Math.sign(a) * width} ${Math.sign(d) * height} ${area.width} ${area.height} ${picture}`;
        return { key, area, scale, width, height };
    }

    find({ key }: Raster): ImageBitmap | undefined {
        const entry = this.entries.get(key);
        if (entry) {
            entry.frame = this.frame;
            this.entries.delete(key);
            this.entries.set(key, entry);
        }
        return entry?.bitmap;
    }

    /** Nothing if it does not fit beside those of this frame. */
    add(sprite: Sprite, { key, area, scale, width, height }: Raster): ImageBitmap | undefined {
        const context = this.makeRoom(width * height) && new OffscreenCanvas(width, height).getContext("2d", { alpha: !isOpaque(sprite) });
        if (!context)
            return undefined;
        const a = Math.sign(scale.x) * width / area.width;
        const d = Math.sign(scale.y) * height / area.height;
        const toStage = { a, b: 0, c: 0, d, e: (a < 0 ? width : 0) - a * area.x, f: (d < 0 ? height : 0) - d * area.y };
        paintSprite(context, { ...sprite, toStage, opacity: 1 }, this.pictures);
        const bitmap = context.canvas.transferToImageBitmap();
        this.entries.set(key, { bitmap, frame: this.frame });
        this.pixels += width * height;
        return bitmap;
    }

    clear(): void {
        for (const { bitmap } of this.entries.values())
            bitmap.close();
        this.entries.clear();
        this.pixels = 0;
    }

    private makeRoom(pixels: number): boolean {
        for (const [key, { bitmap, frame }] of this.entries) {
            if (this.pixels + pixels <= this.mostPixels || frame === this.frame)
                break;
            this.pixels -= bitmap.width * bitmap.height;
            bitmap.close();
            this.entries.delete(key);
        }
        return this.pixels + pixels <= this.mostPixels;
    }
}
