// What the runtime and the page tell each other. The headers in engine/runtime/playthrough explain each field.

/** The position of a thing or a verb in its table, or `none`. */
export type Id = number;
export const none: Id = -1;

export interface Point { x: number; y: number }
export interface Size { width: number; height: number }
export type Rect = Point & Size;
export interface Transform { a: number; b: number; c: number; d: number; e: number; f: number }

export enum SpriteKind { Hitbox, Figure, Tiles, Backdrop, Still, Label }
export enum Alignment { Start, Centre, End }
export enum Control { None, Button, Checkbox, Field }
export enum Cursor { Automatic, Hand, Exit }
export enum Edge { Top, Bottom, Left, Right }
export enum Interface { Bars, TwoButtons, VerbCoin }
export enum SpeechStyle { Bubble, Outlined, Box }
export enum Button { Left, Right, Middle, Other }

export interface Lettering {
    text: string;
    style: {
        font: string; size: number; bold: boolean; italic: boolean;
        horizontal: Alignment; vertical: Alignment; control: Control;
    };
    colour: string;
    isChecked: boolean;
    mayGrow: boolean;
    mayWiden: boolean;
    glyphs: { source: Rect; target: Rect }[];
}

export interface Sprite {
    thing: Id;
    kind: SpriteKind;
    picture: string;
    frame: number;
    bounds: Rect;
    toStage: Transform;
    opacity: number;
    lettering: Lettering;
    resizes: boolean;
    scroll: Point;
}

export interface Scene { size: Size; background: Sprite; sprites: Sprite[]; isPixelArt: boolean }
export interface Curtain { darkness: number; stills: Sprite[] }
export interface Hotspot { thing: Id; id: string; name: string; outline: Point[]; marker: Point | null }
export interface Speech { name: string; text: string; colour: string; speaker: Rect; portrait: string }
export interface Choices { texts: string[]; round: number }
export interface Question { text: string; value: string; round: number }
export interface StoryKey { name: string; cap: string; label: string }
export interface Slot { item: Id; id: string; name: string; icon: string; count: number }
export interface VerbEntry { verb: Id; label: string; icon: string; key: number; isOffered: boolean }
export interface Loop { file: string; volume: number }
export interface LogEntry { lead: string; text: string; isNote: boolean; beginsTurn: boolean }

export interface Aim {
    verb: Id;
    item: Id;
    itemIcon: string;
    isDragging: boolean;
    target: Id;
    sentence: string;
    cursor: Cursor;
}

export interface View {
    location: Id;
    scene: Scene;
    curtain: Curtain;
    hotspots: Hotspot[];
    speech: Speech | null;
    choices: Choices;
    question: Question | null;
    keys: StoryKey[];
    hasInventory: boolean;
    inventory: Slot[];
    verbs: VerbEntry[];
    aim: Aim;
    music: Loop;
    ambience: Loop;
    isPresenting: boolean;
    holdsUpPlay: boolean;
    isInCutscene: boolean;
    canAct: boolean;
    offersTurn: boolean;
    canWalk: boolean;
}

export interface PointerPlace { screen: Point; stage: Point; scale: number; slot: number | null; thing: Id }
export interface Advice { steps: string[]; undoSteps: number }

export type Input =
    | { type: "PointerMoved"; place: PointerPlace | null }
    | {
        type: "PointerPressed"; place: PointerPlace; button: Button;
        isFinger: boolean; isSecondClick: boolean; isChord: boolean;
    }
    | { type: "PointerReleased"; place: PointerPlace; button: Button }
    | { type: "Key"; code: number }
    | { type: "Steer"; direction: Point }
    | { type: "Focus"; thing: Id; hasMoved: boolean }
    | { type: "Activate"; thing: Id }
    | { type: "SelectVerb"; verb: Id }
    | { type: "ApplyVerb"; verb: Id; thing: Id }
    | { type: "Choose"; index: number }
    | { type: "Answer"; text: string }
    | { type: "StoryKey"; name: string; isDown: boolean }
    | { type: "Pause"; isOn: boolean }
    | { type: "VoiceBegan"; seconds: number }
    | ({ type: "HintFound"; search: number } & Advice)
    | { type: "PassTurn" | "EndCue" | "Skip" | "AskForHint" };

/** Tells whether the input meant anything. */
export type Send = (input: Input) => boolean;

export interface VerbOffer { thing: Id; name: string; verbs: VerbEntry[]; screen: Point | null }
export interface MemoryEntry { key: string; text: string }
export interface Hint { text: string; hasMore: boolean; undoSteps: number }

export type Request =
    | { type: "PlaySound"; file: string; volume: number }
    | { type: "PlayVoice"; file: string }
    | { type: "Log"; clears: boolean; entries: LogEntry[] }
    | ({ type: "OfferVerbs" } & VerbOffer)
    | { type: "Autosave"; countsAsCommand: boolean; ended: boolean }
    | { type: "Remember"; entries: MemoryEntry[] }
    | { type: "FindHint"; search: number }
    | ({ type: "ShowHint" } & Hint)
    | { type: "StopSounds" | "StopVoice" | "RetractHint" | "ShowEnding" | "DrawAhead" };

export interface Ending { isLost: boolean; lastWords: string }

/** The runtime's answer to anything that can change the game. */
export interface Frame {
    view: View;
    requests: Request[];
    secondsUntilWake: number | null;
    locationId: string;
    canUndo: boolean;
    ending: Ending | null;
}

/** A frame whose view has only the fields that have changed since the last one. */
export type FrameUpdate = Omit<Frame, "view"> & { view: Partial<View>; isTaken: boolean };

export interface Foresight { pictures: string[]; scenes: Scene[] }

export interface Theme {
    titlePicture: string;
    endingPicture: string;
    panelColour: string;
    textColour: string;
    accentColour: string;
    font: string;
    inventoryEdge: Edge;
    actionsBox: boolean;
    pixelArt: boolean;
    controls: Interface;
    messageLog: boolean;
    speechStyle: SpeechStyle;
    /** By Cursor. */
    cursors: { picture: string; hotspot: Point; scale: number }[];
    /** For panels, slots, buttons and bubbles. */
    skins: { picture: string; border: number; scale: number }[];
    titleMusic: string;
    titleMenu: Point | null;
    credits: string;
}

export interface About {
    title: string;
    author: string;
    hints: boolean;
    hasHero: boolean;
    hasDragging: boolean;
    hasTitleScreen: boolean;
    theme: Theme;
    verbs: VerbEntry[];
}
