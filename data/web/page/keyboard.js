// The keyboard. While the game wants text, it goes through a field, which brings up a phone's
// keyboard and lets accents and input methods work.
import { element, field } from "./dom.js";
import { keyOf, named, pasted, typed } from "./keys.js";

const longestPaste = 200;

export class Keyboard {
  #press;
  #stage = element("stage");
  #field = field("typing");
  /** @type {string[]} The field's characters, as the game has them. */
  #sent = [];

  /** @param {(key: number) => void} press */
  constructor(press) {
    this.#press = press;
    this.#stage.onkeydown = (event) => this.#keyDown(event);
    this.#field.oninput = (event) => this.#sendEdits(event);
    document.onpaste = (event) => {
      if (document.activeElement !== this.#stage) return;
      pasted(event.clipboardData?.getData("text") ?? "").slice(0, longestPaste).forEach(press);
    };
  }

  /** @param {boolean} wanted */
  wantText(wanted) {
    if (wanted === !this.#field.hidden) return;
    const hadFocus = this.#stage.contains(document.activeElement);
    this.#field.hidden = !wanted;
    this.#empty();
    if (hadFocus) this.focus();
  }

  focus() {
    (this.#field.hidden ? this.#stage : this.#field).focus({ preventScroll: true });
  }

  #empty() {
    this.#field.value = "";
    this.#sent = [];
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const isInField = event.target === this.#field;
    if (!isInField && event.target !== this.#stage) return;
    if (event.key === "F2") element("leave").focus(); // Since Tab is one of the game's keys.
    const key = keyOf(event);
    const isCharacter = key >= typed(" ") && key < named.ArrowUp && key !== named.Backspace;
    const editsField = isCharacter || (key === named.Backspace && this.#sent.length > 0);
    if (key === 0 || (isInField && editsField)) return;
    event.preventDefault();
    if (isInField && key < typed(" ")) this.#empty();
    this.#press(key);
  }

  /** @param {Event} event */
  #sendEdits(event) {
    const now = Array.from(this.#field.value).slice(0, longestPaste);
    let same = 0;
    while (same < now.length && now[same] === this.#sent[same]) ++same;
    this.#sent.slice(same).forEach(() => this.#press(named.Backspace));
    const added = now.slice(same);
    const isTyped = event instanceof InputEvent && event.inputType === "insertText";
    (isTyped ? added.map(typed) : pasted(added.join(""))).forEach(this.#press);
    this.#sent = now;
  }
}
