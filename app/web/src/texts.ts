import type { Catalogue } from "./manifest";

let catalogue: Catalogue = {};

export function useCatalogue(texts: Catalogue): void {
    catalogue = texts;
}

/** `source` must be a literal on the line of the call, where scripts/update-translations looks for it. */
export function tr(source: string, ...values: (string | number)[]): string {
    return (catalogue[source] ?? source).replace(/%(\d)/g, (all, digit: string) => String(values[+digit - 1] ?? all));
}

/** With its likely script and region, such as "zh-Hant" and "HK" for "zh-HK". */
function localeOf(tag: string): { writing: string; region?: string } {
    try {
        const { language, script = "", region } = new Intl.Locale(tag).maximize();
        return { writing: `${language}-${script}`, region };
    } catch {
        return { writing: tag };
    }
}

/** For the first of `wanted` that has a match in `offered`. It chooses as nearestLanguage() does for the window. */
export function bestLanguage(wanted: readonly string[], offered: string[]): string | undefined {
    return wanted.flatMap((tag) => {
        const lower = tag.toLowerCase();
        const isBase = (it: string): boolean => lower.startsWith(`${it.toLowerCase()}-`);
        const { writing, region } = localeOf(tag);
        const alike = offered.filter((it) => localeOf(it).writing === writing);
        return [
            ...offered.filter((it) => it.toLowerCase() === lower),
            ...alike.filter((it) => it.includes("-") && localeOf(it).region === region),
            ...alike.filter(isBase),
            ...alike,
            ...offered.filter(isBase),
        ];
    })[0];
}
