// The bar of buttons that the game offers, and the pad of directions for a thumb.
import { element, make } from "./dom.js";
import { named, nameOf, typed } from "./keys.js";

const firstRepeat = 350; // Milliseconds.
const laterRepeats = 130;

/** @type {[string, string, number][]} */
const pad = [
  ["↖\uFE0E", "North-west", named.Home], ["↑", "North", named.ArrowUp], ["↗\uFE0E", "North-east", named.PageUp],
  ["←", "West", named.ArrowLeft], ["·", "Wait or confirm", typed(".")], ["→", "East", named.ArrowRight],
  ["↙\uFE0E", "South-west", named.End], ["↓", "South", named.ArrowDown], ["↘\uFE0E", "South-east", named.PageDown],
];

/**
 * @param {import("./connection.js").Button[]} buttons
 * @param {(key: number) => void} press
 */
export function showButtons(buttons, press) {
  const made = buttons.map(({ key, label }) =>
    make("button", { onclick: () => press(key) }, label, make("kbd", { ariaHidden: "true" }, nameOf(key))));
  element("buttons").replaceChildren(...made);
}

/**
 * A direction that is held repeats, as a key does.
 * @param {(key: number) => void} press
 */
export function makePad(press) {
  let timer = 0;
  const release = () => clearTimeout(timer);
  for (const [arrow, ariaLabel, key] of pad) {
    /** @param {number} pause */
    const hold = (pause) => {
      release();
      press(key);
      if (key >= named.ArrowUp) timer = setTimeout(hold, pause, laterRepeats);
    };
    const button = make("button", { ariaLabel }, arrow);
    button.onpointerdown = () => hold(firstRepeat);
    button.onpointerup = button.onpointerleave = button.onpointercancel = release;
    button.oncontextmenu = (event) => event.preventDefault();
    // A keyboard clicks with no pointer.
    button.onclick = (event) => event.detail === 0 && press(key);
    element("pad").append(button);
  }
}
