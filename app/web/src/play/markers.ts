import { arrange, element, setText } from "../dom";
import type { Hotspot, Id, Size } from "../protocol";

/** A dot and a name on each thing, while the player has them switched on. */
export class Markers {
    readonly root = element("div", { class: "markers", "aria-hidden": "true" });

    private marks = new Map<Id, { dot: HTMLElement; tag: HTMLElement }>();

    show(hotspots: Hotspot[], stage: Size, scale: number): void {
        const earlier = this.marks;
        this.marks = new Map();
        // The order of the hotspots changes as things pass each other, and must not rearrange the page.
        for (const { thing, name, marker } of [...hotspots].sort((a, b) => a.thing - b.thing)) {
            if (!marker)
                continue;
            const tag = earlier.get(thing)?.tag ?? element("span", { class: "card" });
            const dot = earlier.get(thing)?.dot ?? element("div", {}, tag);
            setText(tag, name);
            // Towards the middle of the stage, so that it stays on it.
            tag.style.translate = `${-100 * marker.x / stage.width}% ${marker.y > 0.85 * stage.height ? "-140%" : "40%"}`;
            dot.style.translate = `${marker.x * scale}px ${marker.y * scale}px`;
            this.marks.set(thing, { dot, tag });
        }
        arrange(this.root, [...this.marks.values()].map(({ dot }) => dot));
    }
}
