import type { Catalogue, Manifest, Media, MediaEntry } from "./manifest";
import type { Downloads } from "./media/downloads";
import { loadFonts } from "./media/fonts";
import { Library } from "./media/library";
import { Pictures } from "./media/pictures";
import { Soundtrack } from "./media/soundtrack";
import type { About } from "./protocol";
import { Runtime, type StoryPackage } from "./runtime";
import { bestLanguage, tr, useCatalogue } from "./texts";

/** `spoken` is the story's language, `path` its file, and `texts` are the program's own. */
interface Language extends Media { spoken: string; path: string; texts: Catalogue }

/** The nearest to `language`, or to the browser's if that is empty. */
export function findLanguage(manifest: Manifest, language: string): Language {
    const wanted = language ? [language] : navigator.languages;
    const texts = manifest.texts[bestLanguage(wanted, Object.keys(manifest.texts)) ?? ""] ?? {};
    const spoken = bestLanguage(wanted, [...Object.keys(manifest.translations), manifest.language]) ?? manifest.language;
    const { fileTable, media } = manifest.translatedMedia[spoken] ?? manifest;
    return { spoken, path: manifest.translations[spoken] ?? manifest.story, texts, fileTable, media };
}

/** For the page's own texts. */
export function useLanguage({ spoken, texts }: Language): void {
    useCatalogue(texts);
    document.documentElement.lang = spoken;
}

function openIn(runtime: Runtime, { fileTable, story, texts }: StoryPackage): About {
    const about = runtime.call("openFiles", {}, fileTable) && runtime.call("openStory", { texts }, story);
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

    private lastChosen: Language | undefined;

    private constructor(readonly manifest: Manifest, private readonly downloads: Downloads, readonly runtime: Runtime,
        contents: StoryPackage, media: MediaEntry[]) {
        this.package = contents;
        this.about = openIn(runtime, contents);
        this.library = new Library(media, runtime);
        this.pictures = new Pictures(this.library, downloads);
        this.soundtrack = new Soundtrack(this.library, downloads);
    }

    static async open(manifest: Manifest, downloads: Downloads, language: string): Promise<Story> {
        const chosen = findLanguage(manifest, language);
        useLanguage(chosen);
        const { path, texts, fileTable: tablePath, media } = chosen;
        const code = downloads.getInflated(manifest.runtime);
        const parts = Promise.all([code.then((it) => Runtime.start(it)), downloads.getInflated(tablePath), downloads.getInflated(path),
            loadFonts(manifest.fonts, downloads)]);
        const first = media[0]?.picture;
        if (first)
            void downloads.get(first.image);
        const [runtime, fileTable, story] = await parts;
        return new Story(manifest, downloads, runtime, { code: await code, fileTable, story, texts }, media);
    }

    /** A story without a title goes by the name of its file or folder. */
    get title(): string {
        return this.about.title || this.manifest.title;
    }

    /** A game that is under way goes on in that language. Gives false if another was chosen before its files arrived. */
    async setLanguage(language: string): Promise<boolean> {
        const chosen = this.lastChosen = findLanguage(this.manifest, language);
        const { path, texts, fileTable: tablePath, media } = chosen;
        const [fileTable, story] = await Promise.all([this.downloads.getInflated(tablePath), this.downloads.getInflated(path)]);
        if (chosen !== this.lastChosen)
            return false;
        useLanguage(chosen);
        this.package = { ...this.package, fileTable, story, texts };
        this.library.use(media);
        this.about = openIn(this.runtime, this.package);
        return true;
    }
}
