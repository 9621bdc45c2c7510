// A socket for one thing, opened again whenever it is lost. page_messages.hpp is the other end.
import { recall, secret } from "./visitor.js";

/**
 * @typedef {{columns: number, rows: number}} Size
 * @typedef {{want: "lobby" | "title" | "play" | "party" | "watch", id?: string}} Wish
 * @typedef {{key: number, label: string}} Button
 * @typedef {{id: string, host: string, port: string, code: string}} Party
 * @typedef {{hero: string, parties: {id: string, hero: string}[]}} Own
 * @typedef {{id: string, name: string, summary: string, in_party: boolean, watchers: number}} Listing
 * @typedef {{name: string, score: number, summary: string, facts: string}} Score
 * @typedef {{title: string, entries: Score[]}} Board
 *
 * @typedef {object} News Each message has one or two of these.
 * @property {Own} [own]
 * @property {Listing[]} [games]
 * @property {Board[]} [boards]
 * @property {Party} [party]
 * @property {string} [watching]
 * @property {Button[]} [buttons]
 * @property {number} [expects]
 * @property {string[]} [log]
 * @property {string} [farewell] The last message.
 * @property {boolean} [may_return] The server may be starting again.
 *
 * @typedef {object} Listener
 * @property {() => Wish & Size} opening
 * @property {(news: News) => void} hear
 * @property {(bytes: Uint8Array) => void} [repaint]
 * @property {() => void} lost
 */

const firstPause = 500;
const longestPause = 15000;

export class Connection {
  #listener;
  #socket;
  #pause = firstPause;
  #isOver = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#socket = this.#open();
  }

  /** @param {{key: number} | Size} message It is dropped if the socket is not open. */
  send(message) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    this.#isOver = true;
    this.#socket.close();
  }

  #open() {
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      const visitor = { secret: secret(), name: recall("name") };
      socket.send(JSON.stringify({ ...this.#listener.opening(), ...visitor }));
    };
    socket.onmessage = (event) => this.#receive(event.data);
    socket.onclose = () => {
      if (this.#isOver) return;
      this.#listener.lost();
      this.#openLater();
    };
    return socket;
  }

  /** @param {string | ArrayBuffer} data */
  #receive(data) {
    this.#pause = firstPause;
    if (typeof data !== "string") {
      this.#listener.repaint?.(new Uint8Array(data));
      return;
    }
    /** @type {News} */
    const news = JSON.parse(data);
    if (news.farewell !== undefined && !news.may_return) this.close();
    this.#listener.hear(news);
  }

  // A hidden tab gets no animation frames, so it never takes the game from one that is in use.
  #openLater() {
    const open = () => {
      if (!this.#isOver) this.#socket = this.#open();
    };
    setTimeout(() => requestAnimationFrame(open), this.#pause * (1 + Math.random() / 2));
    this.#pause = Math.min(this.#pause * 2, longestPause);
  }
}
