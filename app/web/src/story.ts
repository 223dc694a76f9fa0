import type { Manifest } from "./manifest";
import type { Downloads } from "./media/downloads";
import { loadFonts } from "./media/fonts";
import { Library } from "./media/library";
import { Pictures } from "./media/pictures";
import { Soundtrack } from "./media/soundtrack";
import type { About } from "./protocol";
import { Runtime, type StoryPackage } from "./runtime";
import { bestLanguage, tr, useCatalogue } from "./texts";

/** Takes up the program's texts for `language`, or for the browser's if that is empty, and finds the story's. */
export function chooseLanguage(manifest: Manifest, language: string): { path: string; texts: StoryPackage["texts"] } {
    const wanted = language ? [language] : navigator.languages;
    const texts = manifest.texts[bestLanguage(wanted, Object.keys(manifest.texts)) ?? ""] ?? {};
    const spoken = bestLanguage(wanted, [manifest.language, ...Object.keys(manifest.translations)]) ?? manifest.language;
    useCatalogue(texts);
    document.documentElement.lang = spoken;
    return { path: manifest.translations[spoken] ?? manifest.story, texts };
}

function openIn(runtime: Runtime, { story, texts }: StoryPackage): About {
    const about = runtime.call("openStory", { texts }, story);
    if (!about)
        throw new Error(tr("A file of the game is damaged."));
    return about;
}

/** An exported story, opened in a runtime, with its pictures and sounds. */
export class Story {
    readonly library: Library;
    readonly pictures: Pictures;
    readonly soundtrack: Soundtrack;
    about: About;
    package: StoryPackage;

    private constructor(readonly manifest: Manifest, private readonly downloads: Downloads, readonly runtime: Runtime,
        contents: StoryPackage) {
        if (!runtime.call("openFiles", {}, contents.fileTable))
            throw new Error(tr("A file of the game is damaged."));
        this.package = contents;
        this.about = openIn(runtime, contents);
        this.library = new Library(manifest, runtime);
        this.pictures = new Pictures(this.library, downloads);
        this.soundtrack = new Soundtrack(this.library, downloads);
    }

    static async open(manifest: Manifest, downloads: Downloads, language: string): Promise<Story> {
        const { path, texts } = chooseLanguage(manifest, language);
        const code = downloads.getInflated(manifest.runtime);
        const parts = Promise.all([code.then((it) => Runtime.start(it)), downloads.getInflated(manifest.fileTable), downloads.getInflated(path),
            loadFonts(manifest.fonts, downloads)]);
        const first = manifest.media[0]?.picture;
        if (first)
            void downloads.get(first.image);
        const [runtime, fileTable, story] = await parts;
        return new Story(manifest, downloads, runtime, { code: await code, fileTable, story, texts });
    }

    /** A story without a title goes by the name of its file or folder. */
    get title(): string {
        return this.about.title || this.manifest.title;
    }

    /** A game that is under way goes on in that language. */
    async setLanguage(language: string): Promise<void> {
        const { path, texts } = chooseLanguage(this.manifest, language);
        this.package = { ...this.package, story: await this.downloads.getInflated(path), texts };
        this.about = openIn(this.runtime, this.package);
    }
}
