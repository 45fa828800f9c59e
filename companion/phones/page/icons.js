// Small drawings. Each stands beside words that say the same, so readers of the screen skip it.

/** @import {Place} from "./types.js" */
import { h } from "./dom.js";

/** @type {Record<string, string>} */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  onward: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  less: "M6 12h12",
  more: "M6 12h12M12 6v12",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  review: "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
  advice: "M10 21h4M9.5 17.5h5c0-3 3.5-4 3.5-8.5a6 6 0 10-12 0c0 4.5 3.5 5.5 3.5 8.5z",
  rules:
    "M12 6.5C10 5 7 4.5 3.5 5v13.5c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zV20",
};

/** @param {string} name */
export function icon(name) {
  const path = h("path", { d: PATHS[name] ?? PATHS.onward });
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, path);
}

/** A player's initial, in the colour of their seat. @param {Place[]} places @param {string} name */
export function avatar(places, name) {
  const seat = places.findIndex((place) => place.name === name);
  const initial = Array.from(name)[0]?.toUpperCase();
  const props = { "aria-hidden": true, "data-seat": seat % 6, "data-initial": initial };
  return seat >= 0 && h("span.avatar", props);
}

/** A pyramid of cards, from the base up, with one tier lit. @param {number[]} widths @param {number} lit */
export function tiers(widths, lit) {
  const widest = Math.max(...widths);
  const cards = widths.flatMap((width, height) =>
    Array.from({ length: width }, (_, place) =>
      h(height === lit ? "rect.lit" : "rect", {
        x: 5 * (widest - width) + 10 * place,
        y: 12 * (widths.length - 1 - height),
        width: 8,
        height: 10,
        rx: 1.5,
      }),
    ),
  );
  const viewBox = `0 0 ${10 * widest - 2} ${12 * widths.length - 2}`;
  return h("svg.tiers", { viewBox, "aria-hidden": true }, cards);
}
