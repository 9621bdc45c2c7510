// Keys as display.h numbers them, and the keyboard's events in those terms.

/** @type {Record<string, number>} By their names in a KeyboardEvent. */
export const named = {
  Tab: 9, Enter: 13, Escape: 27, Backspace: 127,
  ArrowUp: 0x110000, ArrowDown: 0x110001, ArrowLeft: 0x110002, ArrowRight: 0x110003,
  Home: 0x110004, End: 0x110005, PageUp: 0x110006, PageDown: 0x110007,
  Clear: typed("5"), // The middle of the number pad.
};
export const gestures = { click: 1 << 24, rightClick: 2 << 24, hover: 3 << 24, wheelUp: 4 << 24, wheelDown: 5 << 24 };
/** What a screen is waiting for, as assistive.h numbers it. */
export const expectations = { choice: 0, command: 1, place: 2, text: 3 };

const shift = 0x200000;
const paste = 0x400000;
const mouseRow = 1024;
const browsersOwnWithCtrl = "cflnrtvw";

/** @param {string} character */
export function typed(character) {
  return character.codePointAt(0) ?? 0;
}

/**
 * Such keys are only ever text to the game.
 * @param {string} text
 */
export function pasted(text) {
  return Array.from(text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, " "), (character) => typed(character) + paste);
}

/**
 * @param {number} gesture
 * @param {{x: number, y: number}} cell
 */
export const moused = (gesture, { x, y }) => gesture + x + y * mouseRow;

/**
 * @param {KeyboardEvent} event
 * @returns {number} 0 if it is left to the browser.
 */
export function keyOf(event) {
  const { key, ctrlKey, altKey, shiftKey } = event;
  if (event.metaKey || event.isComposing) return 0;
  if (ctrlKey && !altKey) {
    const isOurs = /^[a-z]$/.test(key) && !browsersOwnWithCtrl.includes(key);
    return isOurs ? typed(key) & 0x1f : 0;
  }
  if (Array.from(key).length === 1) return typed(key);
  if (altKey || !(key in named)) return 0;
  return named[key] + (shiftKey && (key === "Tab" || named[key] >= named.ArrowUp) ? shift : 0);
}

/** @param {number} key As a button shows it; empty if it has no short name. */
export function nameOf(key) {
  const names = new Map([[9, "Tab"], [13, "Enter"], [27, "Esc"], [32, "Space"]]);
  return names.get(key) ?? (key > 32 && key < 127 ? String.fromCodePoint(key) : "");
}
