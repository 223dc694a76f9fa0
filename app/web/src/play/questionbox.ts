import { button, element, isComposing, isRightToLeft, returnFocus, setHidden, setText } from "../dom";
import type { Question, Send } from "../protocol";
import { tr } from "../texts";
import { latinKey } from "./latinkey";

const typedCharacters = 200;

/** A question with a field for the answer, at the foot of the stage or else above a phone's keyboard. */
export class QuestionBox {
    private readonly text = element("label", { for: "answer" });
    private readonly field = element("input", {
        id: "answer", maxlength: String(typedCharacters), enterkeyhint: "done", dir: "auto",
        autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false",
    });
    readonly root = element("form", { class: "card question", hidden: "" },
        this.text, element("div", { class: "row" }, this.field, button("", tr("OK"), () => { this.submit(); })));

    /** The last one, if none is open. */
    private question: Question | undefined;
    private focusBefore: Element | null = null;

    constructor(private readonly send: Send) {
        this.root.addEventListener("submit", (event) => {
            event.preventDefault();
            this.submit();
        });
        this.field.addEventListener("keydown", (event) => { this.press(event); });
        for (const type of ["resize", "scroll"])
            visualViewport?.addEventListener(type, () => { this.place(); });
    }

    /** Hides itself if there is none, and then gives the focus back. */
    ask(question: Question | null): void {
        if (!question) {
            this.close();
            return;
        }
        if (question === this.question && !this.root.hidden)
            return;
        const isNew = question.round !== this.question?.round || question.value !== this.question.value;
        const wasOpen = !this.root.hidden;
        this.question = question;
        this.root.dir = isRightToLeft(question.text) ? "rtl" : "ltr";
        setText(this.text, question.text || tr("Your answer"));
        // A screen reader says a label only when the focus comes to its field, which a second question leaves where it is.
        this.text.ariaLive = isNew && wasOpen ? "polite" : "off";
        if (wasOpen && !isNew)
            return;
        if (!this.root.contains(document.activeElement))
            this.focusBefore = document.activeElement;
        setHidden(this.root, false);
        this.place();
        this.takeFocus();
        if (isNew) {
            this.field.value = question.value;
            this.field.select();
        }
    }

    /** What the player has typed for `question`, if anything. */
    draftFor({ round, value }: Question): string | undefined {
        return round === this.question?.round && value !== this.field.value ? this.field.value : undefined;
    }

    /** Has the field hold `text` when `question` is asked. */
    setDraft(question: Question, text: string): void {
        this.question = question;
        this.field.value = text;
    }

    /** Tells whether a question is open. */
    takeFocus(): boolean {
        this.field.focus({ preventScroll: true });
        return !this.root.hidden;
    }

    private close(): void {
        if (this.root.hidden)
            return;
        const hadFocus = this.root.contains(document.activeElement);
        setHidden(this.root, true);
        if (hadFocus)
            returnFocus(this.focusBefore, this.root.parentElement);
    }

    /** Of the game's keys, only those go on to it that edit no text. */
    private press(event: KeyboardEvent): void {
        const isForTheGame = /^(Escape|F\d+)$/.test(event.key) || ((event.ctrlKey || event.metaKey) && /^[ls]$/i.test(latinKey(event)));
        if (!isForTheGame || isComposing(event))
            event.stopPropagation();
        // A sandboxed frame would not submit the form.
        if (event.key === "Enter") {
            event.preventDefault();
            if (!isComposing(event) && !event.repeat)
                this.submit();
        }
    }

    private submit(): void {
        // Half of a surrogate pair has no form in UTF-8.
        this.send({ type: "Answer", text: this.field.value.replace(/\p{Surrogate}/gu, "").normalize("NFC") });
    }

    private place(): void {
        const stage = this.root.hidden ? undefined : this.root.parentElement?.getBoundingClientRect();
        if (!stage || !visualViewport)
            return;
        const { offsetTop, height } = visualViewport;
        this.root.style.setProperty("--covered", `${Math.max(0, stage.bottom - offsetTop - height)}px`);
    }
}
