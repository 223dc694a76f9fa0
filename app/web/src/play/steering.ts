import type { Send } from "../protocol";

/** Elsewhere the arrow keys move the focus, or scroll the messages. */
function isOnScene(target: EventTarget | null): boolean {
    return target instanceof Element && target.matches("body, .game, .stage, .spots button");
}

/** Tells the runtime which arrow keys are held. */
export class Steering {
    private readonly held = new Set<string>();

    constructor(private readonly send: Send) {
        addEventListener("keyup", ({ key }) => {
            // macOS reports no release of a key while Command is down.
            if (key === "Meta")
                this.releaseAll();
            else if (this.held.delete(key))
                this.tell();
        });
        addEventListener("focusin", ({ target }) => {
            if (!isOnScene(target))
                this.releaseAll();
        });
        // The release of the keys will go to another window.
        addEventListener("blur", () => { this.releaseAll(); });
    }

    /** Tells whether the key steers the hero. */
    press({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
        if (!key.startsWith("Arrow") || altKey || ctrlKey || metaKey || !isOnScene(target))
            return false;
        this.held.add(key);
        return this.tell();
    }

    releaseAll(): void {
        if (this.held.size > 0) {
            this.held.clear();
            this.tell();
        }
    }

    private tell(): boolean {
        const held = (way: string): number => Number(this.held.has(`Arrow${way}`));
        return this.send({ type: "Steer", direction: { x: held("Right") - held("Left"), y: held("Down") - held("Up") } });
    }
}
