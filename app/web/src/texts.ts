import type { Catalogue } from "./manifest";

let catalogue: Catalogue = {};

export function useCatalogue(texts: Catalogue): void {
    catalogue = texts;
}

/** `source` must be a literal on the line of the call, where scripts/update-translations looks for it. */
export function tr(source: string, ...values: (string | number)[]): string {
    return (catalogue[source] ?? source).replace(/%(\d)/g, (all, digit: string) => String(values[+digit - 1] ?? all));
}

/** Such as "zh-Hant" for "zh-HK". */
function writingOf(tag: string): string {
    try {
        const { language, script = "" } = new Intl.Locale(tag).maximize();
        return `${language}-${script}`;
    } catch {
        return tag;
    }
}

/** For the first of `wanted` that has a match in `offered`: itself, its base language, or one that is written alike. */
export function bestLanguage(wanted: readonly string[], offered: string[]): string | undefined {
    const named = (tag?: string): string | undefined => offered.find((it) => it.toLowerCase() === tag?.toLowerCase());
    return wanted
        .map((tag) => named(tag) ?? named(tag.split("-")[0]) ?? offered.find((it) => writingOf(it) === writingOf(tag)))
        .find(Boolean);
}
