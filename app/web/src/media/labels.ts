import { cssColour, isRightToLeft } from "../dom";
import { Alignment, Control, type Lettering, type Rect } from "../protocol";
import { cssFont } from "./fonts";
import type { Context } from "./picture";

function setFont(context: Context, { style }: Lettering, size: number): void {
    const families = style.font ? `${cssFont(style.font)}, sans-serif` : "sans-serif";
    context.font = `${style.italic ? "italic " : ""}${style.bold ? "bold " : ""}${size}px ${families}`;
}

/** Breaks between words, and within a word that is wider than a line. */
function wrap(context: Context, text: string, width: number): string[] {
    const fits = (line: string): boolean => context.measureText(line.trimEnd()).width <= width;
    return text.split("\n").flatMap((paragraph) => {
        const lines: string[] = [];
        let line = "";
        for (const word of paragraph.match(/\s*\S+\s*/g) ?? []) {
            for (const [index, piece] of (fits(word) ? [word] : Array.from(word)).entries()) {
                if (line && !fits(line + (index === 0 ? word : piece))) {
                    lines.push(line.trimEnd());
                    line = "";
                }
                line += piece;
            }
        }
        return [...lines, line.trimEnd()];
    });
}

/** Gives what is left of `box` for the text. */
function paintControl(context: Context, box: Rect, { style, isChecked }: Lettering): Rect {
    const side = 14;
    const padding = 4;
    const face = style.control === Control.Checkbox ? { x: box.x + 2, y: box.y + (box.height - side) / 2, width: side, height: side } : box;
    context.beginPath();
    context.roundRect(face.x + 0.5, face.y + 0.5, face.width - 1, face.height - 1, 3);
    context.fillStyle = style.control === Control.Field ? "#fff" : "#efefef";
    context.fill();
    context.strokeStyle = "#767676";
    context.stroke();
    if (style.control === Control.Button)
        return box;
    if (style.control === Control.Field)
        return { ...box, x: box.x + padding, width: box.width - 2 * padding };
    context.fillStyle = "#1a6fd4";
    if (isChecked)
        context.fillRect(face.x + 3, face.y + 3, side - 6, side - 6);
    return { ...box, x: box.x + side + 6, width: box.width - side - 6 };
}

/** `snap` is applied to where each line begins. */
export function paintLabel(context: Context, lettering: Lettering, bounds: Rect, snap = (at: number): number => at): void {
    const { style, text, mayGrow, mayWiden } = lettering;
    const box = style.control === Control.None ? bounds : paintControl(context, bounds, lettering);
    const layOut = (size: number): { lines: string[]; ascent: number; pitch: number; height: number } => {
        setFont(context, lettering, size);
        const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText("M");
        const lines = wrap(context, text, box.width);
        return { lines, ascent, pitch: ascent + descent, height: lines.length * (ascent + descent) };
    };

    // A label without a height reaches to the foot of the stage. A long text moves up from there, and then shrinks.
    const bottom = box.y + box.height;
    let size = Math.round(style.size);
    let layout = layOut(size);
    while (mayGrow && layout.height > bottom && size > 6)
        layout = layOut(size = Math.floor(size * 7 / 8));
    const shareOf = (alignment: Alignment): number => [0, 0.5, 1][alignment] ?? 0;
    const top = mayGrow && layout.height > box.height
        ? Math.max(0, bottom - layout.height)
        : box.y + shareOf(style.vertical) * (box.height - layout.height);

    context.fillStyle = style.control === Control.Button || style.control === Control.Field ? "#000" : "#fff";
    // The canvas passes over a colour that it cannot read.
    context.fillStyle = cssColour(lettering.colour);
    context.direction = isRightToLeft(text) ? "rtl" : "ltr";
    context.textAlign = "left";
    const startsAtTheRight = context.direction === "rtl" && style.horizontal === Alignment.Start;
    const widthOf = (line: string): number => context.measureText(line).width;
    // Without a width of its own it stays at its place, and does not move to the far edge of the stage.
    const width = startsAtTheRight && mayWiden ? Math.max(...layout.lines.map(widthOf)) : box.width;
    for (const [index, line] of layout.lines.entries()) {
        const left = box.x + (startsAtTheRight ? 1 : shareOf(style.horizontal)) * (width - widthOf(line));
        context.fillText(line, snap(left), snap(top + index * layout.pitch + layout.ascent));
    }
}
