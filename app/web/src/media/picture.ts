import type { Motion, PictureFile } from "../manifest";
import type { Rect } from "../protocol";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.round(width));
    canvas.height = Math.max(1, Math.round(height));
    const context = canvas.getContext("2d");
    if (!context)
        throw new Error("The browser has no memory left for a canvas.");
    return context;
}

function keepsPixels({ a, b, c, d, e, f }: DOMMatrix): boolean {
    return [a, b, c, d, e, f].every(Number.isInteger);
}

/** How many of a moving picture's sheets stay decoded, and the most pixels of one. */
const keptSheets = 4;
const sheetPixels = 2_000_000;

/** A decoded picture. The later frames of one that moves are decoded as it plays. */
export class Picture {
    private composed: CanvasRenderingContext2D | undefined;
    private composedCell = 0;
    private isBehind = false;
    /** The least recently used first. One that is on its way is undefined. */
    private readonly sheets = new Map<string, ImageBitmap | undefined>();
    private readonly parts = new Map<string, CanvasRenderingContext2D>();

    /** `onCatchUp` is called when a frame can be drawn for which an earlier one had to stand in. */
    constructor(readonly file: PictureFile, private readonly image: ImageBitmap,
        private readonly decode: (path: string) => Promise<ImageBitmap>, private readonly onCatchUp: () => void) {}

    /** The most that it holds. */
    get pixels(): number {
        const own = this.image.width * this.image.height;
        return this.file.motion ? 2 * own + Math.min(this.file.sheets.length, keptSheets) * sheetPixels : own;
    }

    /** In the picture's own coordinates. */
    draw(context: Context, frame = 0): void {
        const { area, motion } = this.file;
        const image = motion ? this.compose(motion, frame) : this.image;
        // A canvas always smooths the outline of what it draws, so pixel art is a pattern in a larger shape.
        const pattern = context.imageSmoothingEnabled || keepsPixels(context.getTransform()) ? null : context.createPattern(image, "no-repeat");
        if (!pattern) {
            context.drawImage(image, area.x, area.y, area.width, area.height);
            return;
        }
        pattern.setTransform({ a: area.width / this.image.width, d: area.height / this.image.height, e: area.x, f: area.y });
        context.fillStyle = pattern;
        context.fillRect(area.x - area.width, area.y - area.height, 3 * area.width, 3 * area.height);
    }

    /** Stretches the part at `source`, which is in the picture's own coordinates, over `target`. */
    drawPart(context: Context, source: Rect, target: Rect, frame = 0): void {
        const { area, motion } = this.file;
        // It is cut out first, since a canvas would smooth its neighbours into it.
        const key = JSON.stringify(source);
        let part = this.parts.get(key);
        if (!part || motion) {
            const [across, down] = [this.image.width / area.width, this.image.height / area.height];
            part ??= blankCanvas(source.width * across, source.height * down);
            part.globalCompositeOperation = "copy";
            part.drawImage(motion ? this.compose(motion, frame) : this.image,
                Math.round((area.x - source.x) * across), Math.round((area.y - source.y) * down));
            this.parts.set(key, part);
        }
        context.drawImage(part.canvas, target.x, target.y, target.width, target.height);
    }

    /** Until `frame` can be drawn. */
    async prepare(frame: number): Promise<void> {
        const { motion, sheets } = this.file;
        const path = motion && frame > 0 && sheets[Math.floor((motion.cells[frame] ?? 0) / motion.cellsPerSheet)];
        if (path && !this.sheets.get(path))
            this.sheets.set(path, await this.decode(path));
    }

    close(): void {
        this.image.close();
        for (const sheet of this.sheets.values())
            sheet?.close();
    }

    private compose(motion: Motion, frame: number): CanvasImageSource {
        const { cells, loopStart, patch, columns, cellsPerSheet, cellWidth, cellHeight } = motion;
        const cell = cells[frame < cells.length ? frame : loopStart + (frame - loopStart) % (cells.length - loopStart)] ?? 0;
        const position = Math.floor(cell / cellsPerSheet);
        const sheet = this.sheetAt(position);
        this.sheetAt((position + 1) % this.file.sheets.length);
        if (cell === 0)
            return this.image;

        this.isBehind = !sheet;
        if (!this.composed) {
            this.composed = blankCanvas(this.image.width, this.image.height);
            this.composed.drawImage(this.image, 0, 0);
        }
        if (sheet && cell !== this.composedCell) {
            this.composedCell = cell;
            const index = cell % cellsPerSheet;
            this.composed.clearRect(patch.x, patch.y, patch.width, patch.height);
            this.composed.drawImage(sheet, index % columns * cellWidth, Math.floor(index / columns) * cellHeight,
                cellWidth, cellHeight, patch.x, patch.y, patch.width, patch.height);
        }
        return this.composed.canvas;
    }

    /** Nothing until it has been decoded, which this sets going. */
    private sheetAt(position: number): ImageBitmap | undefined {
        const path = this.file.sheets[position] ?? "";
        const sheet = this.sheets.get(path);
        if (!this.sheets.delete(path))
            this.decode(path).then((decoded) => { this.receive(path, decoded); }).catch(() => undefined);
        this.sheets.set(path, sheet);
        for (const [oldest, bitmap] of [...this.sheets].slice(0, -keptSheets)) {
            bitmap?.close();
            this.sheets.delete(oldest);
        }
        return sheet;
    }

    private receive(path: string, sheet: ImageBitmap): void {
        if (!this.sheets.has(path) || this.sheets.get(path)) {
            sheet.close();
            return;
        }
        this.sheets.set(path, sheet);
        if (this.isBehind)
            this.onCatchUp();
    }
}
