// Draws sprites as engine/media/painting does.

import { Control, type Curtain, type Rect, type Scene, type Size, type Sprite, SpriteKind } from "../protocol";
import { paintLabel } from "./labels";
import { blankCanvas, type Context, type Picture } from "./picture";
import type { Pictures } from "./pictures";

function paintPlaceholder(context: Context, { x, y, width, height }: Rect): void {
    const frame = new Path2D();
    frame.rect(x + 1, y + 1, width - 2, height - 2);
    context.fillStyle = "#4a3852";
    context.fill(frame);
    context.strokeStyle = "#e08ac880";
    context.lineWidth = 1.5;
    context.beginPath();
    for (const [from, to] of [[x, x + width], [x + width, x]] as const) {
        context.moveTo(from, y);
        context.lineTo(to, y + height);
    }
    context.stroke();
    context.strokeStyle = "#e08ac8";
    context.lineWidth = 2;
    context.setLineDash([8, 4]);
    context.stroke(frame);
}

function paintTiles(context: Context, sprite: Sprite, picture: Picture): void {
    const { width, height, ground } = picture.file;
    const tile = blankCanvas(width, height);
    tile.fillStyle = ground ?? "transparent";
    tile.fillRect(0, 0, width, height);
    picture.draw(tile, sprite.frame);
    context.fillStyle = context.createPattern(tile.canvas, "repeat") ?? "transparent";
    context.fillRect(sprite.bounds.x, sprite.bounds.y, sprite.bounds.width, sprite.bounds.height);
}

function paintFigure(context: Context, sprite: Sprite, picture: Picture | undefined): void {
    const { kind, bounds } = sprite;
    const isBackdrop = kind === SpriteKind.Backdrop || kind === SpriteKind.Still;
    const isBare = isBackdrop && !sprite.picture;
    if (isBackdrop) {
        context.beginPath();
        context.rect(bounds.x, bounds.y, bounds.width, bounds.height);
        context.clip();
        context.fillStyle = picture?.file.ground ?? (isBare && kind === SpriteKind.Still ? "#000" : "#2b2f3a");
        context.fill();
    }
    if (picture && kind === SpriteKind.Tiles) {
        paintTiles(context, sprite, picture);
    } else if (picture) {
        picture.draw(context, sprite.frame);
    } else if (!isBare) {
        context.globalAlpha *= isBackdrop ? 0.35 : 1;
        paintPlaceholder(context, bounds);
    }
}

/** A canvas always smooths text, so its half-covered pixels are rounded afterwards. */
function paintCrispLabel(context: Context, sprite: Sprite): void {
    const { width, height } = context.canvas;
    const scratch = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    if (!scratch)
        return;
    scratch.setTransform(context.getTransform());
    paintLabel(scratch, sprite.lettering, sprite.bounds, Math.round);
    const pixels = scratch.getImageData(0, 0, width, height);
    for (let alpha = 3; alpha < pixels.data.length; alpha += 4)
        pixels.data[alpha] = (pixels.data[alpha] ?? 0) < 112 ? 0 : 255;
    scratch.putImageData(pixels, 0, 0);
    context.save();
    context.resetTransform();
    context.drawImage(scratch.canvas, 0, 0);
    context.restore();
}

function paintText(context: Context, sprite: Sprite): void {
    if (context.imageSmoothingEnabled)
        paintLabel(context, sprite.lettering, sprite.bounds);
    else
        paintCrispLabel(context, sprite);
}

/** A canvas smooths the edges of what does not lie on whole pixels. */
function onGrid({ x, y, width, height }: Rect): Rect {
    const [left, top] = [Math.round(x), Math.round(y)];
    return { x: left, y: top, width: Math.round(x + width) - left, height: Math.round(y + height) - top };
}

function paintGlyphs(context: Context, sprite: Sprite, sheet: Picture): void {
    const { lettering, frame } = sprite;
    if (lettering.style.control !== Control.None)
        paintText(context, { ...sprite, lettering: { ...lettering, text: "" } });
    for (const { source, target } of lettering.glyphs)
        sheet.drawPart(context, source, context.imageSmoothingEnabled ? target : onGrid(target), frame);
}

export function paintSprite(context: Context, sprite: Sprite, pictures: Pictures): void {
    if (!(sprite.bounds.width > 0 && sprite.bounds.height > 0))
        return;
    const { a, b, c, d, e, f } = sprite.toStage;
    context.save();
    context.transform(a, b, c, d, e, f);
    context.globalAlpha = sprite.opacity;
    const picture = pictures.get(sprite.picture);
    if (sprite.kind !== SpriteKind.Label)
        paintFigure(context, sprite, picture);
    else if (picture)
        paintGlyphs(context, sprite, picture);
    else
        paintText(context, sprite);
    context.restore();
}

export function picturesIn(scene: Scene, curtain?: Curtain): string[] {
    return [scene.background, ...scene.sprites, ...curtain?.stills ?? []].map((sprite) => sprite.picture);
}

/** Stretches the scene over the whole canvas. */
export function paintScene(context: Context, scene: Scene, pictures: Pictures, curtain?: Curtain,
    paint = (sprite: Sprite): void => { paintSprite(context, sprite, pictures); }): void {
    const { width, height } = scene.size;
    context.imageSmoothingEnabled = !scene.isPixelArt;
    context.setTransform(context.canvas.width / width, 0, 0, context.canvas.height / height, 0, 0);
    for (const sprite of [scene.background, ...scene.sprites])
        paint(sprite);
    if (curtain && curtain.darkness > 0) {
        context.fillStyle = `rgb(0 0 0 / ${curtain.darkness})`;
        context.fillRect(0, 0, width, height);
    }
    for (const still of curtain?.stills ?? [])
        paint(still);
}

/** How much a picture is magnified to fill `room`. For pixel art that is a whole number, unless it must shrink. */
export function fitScale(picture: Size, room: Size, isPixelArt: boolean): number {
    const scale = Math.min(room.width / picture.width, room.height / picture.height) || 1;
    return isPixelArt && scale > 1 ? Math.floor(scale) : scale;
}

/** Crops the picture to what it draws, and fits it into the canvas. */
export function paintIcon(canvas: HTMLCanvasElement, picture: Picture | undefined): void {
    const context = canvas.getContext("2d");
    if (!context)
        return;
    const side = canvas.width;
    context.save();
    context.clearRect(0, 0, side, side);
    if (picture) {
        const { x, y, width, height } = picture.file.icon;
        const isPixelArt = document.documentElement.classList.contains("pixel-art");
        const scale = fitScale({ width: Math.max(width, 1), height: Math.max(height, 1) }, canvas, isPixelArt);
        const corner = (middle: number): number => Math.round(side / 2 - scale * middle);
        context.imageSmoothingEnabled = !isPixelArt;
        context.imageSmoothingQuality = "high";
        context.setTransform(scale, 0, 0, scale, corner(x + width / 2), corner(y + height / 2));
        picture.draw(context);
    } else {
        paintPlaceholder(context, { x: 0, y: 0, width: side, height: side });
    }
    context.restore();
}
