// The game's screen as cells. picture.hpp says what a repaint holds.

/** @typedef {{glyph: string, background: number, colour: number, bold: boolean}} Spot */

/** @type {Spot} */
export const blank = { glyph: " ", background: 0x0b0b0f, colour: 0, bold: false };
export const rightHalf = "\0";

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

// Numbers have seven bits a byte, lowest first, and their sign in the lowest bit.
class Reader {
  #bytes;
  #place = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  number() {
    let bits = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = this.#bytes[this.#place++];
      bits |= (byte & 0x7f) << shift;
    }
    return (bits >>> 1) ^ -(bits & 1);
  }

  text() {
    const length = this.number();
    this.#place += length;
    return utf8.decode(this.#bytes.subarray(this.#place - length, this.#place));
  }
}

export class Picture {
  columns = 0;
  rows = 0;
  cursor = { x: 0, y: 0 };
  /** Whether the screen wants to hear of the pointer's moves, and not only of clicks. */
  followsPointer = false;
  /** @type {Spot[]} */
  #spots = [];

  /**
   * @param {Uint8Array} repaint
   * @param {Set<number>} changedRows Those that it touches are added.
   * @returns {boolean} Whether it began from a blank picture.
   */
  apply(repaint, changedRows) {
    const reader = new Reader(repaint);
    const afresh = reader.number() !== 0;
    this.columns = reader.number();
    this.rows = reader.number();
    changedRows.add(this.cursor.y);
    this.cursor = { x: reader.number(), y: reader.number() };
    changedRows.add(this.cursor.y);
    this.followsPointer = reader.number() === 2;
    if (afresh) this.#spots = new Array(this.columns * this.rows).fill(blank);

    let { background, colour } = blank;
    for (let strokes = reader.number(), place = 0; strokes > 0; --strokes) {
      place += reader.number();
      const [newBackground, newColour] = [reader.number(), reader.number()];
      if (newBackground >= 0) background = newBackground;
      if (newColour >= 0) colour = newColour;
      const bold = reader.number() !== 0;
      for (const glyph of reader.text()) {
        changedRows.add(Math.floor(place / this.columns));
        this.#spots[place++] = { glyph, background, colour, bold };
      }
    }
    return afresh;
  }

  /** @param {number} y */
  row(y) {
    return this.#spots.slice(y * this.columns, (y + 1) * this.columns);
  }

  /** @param {number} y */
  rowText(y) {
    const glyphs = this.row(y).map((spot) => spot.glyph);
    return glyphs.join("").replaceAll(rightHalf, "").trimEnd();
  }

  text() {
    return Array.from({ length: this.rows }, (_, y) => this.rowText(y)).join("\n");
  }
}
