// Text only ever enters the page as a text node or as the value of an attribute.

type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag, attributes: Record<string, string> = {}, ...children: Child[]
): HTMLElementTagNameMap[Tag] {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes))
        made.setAttribute(name, value);
    made.append(...children);
    return made;
}

export function icon(name: string): HTMLElement {
    return element("span", { class: "icon", "data-icon": name, "aria-hidden": "true" });
}

export function button(iconName: string, label: string, act: (click: MouseEvent) => void): HTMLButtonElement {
    const made = element("button", { type: "button" }, ...(iconName ? [icon(iconName)] : []), element("span", {}, label));
    made.addEventListener("click", act);
    return made;
}

export function iconButton(iconName: string, label: string, act: () => void): HTMLButtonElement {
    const made = element("button", { type: "button", class: "tool", title: label, "aria-label": label }, icon(iconName));
    made.addEventListener("click", act);
    return made;
}

/** A click without a count comes from a key or from assistive technology. */
export function isFromKeys(click: MouseEvent): boolean {
    return click.detail === 0 && !(click instanceof PointerEvent && click.pointerType);
}

/** Whether an input method is using the key. Safari tells so only by the code, once the composition has ended. */
export function isComposing(event: KeyboardEvent): boolean {
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    return event.isComposing || event.keyCode === 229;
}

// Writing to the page costs work even if the value is the same, so these three write only a change.

export function setAttribute(target: Element, name: string, value: string): void {
    if (target.getAttribute(name) !== value)
        target.setAttribute(name, value);
}

export function setHidden(target: Element, isHidden: boolean): void {
    target.toggleAttribute("hidden", isHidden);
}

export function setText(target: Element, text: string): void {
    if (target.textContent !== text)
        target.textContent = text;
}

/** By its first letter. */
export function isRightToLeft(text: string): boolean {
    return /^[^\p{L}\u200e]*?[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f]/u.test(text);
}

export function embeddedText(id: string): string | undefined {
    return document.getElementById(id)?.textContent;
}

/** A story writes "#rrggbb" or "#aarrggbb", and CSS has the alpha last. */
export function cssColour(written: string): string {
    return written.length === 9 ? `#${written.slice(3)}${written.slice(1, 3)}` : written;
}

/** Tells whether plain data differs from what it was last asked about. */
export class ChangeDetector {
    private last: string | undefined;

    hasChanged(value: unknown): boolean {
        const before = this.last;
        this.last = JSON.stringify(value);
        return this.last !== before;
    }

    forget(): void {
        this.last = undefined;
    }
}

/** Makes `wanted` the children of `parent`. It leaves the focused one where it is, which so keeps the focus. */
export function arrange(parent: Element, wanted: Element[]): void {
    const kept = new Set(wanted);
    for (const child of [...parent.children].filter((it) => !kept.has(it)))
        child.remove();
    if (wanted.every((it, index) => parent.children[index] === it))
        return;
    const focused = wanted.findIndex((it) => it === document.activeElement);
    parent.prepend(...wanted.slice(0, Math.max(focused, 0)));
    parent.append(...wanted.slice(focused + 1));
}

/** For a part that closes with the focus in it. `fallback` gets the focus if `before` is gone, hidden, or on no screen. */
export function returnFocus(before: EventTarget | null, fallback: HTMLElement | null): void {
    const control = before instanceof HTMLElement && before.closest(".game, .page") ? before : undefined;
    control?.focus({ preventScroll: true });
    if (document.activeElement !== control)
        fallback?.focus({ preventScroll: true });
}

/** Has an arrow key go from a button to its neighbour, and tells whether it did. */
export function moveFocus({ key, target, altKey }: KeyboardEvent): boolean {
    const way = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    if (!way || altKey || !(target instanceof HTMLButtonElement))
        return false;
    const buttons = [...target.parentElement?.querySelectorAll<HTMLElement>(":scope > button:not([hidden])") ?? []];
    buttons.at((buttons.indexOf(target) + way) % buttons.length)?.focus();
    return true;
}
