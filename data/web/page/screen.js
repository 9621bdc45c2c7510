// Draws a picture on the canvas. Every cell is a whole number of the device's own pixels, so it is
// sharp at any zoom.
import { blank, Picture, rightHalf } from "./picture.js";
import { drawShape } from "./shapes.js";

/** @typedef {import("./connection.js").Size} Size */

const least = { columns: 50, rows: 16 };
const roomy = { columns: 120, rows: 34 };
const most = { columns: 200, rows: 70 };
const tallness = 2; // Of a cell, against its width.
const smallestComfortableCell = 8; // Across, in CSS pixels.
const asText = "\uFE0E"; // Or a phone would draw some symbols as emoji.

/** @param {number} colour */
const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

export class Screen {
  picture = new Picture();
  /** How much larger than usual the player likes the cells. */
  zoom = 1;
  showsCaret = false;

  #canvas;
  #context;
  #family;
  #onPainted;
  #cell = { width: 1, height: 1 };
  #corner = { x: 0, y: 0 };
  #fontSize = 1;
  /** @type {Set<number>} */
  #changedRows = new Set();
  #needsLayout = true;
  #willPaint = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {{resized: () => void, painted: () => void}} listener
   */
  constructor(canvas, listener) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("this browser cannot draw on a canvas");
    this.#canvas = canvas;
    this.#context = context;
    this.#family = getComputedStyle(canvas).getPropertyValue("--mono");
    this.#onPainted = listener.painted;
    const resized = () => {
      this.redraw();
      listener.resized();
    };
    new ResizeObserver(resized).observe(canvas);
    // As when the window is moved to another monitor.
    const awaitNewDensity = () => {
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", resized, { once: true });
      density.addEventListener("change", awaitNewDensity, { once: true });
    };
    awaitNewDensity();
  }

  /** @returns {Size} What a player should ask the game for. */
  bestSize() {
    const usual = Math.max(this.#widestCell(roomy), smallestComfortableCell * devicePixelRatio);
    const width = Math.min(Math.round(usual * this.zoom), this.#widestCell(least));
    const room = this.#room();
    return {
      columns: Math.min(Math.floor(room.width / width), most.columns),
      rows: Math.min(Math.floor(room.height / (width * tallness)), most.rows),
    };
  }

  /** @param {Uint8Array} bytes */
  repaint(bytes) {
    if (this.picture.apply(bytes, this.#changedRows)) this.#needsLayout = true;
    this.#paintSoon();
  }

  clear() {
    this.picture = new Picture();
    this.redraw();
  }

  redraw() {
    this.#needsLayout = true;
    this.#paintSoon();
  }

  /** @param {{clientX: number, clientY: number}} pointer The nearest cell to it. */
  cellAt({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    const x = ((clientX - box.left) * devicePixelRatio - this.#corner.x) / this.#cell.width;
    const y = ((clientY - box.top) * devicePixelRatio - this.#corner.y) / this.#cell.height;
    return {
      x: Math.max(0, Math.min(Math.floor(x), this.picture.columns - 1)),
      y: Math.max(0, Math.min(Math.floor(y), this.picture.rows - 1)),
    };
  }

  #room() {
    const { width, height } = this.#canvas.getBoundingClientRect();
    return { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
  }

  /** @param {Size} size */
  #widestCell({ columns, rows }) {
    const room = this.#room();
    return Math.max(1, Math.floor(Math.min(room.width / columns, room.height / rows / tallness)));
  }

  #paintSoon() {
    if (this.#willPaint) return;
    this.#willPaint = true;
    requestAnimationFrame(() => {
      this.#willPaint = false;
      if (this.#needsLayout) this.#layOut();
      for (const y of this.#changedRows) this.#paintRow(y);
      this.#changedRows.clear();
      this.#onPainted();
    });
  }

  // The picture is made as large as will fit, whoever's window it was drawn for.
  #layOut() {
    this.#needsLayout = false;
    const { columns, rows } = this.picture;
    const room = this.#room();
    Object.assign(this.#canvas, room);
    this.#context.fillStyle = css(blank.background);
    this.#context.fillRect(0, 0, room.width, room.height);
    if (columns === 0) return;

    const width = this.#widestCell(this.picture);
    this.#cell = { width, height: width * tallness };
    this.#corner = { x: (room.width - columns * width) >> 1, y: (room.height - rows * this.#cell.height) >> 1 };
    // For whatever drives the page, and has to find a cell.
    this.#canvas.dataset.grid = [this.#corner.x, this.#corner.y, width, this.#cell.height].join(" ");
    this.#context.font = `100px ${this.#family}`;
    this.#fontSize = Math.min((100 * width) / this.#context.measureText("M").width, this.#cell.height / 1.15);
    this.#context.textAlign = "center";
    for (let y = 0; y < rows; ++y) this.#changedRows.add(y);
  }

  /** @param {number} y */
  #paintRow(y) {
    const context = this.#context;
    const spots = this.picture.row(y);
    const { width, height } = this.#cell;
    const left = this.#corner.x;
    const top = this.#corner.y + y * height;
    context.save();
    context.beginPath();
    context.rect(left, top, spots.length * width, height);
    context.clip();
    for (let x = 0, from = 0; x < spots.length; ++x) {
      if (spots[x + 1]?.background === spots[x].background) continue;
      context.fillStyle = css(spots[x].background);
      context.fillRect(left + from * width, top, (x + 1 - from) * width, height);
      from = x + 1;
    }
    this.#paintGlyphs(spots, top);
    if (this.showsCaret && y === this.picture.cursor.y) {
      context.fillStyle = "#ffe266";
      context.fillRect(left + this.picture.cursor.x * width, top, Math.ceil(width / 5), height);
    }
    context.restore();
  }

  /**
   * @param {import("./picture.js").Spot[]} spots
   * @param {number} y
   */
  #paintGlyphs(spots, y) {
    const context = this.#context;
    const { width, height } = this.#cell;
    const baseline = y + Math.round(height / 2 + this.#fontSize * 0.35);
    let font = "";
    spots.forEach(({ glyph, colour, bold }, column) => {
      if (glyph === " " || glyph === rightHalf) return;
      const x = this.#corner.x + column * width;
      context.fillStyle = css(colour);
      if (drawShape(context, glyph, { x, y, width, height })) return;
      const wanted = `${bold ? "bold " : ""}${this.#fontSize}px ${this.#family}`;
      if (font !== wanted) context.font = font = wanted;
      const across = spots[column + 1]?.glyph === rightHalf ? 2 * width : width;
      const isSymbol = glyph >= "\u2190" && across === width;
      context.fillText(isSymbol ? glyph + asText : glyph, x + across / 2, baseline, across * 1.15);
    });
  }
}
