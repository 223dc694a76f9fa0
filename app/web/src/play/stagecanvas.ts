import { element } from "../dom";
import { paintScene, paintSprite } from "../media/painting";
import type { Pictures } from "../media/pictures";
import { SpriteCache } from "../media/spritecache";
import { none, type Point, type Scene, type Size, type Sprite, type View } from "../protocol";

/** A sprite whose scale has changed is not cached again until that has held for so many frames. */
const settlingFrames = 8;

/** The canvas's size for a scene that is shown at `scale`. */
function pixelsFor({ width, height }: Size, scale: number): Size {
    // More pixels than this are not seen, and a phone takes long to fill them.
    const density = scale * Math.min(devicePixelRatio, 2.5);
    return { width: Math.max(1, Math.round(width * density)), height: Math.max(1, Math.round(height * density)) };
}

function zoomOf(scene: Size, pixels: Size): Point {
    return { x: pixels.width / scene.width, y: pixels.height / scene.height };
}

/** The camera's share is rounded by itself, or things would shake against each other while the stage scrolls. */
function snapped(position: number, scroll: number): number {
    // The subtraction leaves a tiny error, which must not decide a tie.
    return Math.round(position - scroll + 1e-6) + Math.round(scroll);
}

/** Paints the view's sprites. Those whose scale holds are copied from the cache, and the others scaled as they are drawn. */
export class StageCanvas {
    readonly root = element("canvas", { "aria-hidden": "true" });

    private readonly context = this.root.getContext("2d", { alpha: false });
    private readonly cache: SpriteCache;
    private scales = new Map<number, Point & { unsettled: number }>();
    private painted: unknown[] = [];

    constructor(private readonly pictures: Pictures) {
        this.cache = new SpriteCache(pictures);
        // Bitmaps on a graphics card are lost with the context.
        this.root.addEventListener("contextrestored", () => {
            this.cache.clear();
            this.painted = [];
        });
    }

    /** `scale` is the page's pixels for each of the scene. It does nothing if the picture would be the same. */
    paint({ scene, curtain }: View, scale: number): void {
        const { root, context } = this;
        // The page magnifies pixel art.
        const { width, height } = scene.isPixelArt ? scene.size : pixelsFor(scene.size, scale);
        const inputs = [scene, curtain, this.pictures.revision, width, height];
        if (!context || inputs.every((it, index) => it === this.painted[index]))
            return;
        this.painted = inputs;
        if (root.width !== width || root.height !== height)
            Object.assign(root, { width, height });

        if (scene.isPixelArt) {
            paintScene(context, scene, this.pictures, curtain);
            return;
        }
        this.cache.beginFrame(width * height);
        const zoom = zoomOf(scene.size, root);
        const earlier = this.scales;
        this.scales = new Map();
        let nameless = none;
        paintScene(context, scene, this.pictures, curtain, (sprite) => {
            const id = sprite.thing === none ? nameless-- : sprite.thing;
            const [x, y] = [sprite.toStage.a * zoom.x, sprite.toStage.d * zoom.y];
            const before = earlier.get(id) ?? { x, y, unsettled: 0 };
            const unsettled = before.x === x && before.y === y ? before.unsettled - 1 : settlingFrames;
            this.scales.set(id, { x, y, unsettled });
            if (!this.copy(context, sprite, zoom, unsettled <= 0))
                paintSprite(context, sprite, this.pictures);
        });
    }

    /** Caches a sprite of a scene that may be shown soon. Tells whether that took any work. */
    prepare(sprite: Sprite, { size, isPixelArt }: Scene, scale: number): boolean {
        const raster = !isPixelArt && this.cache.rasterOf(sprite, zoomOf(size, pixelsFor(size, scale)));
        return !!raster && !this.cache.find(raster) && !!this.cache.add(sprite, raster);
    }

    /** Tells whether it could. */
    private copy(context: CanvasRenderingContext2D, sprite: Sprite, zoom: Point, mayCache: boolean): boolean {
        const raster = this.cache.rasterOf(sprite, zoom);
        const bitmap = raster && (this.cache.find(raster) ?? (mayCache && this.cache.add(sprite, raster)));
        if (!bitmap)
            return false;
        const { area, scale } = raster;
        const left = sprite.toStage.e * zoom.x + scale.x * (scale.x < 0 ? area.x + area.width : area.x);
        const top = sprite.toStage.f * zoom.y + scale.y * (scale.y < 0 ? area.y + area.height : area.y);
        context.save();
        context.resetTransform();
        context.globalAlpha = sprite.opacity;
        context.imageSmoothingEnabled = false;
        context.drawImage(bitmap, snapped(left, sprite.scroll.x * zoom.x), snapped(top, sprite.scroll.y * zoom.y));
        context.restore();
        return true;
    }
}
