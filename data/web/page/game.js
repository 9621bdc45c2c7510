// The page while a game is played or watched.
import { makePad, showButtons } from "./buttons.js";
import { Connection } from "./connection.js";
import { ask, element, field, make, typedElement } from "./dom.js";
import { Keyboard } from "./keyboard.js";
import { expectations, named } from "./keys.js";
import { Pointer } from "./pointer.js";
import { Screen } from "./screen.js";
import { linkTo, recall, remember } from "./visitor.js";

/** @typedef {import("./connection.js").Wish} Wish */

const logLength = 50;
const readingPause = 50; // Milliseconds between changes to the screen as text.
const resizingPause = 80;
const zoomStep = 1.125;

export class GamePage {
  #screen;
  #keyboard;
  #pointer;
  /** @type {Wish} */
  #wish = { want: "play" };
  /** @type {Connection | null} */
  #connection = null;
  #willTranscribe = false;
  #sizeTimer = 0;

  constructor() {
    const canvas = typedElement("screen", HTMLCanvasElement);
    this.#screen = new Screen(canvas, { resized: () => this.#sendSizeSoon(), painted: () => this.#transcribeSoon() });
    this.#screen.zoom = Number(recall("zoom")) || 1;
    this.#keyboard = new Keyboard(this.#press);
    this.#pointer = new Pointer(canvas, this.#screen, this.#press);
    makePad(this.#press);
    element("smaller").onclick = () => this.#zoom(1 / zoomStep);
    element("larger").onclick = () => this.#zoom(zoomStep);
    element("invite").onclick = () => ask("invitation");
    element("return").onclick = () => this.open(this.#wish);
    // The keys stay with the game, whatever is clicked.
    element("game").onmousedown = (event) => {
      if (event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      this.#keyboard.focus();
    };
  }

  /** @param {Wish} wish */
  open(wish) {
    this.close();
    this.#wish = wish;
    element("game").hidden = false;
    element("game").classList.toggle("watching", wish.want === "watch");
    element("invite").hidden = true;
    element("caption").textContent = "";
    element("log").replaceChildren();
    this.#screen.clear();
    this.#offer([], expectations.choice);
    this.#notify("Starting…");
    this.#keyboard.focus();
    this.#connection = new Connection({
      opening: () => ({ ...this.#wish, ...this.#screen.bestSize() }),
      hear: (news) => this.#hear(news),
      repaint: (bytes) => this.#repaint(bytes),
      lost: () => this.#notify("The server cannot be reached. Your run is kept, and this page will keep trying."),
    });
  }

  close() {
    this.#connection?.close();
    this.#connection = null;
    element("game").hidden = true;
  }

  /** @param {number} key */
  #press = (key) => {
    if (this.#wish.want !== "watch") this.#connection?.send({ key });
    else if (key === named.Escape) location.hash = "";
  };

  // Each size costs a whole picture, so not while a window is still being dragged.
  #sendSizeSoon() {
    clearTimeout(this.#sizeTimer);
    this.#sizeTimer = setTimeout(() => this.#connection?.send(this.#screen.bestSize()), resizingPause);
  }

  /** @param {number} factor It is applied until it makes a difference, or can make no more. */
  #zoom(factor) {
    const [zoom, { columns }] = [this.#screen.zoom, this.#screen.bestSize()];
    const isAsBefore = () => this.#screen.bestSize().columns === columns;
    for (let tries = 0; tries < 4 && isAsBefore(); ++tries) this.#screen.zoom *= factor;
    if (isAsBefore() || this.#screen.zoom < 0.5) this.#screen.zoom = zoom;
    remember("zoom", String(this.#screen.zoom));
    this.#sendSizeSoon();
  }

  /** @param {Uint8Array} bytes */
  #repaint(bytes) {
    element("notice").hidden = true;
    this.#screen.repaint(bytes);
    if (this.#wish.want === "title") this.#settleOn({ want: "play" }, "play");
  }

  /**
   * What a reload, or a lost connection, is to come back to.
   * @param {Wish} wish
   * @param {string} place
   */
  #settleOn(wish, place) {
    this.#wish = wish;
    history.replaceState(null, "", linkTo(place));
  }

  /** @param {import("./connection.js").News} news */
  #hear(news) {
    if (news.buttons) this.#offer(news.buttons, news.expects ?? expectations.choice);
    if (news.log) this.#addToLog(news.log);
    if (news.party) this.#prepareInvitation(news.party);
    if (news.watching) element("caption").textContent = `Watching ${news.watching}`;
    if (news.farewell === "") location.hash = "";
    if (news.farewell) this.#notify(news.farewell, this.#wish.want !== "watch" && !news.may_return);
  }

  /**
   * @param {import("./connection.js").Button[]} buttons
   * @param {number} expects
   */
  #offer(buttons, expects) {
    const hadFocus = element("buttons").contains(document.activeElement);
    showButtons(buttons, this.#press);
    this.#pointer.expects = expects;
    element("game").classList.toggle("on-map", expects === expectations.command);
    this.#keyboard.wantText(expects === expectations.text);
    if (hadFocus) this.#keyboard.focus();
    if (this.#screen.showsCaret !== (expects === expectations.text)) {
      this.#screen.showsCaret = !this.#screen.showsCaret;
      this.#screen.redraw();
    }
  }

  /** @param {string[]} lines */
  #addToLog(lines) {
    const log = element("log");
    log.append(...lines.map((line) => make("p", {}, line)));
    while (log.childElementCount > logLength) log.firstElementChild?.remove();
  }

  /** @param {import("./connection.js").Party} party */
  #prepareInvitation({ id, host, port, code }) {
    const isNew = !this.#wish.id;
    this.#settleOn({ want: "party", id }, `party=${id}`);
    const address = host === "0.0.0.0" || host === "[::]" ? location.hostname : host;
    field("party-link").value = location.href;
    field("party-command").value = `spinneret join ${address}:${port} --code ${code}`;
    element("party-tunnel").hidden = !address.startsWith("127.") && address !== "[::1]";
    element("invite").hidden = false;
    if (isNew) ask("invitation");
  }

  /** @param {string} words */
  #notify(words, mayReturn = false) {
    element("notice-words").textContent = words;
    element("return").hidden = !mayReturn;
    element("notice").hidden = false;
  }

  // For a screen reader. Off the map, it also speaks the line that the cursor has moved to.
  #transcribeSoon() {
    if (this.#willTranscribe) return;
    this.#willTranscribe = true;
    setTimeout(() => {
      this.#willTranscribe = false;
      const { picture } = this.#screen;
      element("screen-text").textContent = picture.text();
      const isReadable = this.#wish.want !== "watch" && this.#pointer.expects === expectations.choice;
      const fromCursor = picture.rowText(picture.cursor.y).slice(picture.cursor.x);
      const line = isReadable ? fromCursor.split(/[│▲▼]/)[0].trim() : "";
      if (element("at-cursor").textContent !== line) element("at-cursor").textContent = line;
    }, readingPause);
  }
}
