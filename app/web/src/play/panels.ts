import { button, element, iconButton, setAttribute, setHidden } from "../dom";
import type { Pictures } from "../media/pictures";
import { type About, Edge, type Frame, Interface, type Send, type Size } from "../protocol";
import { tr } from "../texts";
import { Drawer } from "./drawer";
import { dockFor } from "./fitting";
import { Inventory } from "./inventory";
import { KeyBar } from "./keybar";
import { latinKey } from "./latinkey";
import type { MessageLog } from "./messagelog";
import { Pointer } from "./pointer";
import { Stage } from "./stage";
import { thingOf } from "./thingbutton";
import { VerbBox } from "./verbs";

/** What the play screen's buttons and keys ask of the rest of the page. */
export interface Tools { undo: () => void; quickSave: () => void; quickLoad: () => void; showMenu: () => void; showLoad: () => void }

/** `toggle` tells whether it is on now. */
function switchButton(icon: string, label: string, toggle: () => boolean): HTMLElement {
    const made = iconButton(icon, label, () => { made.setAttribute("aria-pressed", String(toggle())); });
    made.setAttribute("aria-pressed", "false");
    return made;
}

/** The parts of the play screen, in one language, and its keys. */
export class Panels {
    readonly root: HTMLElement;
    readonly stage: Stage;

    private readonly keys: KeyBar;
    private readonly inventory: Inventory;
    private readonly pointer: Pointer;
    private readonly verbs: VerbBox;
    private readonly passTurn: HTMLButtonElement;
    private readonly undo: HTMLButtonElement;
    private readonly switches: HTMLElement[];
    private readonly shortcuts: Partial<Record<string, () => void>>;
    private readonly edge: Edge;
    private screen: Size | undefined;
    private scene: Size | undefined;

    constructor(about: About, log: MessageLog, pictures: Pictures, private readonly send: Send, private readonly tools: Tools) {
        this.edge = about.theme.inventoryEdge;
        this.stage = new Stage(pictures, about.theme.speechStyle, send);
        this.keys = new KeyBar(send);
        this.inventory = new Inventory(pictures, send);
        this.verbs = new VerbBox(send);
        this.verbs.root.hidden = !about.theme.actionsBox;
        this.pointer = new Pointer(this.stage, this.inventory, pictures, send);
        this.passTurn = button("wait", tr("Let a turn pass"), () => send({ type: "PassTurn" }));
        this.undo = iconButton("undo", tr("Undo"), tools.undo);
        log.retranslate();

        const hotspots = switchButton("hotspots", tr("Show hotspots"), () => this.stage.toggleMarkers());
        const tallLog = switchButton("log", about.theme.messageLog ? tr("More messages") : tr("Messages"), () => this.root.classList.toggle("tall-log"));
        this.switches = [hotspots, tallLog];
        const hint = iconButton("hint", tr("Hint"), () => send({ type: "AskForHint" }));
        hint.hidden = !about.hints;
        const toolBox = element("div", { class: "tools" }, hotspots, tallLog, hint, this.undo,
            iconButton("save", tr("Quick save"), tools.quickSave), iconButton("menu", tr("Menu"), tools.showMenu));
        this.root = element("main", { class: "game bars", "data-inventory": Edge[this.edge], tabindex: "-1" },
            this.stage.root, this.stage.skip, this.keys.root, this.inventory.root, this.verbs.root,
            element("div", { class: "messages" }, log.root, this.passTurn), toolBox, this.pointer.ghost);

        this.root.classList.toggle("no-log", !about.theme.messageLog);
        if (about.theme.controls !== Interface.Bars)
            this.useDrawer(new Drawer(this.edge, this.inventory.root, toolBox));

        const clicking = (control: HTMLElement) => () => {
            if (!control.hidden)
                control.click();
        };
        this.shortcuts = {
            "H": clicking(hotspots), "M": clicking(tallLog), ".": clicking(this.passTurn), "F1": clicking(hint),
            "CTRL+Z": tools.undo, "CTRL+S": tools.quickSave, "F9": tools.quickLoad, "CTRL+L": tools.showLoad, "F10": tools.showMenu,
            "I": () => { this.switchBetweenSceneAndInventory(); },
        };
        this.root.addEventListener("pointerdown", (event) => { this.pointer.noticePress(event); });
        // A click on a tool or elsewhere in the bars leaves the focus with an open question or choices.
        this.root.addEventListener("mousedown", (event) => {
            if (event.target instanceof Element && !event.target.closest(".stage, .log") && this.stage.focusPrompt())
                event.preventDefault();
        });
        this.root.addEventListener("focusin", ({ target }) => send({ type: "Focus", thing: thingOf(target), hasMoved: !this.stage.spots.isReplacingFocus }));
    }

