import type { PictureFile } from "../manifest";
import type { Downloads } from "./downloads";
import type { Library } from "./library";
import { Picture } from "./picture";

/** Decodes pictures, and keeps those that were asked for last. */
export class Pictures {
    /** Four bytes each. A phone may end a page that holds much more. */
    private static readonly keptPixels = 48_000_000;

    /** Grows, and `onRevision` is called, when a frame that was missing can be drawn. */
    revision = 0;
    onRevision: () => void = () => undefined;

    private readonly loading = new Map<PictureFile, Promise<void>>();
    /** The least recently used first. A picture that the browser cannot decode is null. */
    private readonly decoded = new Map<PictureFile, Picture | null>();
    private pinned = new Set<PictureFile>();

    constructor(private readonly library: Library, private readonly downloads: Downloads) {}

    /** Nothing if the story has no such picture, or if it is not loaded. */
    get(name: string): Picture | undefined {
        const file = this.library.find(name).picture;
        return (file && this.decoded.get(file)) ?? undefined;
    }

    /** Keeps these until others are pinned, and tells whether all are loaded. */
    pin(names: string[]): boolean {
        this.pinned = this.filesOf(names);
        return [...this.pinned].every((file) => this.decoded.has(file));
    }

    async load(names: string[]): Promise<void> {
        await Promise.all([...this.filesOf(names)].map((file) => this.loadFile(file)));
    }

    /** One after the other, the smallest first, and never so many that the later would push out the earlier. */
    async loadAhead(names: string[], isWanted: () => boolean): Promise<void> {
        let room = Pictures.keptPixels * 2 / 3;
        for (const file of [...this.filesOf(names)].sort((a, b) => a.width * a.height - b.width * b.height)) {
            if (room < 0 || !isWanted())
                return;
            await this.loadFile(file);
            room -= this.decoded.get(file)?.pixels ?? 0;
        }
    }

    private filesOf(names: string[]): Set<PictureFile> {
        return new Set(names.map((name) => this.library.find(name).picture).filter((file) => file !== undefined));
    }

    private loadFile(file: PictureFile): Promise<void> {
        const known = this.decoded.get(file);
        if (known !== undefined) {
            this.decoded.delete(file);
            this.decoded.set(file, known);
        }
        const loading = this.loading.get(file) ?? this.decode(file);
        this.loading.set(file, loading);
        return loading;
    }

    private async decode(file: PictureFile): Promise<void> {
        const bitmapOf = async (path: string): Promise<ImageBitmap> => createImageBitmap(await this.downloads.get(path));
        const onSheet = (): void => {
            ++this.revision;
            this.onRevision();
        };
        const picture = await bitmapOf(file.image).then((image) => new Picture(file, image, bitmapOf, onSheet), () => null);
        this.trim();
        this.decoded.set(file, picture);
    }

    private trim(): void {
        let pixels = [...this.decoded.values()].reduce((sum, picture) => sum + (picture?.pixels ?? 0), 0);
        for (const [file, picture] of this.decoded) {
            if (pixels <= Pictures.keptPixels || this.pinned.has(file))
                continue;
            pixels -= picture?.pixels ?? 0;
            picture?.close();
            this.decoded.delete(file);
            this.loading.delete(file);
        }
    }
}
