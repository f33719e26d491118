// Measures and draws the game's text, on a canvas of its own.

const FAMILY = "Quicksand, sans-serif";
const MEASURING_PIXELS = 64;
const canvas = document.createElement("canvas");
const context = /** @type {CanvasRenderingContext2D} */ (
  canvas.getContext("2d", { willReadFrequently: true }));

/** @returns {Promise<unknown>} */
export function loadFont() {
  return document.fonts.load(`bold ${MEASURING_PIXELS}px ${FAMILY}`);
}

/**
 * @param {string} text
 * @returns {number} Its width, for letters of size 1.
 */
export function measureText(text) {
  context.font = `bold ${MEASURING_PIXELS}px ${FAMILY}`;
  return context.measureText(text).width / MEASURING_PIXELS;
}

/**
 * @param {string} text
 * @param {number} size
 * @param {number} rgb
 * @param {number} baseline
 * @param {number} width
 * @param {number} height
 * @returns {Uint8ClampedArray}
 */
export function drawText(text, size, rgb, baseline, width, height) {
  canvas.width = width;
  canvas.height = height;
  context.font = `bold ${size}px ${FAMILY}`;
  context.fillStyle = `#${rgb.toString(16).padStart(6, "0")}`;
  context.fillText(text, 0, baseline, width);
  return context.getImageData(0, 0, width, height).data;
}
