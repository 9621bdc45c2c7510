// A mouse or a finger on the screen.
import { expectations, gestures, moused } from "./keys.js";

/** @typedef {{x: number, y: number}} Cell */

const longPress = 450; // Milliseconds.
const wobble = 10; // CSS pixels that a finger may move, and still be tapping.
const wheelNotch = 40;

/**
 * @param {Cell} a
 * @param {Cell} b
 */
const same = (a, b) => a.x === b.x && a.y === b.y;

export class Pointer {
  expects = expectations.choice;

  #screen;
  #press;
  /** @type {Cell} */
  #last = { x: -1, y: -1 };
  /** @type {{start: PointerEvent, timer: number, isDragging: boolean} | null} */
  #touch = null;
  #wheeled = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./screen.js").Screen} screen
   * @param {(key: number) => void} press
   */
  constructor(canvas, screen, press) {
    this.#screen = screen;
    this.#press = press;
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onpointerdown = (event) => (event.pointerType === "mouse" ? this.#click(event) : this.#touchDown(event));
    canvas.onpointermove = (event) => (event.pointerType === "mouse" ? this.#hover(event) : this.#drag(event));
    canvas.onpointerup = (event) => this.#touchUp(event);
    canvas.onpointercancel = () => this.#endTouch();
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: true });
  }

  /**
   * @param {number} gesture
   * @param {MouseEvent} event
   */
  #send(gesture, event) {
    this.#last = this.#screen.cellAt(event);
    this.#press(moused(gesture, this.#last));
  }

  /** @param {PointerEvent} event */
  #click(event) {
    if (event.button === 0) this.#send(gestures.click, event);
    if (event.button === 2) this.#send(gestures.rightClick, event);
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    const hasMoved = !same(this.#screen.cellAt(event), this.#last);
    if (hasMoved && this.#screen.picture.followsPointer) this.#send(gestures.hover, event);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    this.#wheeled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * wheelNotch;
    if (event.ctrlKey || Math.abs(this.#wheeled) < wheelNotch) return;
    this.#send(this.#wheeled < 0 ? gestures.wheelUp : gestures.wheelDown, event);
    this.#wheeled = 0;
  }

  // To press is to look: at a tile of the map, or at what a menu says of a row.
  /** @param {PointerEvent} start */
  #touchDown(start) {
    this.#endTouch();
    this.#last = this.#screen.cellAt(start);
    const look = () => {
      const isOnMap = this.expects === expectations.command;
      this.#send(isOnMap ? gestures.rightClick : gestures.hover, start);
      if (isOnMap) this.#endTouch();
      else if (this.#touch) this.#touch.isDragging = true;
    };
    this.#touch = { start, timer: setTimeout(look, longPress), isDragging: false };
  }

  // It moves the aim, or else scrolls.
  /** @param {PointerEvent} event */
  #drag(event) {
    const touch = this.#touch;
    if (touch?.start.pointerId !== event.pointerId) return;
    const distance = Math.hypot(event.clientX - touch.start.clientX, event.clientY - touch.start.clientY);
    if (!touch.isDragging && distance < wobble) return;
    touch.isDragging = true;
    clearTimeout(touch.timer);
    const rows = this.#screen.cellAt(event).y - this.#last.y;
    if (this.expects === expectations.place) {
      this.#hover(event);
    } else {
      for (let row = 0; row < Math.abs(rows); ++row) this.#send(rows > 0 ? gestures.wheelUp : gestures.wheelDown, event);
    }
  }

  // A finger hides what it points at, so one tap aims, and another there confirms.
  /** @param {PointerEvent} event */
  #touchUp(event) {
    const touch = this.#touch;
    if (touch?.start.pointerId !== event.pointerId) return;
    this.#endTouch();
    if (touch.isDragging) return;
    const isOnTarget = same(this.#screen.cellAt(touch.start), this.#screen.picture.cursor);
    const onlyAims = this.expects === expectations.place && !isOnTarget;
    this.#send(onlyAims ? gestures.hover : gestures.click, touch.start);
  }

  #endTouch() {
    clearTimeout(this.#touch?.timer);
    this.#touch = null;
  }
}