    /** Switches on what is on in the panels of another language. */
    copySwitches(earlier: Panels): void {
        for (const [index, control] of earlier.switches.entries()) {
            if (control.getAttribute("aria-pressed") === "true")
                this.switches[index]?.click();
        }
    }

    /** All but the picture of the stage. */
    show({ view, canUndo }: Frame, isMoving: boolean): void {
        this.scene = view.scene.size;
        this.dock();
        this.inventory.show(view);
        this.verbs.show(view);
        this.keys.show(view);
        this.pointer.show(view.aim);
        setHidden(this.passTurn, !view.offersTurn);
        setAttribute(this.undo, "aria-disabled", String(!canUndo));
        setAttribute(this.root, "aria-busy", "false");
        this.root.classList.toggle("waiting", view.holdsUpPlay);
        // Last, since it may move the focus, for which the browser lays out the page at once.
        this.stage.show(view, isMoving);
    }

    /** Tells whether the key meant anything. */
    press(event: KeyboardEvent): boolean {
        const name = (event.ctrlKey || event.metaKey ? "CTRL+" : "") + latinKey(event).toUpperCase();
        const isConfirming = name === "ENTER" || name === " ";
        // Shift+F10 opens the browser's context menu.
        if (event.altKey || (event.shiftKey && name === "F10") || (isConfirming && event.target instanceof HTMLButtonElement && !event.repeat))
            return false;
        if (event.repeat)
            return isConfirming;

        const shortcut = this.shortcuts[name];
        shortcut?.();
        const character = isConfirming ? "\n" : { ESCAPE: "\x1b", CONTEXTMENU: "V" }[name] ?? name;
        if (shortcut || (/^[\x00-Z]$/.test(character) && this.send({ type: "Key", code: character.charCodeAt(0) })))
            return true;
        if (name === "ESCAPE")
            this.tools.showMenu();
        return name === "ESCAPE";
    }

    private useDrawer(drawer: Drawer): void {
        this.root.classList.replace("bars", "overlaid");
        this.keys.root.after(drawer.handle, drawer.root);
        this.inventory.onItemAdded = () => { drawer.peek(); };
        drawer.root.addEventListener("transitionend", () => { this.inventory.onLayout(); });
        for (const type of ["pointermove", "pointerdown"] as const)
            this.root.addEventListener(type, (event) => { drawer.followPointer(event, this.root); });
        new ResizeObserver(() => {
            const { clientWidth: width, clientHeight: height } = this.root;
            if (width > 0)
                this.screen = { width, height };
            this.dock();
        }).observe(this.root);
    }

    /** Only a play screen with a drawer measures itself. */
    private dock(): void {
        const dock = this.scene && this.screen && dockFor(this.scene, this.screen);
        setAttribute(this.root, "data-inventory", dock ?? Edge[this.edge]);
        this.root.classList.toggle("docked", !!dock);
    }

    private switchBetweenSceneAndInventory(): void {
        const other = this.inventory.root.contains(document.activeElement) ? this.stage : this.inventory;
        other.root.querySelector<HTMLElement>("[data-thing]")?.focus();
    }
}
