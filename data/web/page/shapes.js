// Lines and blocks are drawn, not set in a font, so that they meet their neighbours exactly.

/** Which way each goes from the middle: left, right, up and down. */
const lines = new Map(Object.entries({
  "─": "lr", "│": "ud", "┌": "rd", "┐": "ld", "└": "ru", "┘": "lu",
  "├": "rud", "┤": "lud", "┬": "lrd", "┴": "lru", "┼": "lrud",
}));

/** The left, top, width and height of each, as shares of its cell, and how solid it is. */
const blocks = new Map(Object.entries({
  "█": [0, 0, 1, 1, 1], "▀": [0, 0, 1, 0.5, 1], "▄": [0, 0.5, 1, 0.5, 1],
  "▌": [0, 0, 0.5, 1, 1], "▐": [0.5, 0, 0.5, 1, 1], "━": [0, 0.42, 1, 0.16, 1],
  "░": [0, 0, 1, 1, 0.25], "▒": [0, 0, 1, 1, 0.5], "▓": [0, 0, 1, 1, 0.75],
}));

/**
 * In the context's fill.
 * @param {CanvasRenderingContext2D} context
 * @param {string} glyph
 * @param {{x: number, y: number, width: number, height: number}} cell In whole pixels.
 * @returns {boolean} False if the glyph is not one of these.
 */
export function drawShape(context, glyph, { x, y, width, height }) {
  const block = blocks.get(glyph);
  if (block) {
    const [left, top, across, down, solidity] = block;
    const [fromX, fromY] = [Math.round(left * width), Math.round(top * height)];
    const [toX, toY] = [Math.round((left + across) * width), Math.round((top + down) * height)];
    context.globalAlpha = solidity;
    context.fillRect(x + fromX, y + fromY, toX - fromX, toY - fromY);
    context.globalAlpha = 1;
    return true;
  }
  const ways = lines.get(glyph);
  if (!ways) return false;
  const thickness = Math.max(1, Math.round(width / 9));
  const [left, top] = [(width - thickness) >> 1, (height - thickness) >> 1];
  if (ways.includes("l")) context.fillRect(x, y + top, left + thickness, thickness);
  if (ways.includes("r")) context.fillRect(x + left, y + top, width - left, thickness);
  if (ways.includes("u")) context.fillRect(x + left, y, thickness, top + thickness);
  if (ways.includes("d")) context.fillRect(x + left, y + top, thickness, height - top);
  return true;
}
