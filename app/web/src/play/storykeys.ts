import type { Send, StoryKey } from "../protocol";
import { latinKey } from "./latinkey";

/** As a story writes a key. */
function spelled(key: string): string {
    return key === " " ? "space" : key.replace(/^Arrow/, "").toLowerCase();
}

/** Passes on the keys that the story listens for, as they go down and come up. They come before any other meaning. */
export class StoryKeys {
    /** By their place on the keyboard, since Shift may give a key another character before it comes up. */
    private readonly held = new Map<string, string>();

    /** `offered` gives the keys that the story takes just now. */
    constructor(private readonly send: Send, private readonly offered: () => StoryKey[]) {
        for (const type of ["keydown", "keyup"] as const) {
            addEventListener(type, (event) => {
                if (type === "keydown" ? this.press(event) : this.release(event)) {
                    event.preventDefault();
                    event.stopPropagation();
                }
            }, { capture: true });
        }
        // The release of the keys will go to another window.
        addEventListener("blur", () => { this.releaseAll(); });
    }

    releaseAll(): void {
        const names = [...this.held.values()];
        this.held.clear();
        for (const name of names)
            this.send({ type: "StoryKey", name, isDown: false });
    }

    private nameOf(event: KeyboardEvent): string | undefined {
        const { key, target, altKey, ctrlKey, metaKey } = event;
        // Windows reports AltGr as Ctrl and Alt.
        const isShortcut = metaKey || ((altKey || (ctrlKey && key !== "Control")) && !event.getModifierState("AltGraph"));
        if (isShortcut || (target instanceof Element && target.closest("input, dialog, .notice")))
            return undefined;
        return [key, latinKey(event)].map(spelled).find((name) => this.offered().some((it) => it.name === name));
    }

    private press(event: KeyboardEvent): boolean {
        const place = event.code || event.key;
        if (this.held.has(place))
            return true;
        const name = this.nameOf(event);
        if (name === undefined || event.repeat)
            return name !== undefined;
        const isTaken = this.send({ type: "StoryKey", name, isDown: true });
        if (isTaken)
            this.held.set(place, name);
        return isTaken;
    }

    private release({ key, code }: KeyboardEvent): boolean {
        // macOS reports no release of a key while Command is down.
        if (key === "Meta")
            this.releaseAll();
        const name = this.held.get(code || key);
        if (name === undefined)
            return false;
        this.held.delete(code || key);
        this.send({ type: "StoryKey", name, isDown: false });
        return true;
    }
}
