import { cssColour, element, setHidden } from "../dom";
import { paintIcon } from "../media/painting";
import type { Pictures } from "../media/pictures";
import { type Rect, type Size, type Speech, SpeechStyle } from "../protocol";

/** Where the scene lies within the stage's element, in the page's pixels. */
export interface Layout { room: Size; board: Rect; scale: number }

const margin = 12;
const phoneWidth = 500;

function clamp(value: number, low: number, high: number): number {
    return Math.max(low, Math.min(value, high));
}

/**
 * A spoken line above its speaker, or else below. On an upright phone it would hide most of the scene, and stands clear of it.
 * A caption, and all speech in a box, stands at the foot.
 */
export class Bubble {
    readonly root = element("div", { class: "card bubble", hidden: "" });

    private speech: Speech | null = null;
    private words = "";
    private size: Size = { width: 0, height: 0 };
    private layout: Layout | undefined;

    constructor(private readonly pictures: Pictures, private readonly style: SpeechStyle) {
        this.root.dataset["style"] = SpeechStyle[style];
        // An observer learns the size without forcing a layout, and still before the paint.
        new ResizeObserver(() => {
            this.size = { width: this.root.offsetWidth, height: this.root.offsetHeight };
            this.place();
        }).observe(this.root);
    }

    show(speech: Speech | null, layout: Layout): void {
        if (speech === this.speech && layout === this.layout)
            return;
        this.speech = speech;
        this.layout = layout;
        setHidden(this.root, !speech);
        const words = speech ? JSON.stringify([speech.name, speech.text, speech.colour, speech.portrait]) : "";
        if (words !== this.words) {
            this.words = words;
            this.root.replaceChildren(...speech ? [element("div", {}, ...(speech.name ? [element("b", {}, speech.name)] : []), speech.text)] : []);
            if (speech?.portrait)
                this.showPortrait(speech.portrait);
            this.root.style.setProperty("--voice", cssColour(speech?.colour ?? "") || null);
        }
        this.place();
    }

    private showPortrait(name: string): void {
        const canvas = element("canvas", { width: "256", height: "256", "aria-hidden": "true" });
        paintIcon(canvas, this.pictures.get(name));
        this.root.prepend(canvas);
    }

    private place(): void {
        if (!this.speech || !this.layout)
            return;
        const { speaker } = this.speech;
        const { room, board, scale } = this.layout;
        const { width, height } = this.size;
        let middle = room.width / 2;
        let top = board.y + board.height + margin;
        let side = "caption";
        if (speaker.width > 0 && this.style !== SpeechStyle.Box) {
            const spare = Math.max(board.y, room.height - board.y - board.height);
            const standsClear = room.width <= phoneWidth && spare >= height + 2 * margin;
            const head = board.y + (standsClear ? 0 : speaker.y * scale);
            const feet = head + (standsClear ? board.height : speaker.height * scale);
            const isBelow = head - height < 2 * margin && feet + height + 2 * margin <= room.height;
            middle = board.x + (speaker.x + speaker.width / 2) * scale;
            top = isBelow ? feet + margin : head - margin - height;
            side = isBelow ? "below" : height + 2 * margin < (head + feet) / 2 ? "above" : "";
        }
        const left = clamp(middle - width / 2, margin / 2, room.width - width - margin / 2);
        for (const name of ["caption", "above", "below"])
            this.root.classList.toggle(name, name === side);
        // A translation needs no layout while the speaker walks.
        this.root.style.translate = `${Math.round(left)}px ${Math.round(clamp(top, margin / 2, room.height - height - margin))}px`;
        this.root.style.setProperty("--tail", `${Math.round(clamp(middle - left, 20, width - 20))}px`);
    }
}
