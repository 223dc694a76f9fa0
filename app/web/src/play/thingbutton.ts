import { element, isFromKeys } from "../dom";
import { type Id, none, type Send } from "../protocol";

const things = new WeakMap<EventTarget, Id>();

/** Stands for a thing to the keyboard and to a screen reader. What a pointer hits is for the runtime to say. */
export function thingButton(thing: Id, send: Send): HTMLElement {
    const made = element("button", { type: "button" });
    things.set(made, thing);
    made.addEventListener("click", (event) => {
        if (isFromKeys(event))
            send({ type: "Activate", thing });
    });
    return made;
}

export function thingOf(target: EventTarget | null): Id {
    return (target && things.get(target)) ?? none;
}
