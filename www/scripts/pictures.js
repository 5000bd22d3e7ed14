// A figure as SVG or PNG, in the light theme's colours whatever the screen's.

import { plot_as_svg } from "./engine.js";

/** What the style sheets decide of a diagram's look. */
const PROPERTIES = `fill stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin opacity paint-order
  font-family font-size font-weight dominant-baseline`.split(/\s+/);

/** Pixels for each of the SVG's, which is enough to print. */
const DENSITY = 3;

/**
 * @param {Element} figure
 * @param {string} caveat Written beneath it, unless it is empty.
 * @returns {string | undefined}
 */
export function svgOf(figure, caveat) {
  const canvas = figure.querySelector("canvas");
  // A diagram's colours glide to the new theme, and a copy's are there at once.
  const subject = canvas ? figure : /** @type {Element} */ (figure.cloneNode(true));
  subject.classList.add("on-paper");
  if (!canvas) figure.after(subject);
  const svg = canvas ? plot_as_svg(canvas) : standalone(/** @type {SVGSVGElement} */ (subject.querySelector("svg")));
  subject.classList.remove("on-paper");
  if (!canvas) subject.remove();
  return svg && caveat ? captioned(svg, caveat) : svg;
}

/**
 * @param {string} svg
 * @param {string} caption
 */
function captioned(svg, caption) {
  const size = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const [width, height] = ["width", "height"].map((name) => Number(size.getAttribute(name)));
  const text = new XMLSerializer().serializeToString(document.createTextNode(caption));
  const line = `<text x="4" y="${height + 14}" font-family="sans-serif" font-size="${Math.min(12, (1.8 * width) / caption.length)}">${text}</text>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height + 20}"><rect width="100%" height="100%" fill="#fff"/>${svg}${line}</svg>`;
}

/** @param {SVGSVGElement} svg */
function standalone(svg) {
  const unseen = ".offstage, .target, .band, [data-motion=first], [data-motion=second]";
  svg.querySelectorAll(unseen).forEach((element) => element.remove());
  svg.querySelectorAll("[data-motion]").forEach((element) => element.removeAttribute("data-motion"));
  // Drawing programs know no colour notation but the oldest, and a canvas turns any into it.
  const pixel = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));
  /** @param {string} value */
  const portable = (value) => {
    if (!value.startsWith("color(")) return value;
    pixel.fillStyle = value;
    pixel.fillRect(0, 0, 1, 1);
    return `rgb(${pixel.getImageData(0, 0, 1, 1).data.slice(0, 3).join(", ")})`;
  };
  const shapes = [...svg.querySelectorAll(":not(g)")];
  const looks = shapes.map((shape) => PROPERTIES.map((name) => portable(getComputedStyle(shape).getPropertyValue(name))));
  shapes.forEach((shape, place) => PROPERTIES.forEach((name, index) => shape.setAttribute(name, looks[place][index])));

  const { x, y, width, height } = svg.viewBox.baseVal;
  svg.insertAdjacentHTML("afterbegin", `<title></title><rect x="${x}" y="${y}" width="${width}" height="${height}" fill="#fff"/>`);
  /** @type {Element} */ (svg.firstChild).textContent = svg.getAttribute("aria-label");
  for (const element of [svg, ...svg.querySelectorAll("*")]) {
    const ofThePage = element.getAttributeNames().filter((name) => /^(data-|aria-|class|style|role|tabindex)/.test(name));
    ofThePage.forEach((name) => element.removeAttribute(name));
  }
  svg.setAttribute("width", String(width));
  svg.setAttribute("height", String(height));
  return new XMLSerializer().serializeToString(svg);
}

/** @param {string} svg */
export async function pngOf(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  // A phone refuses a canvas of more than 4096 pixels a side.
  const density = Math.min(DENSITY, 4096 / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(density * image.width), Math.ceil(density * image.height));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
