// The contents of the screens for saves, settings and help.

import { button, element, icon, iconButton, isComposing } from "../dom";
import type { Manifest } from "../manifest";
import type { Volumes } from "../media/soundtrack";
import { type About, Interface, type StoryKey } from "../protocol";
import { fileOf, isAutosave } from "../saves/saves";
import type { Stored } from "../saves/shelf";
import { tr } from "../texts";
import type { Settings } from "./settings";

export function nameOf(save: Stored): string {
    return save.name || (isAutosave(save) ? tr("Earlier game") : tr("Quick save"));
}

function download(save: Stored, title: string): void {
    const link = element("a", { href: URL.createObjectURL(fileOf(save)), download: `${title} - ${nameOf(save)}.json` });
    link.click();
    setTimeout(() => { URL.revokeObjectURL(link.href); }, 60_000);
}

export function saveCards(saves: Stored[], title: string, choose: (save: Stored) => void, remove: (save: Stored) => void): Node {
    return element("ul", { class: "cards" }, ...saves.map((save) => {
        const name = nameOf(save);
        const time = new Date(save.time).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });
        const card = button("", name, () => { choose(save); });
        card.prepend(save.thumbnail ? element("img", { src: `data:image/jpeg;base64,${save.thumbnail}`, alt: "" }) : icon("save"));
        card.append(element("small", {}, save.place === name ? time : `${time} · ${save.place}`));
        return element("li", {}, card, element("div", {},
            iconButton("save", tr("Download %1", name), () => { download(save, title); }),
            iconButton("delete", tr("Delete %1", name), () => { remove(save); })));
    }));
}

export function nameField(suggestion: string, save: (name: string) => void): Node {
    const field = element("input", { value: suggestion, maxlength: "80", required: "", "aria-label": tr("Name of the save") });
    const submit = (): void => {
        if (field.value.trim())
            save(field.value.trim());
    };
    // No form, which a sandboxed frame would not submit.
    field.addEventListener("keydown", (event) => {
        if (event.key === "Enter" && !isComposing(event)) {
            event.preventDefault();
            submit();
        }
    });
    return element("div", { class: "row" }, field, button("save", tr("Save"), submit));
}

export function fileOpener(open: (text: string) => void): Node {
    const picker = element("input", { type: "file", accept: ".json,.save,application/json", hidden: "" });
    picker.addEventListener("change", () => {
        void picker.files?.[0]?.text().then(open);
        picker.value = "";
    });
    return element("div", {}, picker, button("folder", tr("Open a save from a file…"), () => { picker.click(); }));
}

function options<T>(heading: string, choices: [T, string][], current: T, choose: (value: T) => void): Node {
    return element("fieldset", {}, element("legend", {}, heading), ...choices.map(([value, label]) => {
        const option = button("", label, () => { choose(value); });
        option.setAttribute("aria-pressed", String(value === current));
        return option;
    }));
}

/** As its own speakers call it. */
function languageName(code: string): string {
    try {
        const name = new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
        return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
    } catch {
        return code;
    }
}

export function settingsForm(settings: Settings, manifest: Manifest, change: (changes: Partial<Settings>) => void): Node[] {
    const sizes = [85, 100, 125, 150].map((percent): [number, string] => [percent / 100, tr("%1%", percent)]);
    const codes = new Set([manifest.language, ...Object.keys(manifest.translations), ...Object.keys(manifest.texts)].sort());
    const languages = [...codes].map((code): [string, string] => [code, languageName(code)]);
    const speeds: [number, string][] = [[0.5, tr("Very slow")], [0.75, tr("Slow")], [1, tr("Normal")], [1.5, tr("Fast")]];
    const waits: [boolean, string][] = [[false, tr("By itself")], [true, tr("On a click")]];
    const slider = (label: string, part: keyof Volumes): Node => {
        const input = element("input", { type: "range", max: "1", step: "0.05", value: String(settings[part]) });
        input.addEventListener("input", () => { change({ [part]: input.valueAsNumber }); });
        return element("label", {}, label, input);
    };
    return [
        options(tr("Text size"), sizes, settings.textScale, (textScale) => { change({ textScale }); }),
        options(tr("Text speed"), speeds, settings.textSpeed, (textSpeed) => { change({ textSpeed }); }),
        options(tr("Next line"), waits, settings.waitsForClick, (waitsForClick) => { change({ waitsForClick }); }),
        element("fieldset", { class: "volumes" }, element("legend", {}, tr("Volume")),
            slider(tr("Overall"), "volume"), slider(tr("Music"), "musicVolume"),
            slider(tr("Effects"), "effectsVolume"), slider(tr("Voices"), "voiceVolume")),
        options(tr("Language"), [["", tr("System")], ...languages], settings.language, (language) => { change({ language }); }),
    ];
}

function keyList(keys: [string, string][]): Node {
    return element("ul", { class: "keys" }, ...keys.map(([key, meaning]) => element("li", {}, element("kbd", {}, key), meaning)));
}

/** Those that the story does not explain share one line. */
function helpOnStoryKeys(keys: StoryKey[]): Node[] {
    const explained = keys.filter(({ cap, label }) => cap !== label);
    const others = keys.filter(({ cap, label }) => cap === label);
    return [
        ...keys.length > 0 ? [element("h2", {}, tr("Keys of the story"))] : [],
        ...explained.length > 0 ? [keyList(explained.map(({ cap, label }) => [cap, label]))] : [],
        ...others.length > 0 ? [element("p", {}, others.map(({ cap }) => cap).join("\u2003"))] : [],
    ];
}

export function help({ verbs, hasHero, hasDragging, theme }: About, ownKeys: StoryKey[]): Node[] {
    const walk: [string, string][] = hasHero ? [["← ↑ ↓ →", tr("Walk")]] : [];
    const keys: [string, string][] = [
        ["Tab", tr("Next thing")], ["Enter", tr("Act, or go on")], ["I", tr("Scene or inventory")], ["V", tr("All verbs of a thing")],
        ...walk, ...verbs.map(({ key, label }): [string, string] => [String.fromCharCode(key), label]),
        ["1–9", tr("Choose an answer")], ["Esc", tr("Cancel, skip, or menu")], [".", tr("Let a turn pass")],
        ["H", tr("Show hotspots")], ["M", tr("More messages")], ["F1", tr("Hint")], ["Ctrl+Z", tr("Undo")],
        ["Ctrl+S", tr("Quick save")], ["F9", tr("Quick load")], ["Ctrl+L", tr("Load…")], ["F10", tr("Menu")],
    ];
    return [
        element("p", {}, tr("Click a thing to act on it, or right-click to look at it. Drag an item from the inventory onto a thing to use it there. On a touch screen, hold a finger on a thing for its verbs.")),
        ...theme.controls === Interface.Bars ? [] : [element("p", {}, tr("The bag in the corner opens the inventory. So does the mouse at that edge."))],
        ...hasHero ? [element("p", {}, tr("Click the ground to walk there. Double-click an exit to leave at once, and drag the scene to look further."))] : [],
        ...hasDragging ? [element("p", {}, tr("Some things of the scene can be dragged. Or take one up with D or from its verbs, and then choose where it goes."))] : [],
        ...helpOnStoryKeys(ownKeys),
        element("h2", {}, tr("Keys")), keyList(keys),
    ];
}
