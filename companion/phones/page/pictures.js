// Pictures made of squares, boards, tracks and scoreboards, and buttons that bear a picture.

/** @import {Board, Button, Page, Picture, Scoreboard, Track} from "./types.js" */
import { h } from "./dom.js";
import { word } from "./words.js";

/** The size of a picture's square, and of a track's space, in a drawing's own units. */
const SQUARE = 10;
const SPACE = 6;
/** Pictures stand in a frame at least this many squares across, so that they share one scale. */
const FRAME = 5;
/** @type {Record<string, string>} */
const MARKS = { ".": "empty", "#": "filled", o: "filled", "+": "new", "*": "single" };

/** @param {Picture} picture */
export function shape({ rows, hue }) {
  const across = Math.max(...rows.map((row) => row.length));
  const [width, height] = [Math.max(FRAME, across), Math.max(3, rows.length)];
  const parts = rows.flatMap((row, down) =>
    Array.from(row).flatMap((mark, place) => {
      const x = SQUARE * (place + (width - across) / 2);
      const y = SQUARE * (down + (height - rows.length) / 2);
      const square = h(`rect.${MARKS[mark]}`, { x, y, width: SQUARE, height: SQUARE, rx: 1.2 });
      const dot = h("circle", { cx: x + SQUARE / 2, cy: y + SQUARE / 2, r: 2.7 });
      if (mark === "?") return [h("text", { x: x + SQUARE / 2, y: y + SQUARE + 2 }, mark)];
      return MARKS[mark] ? [square, mark === "o" && dot] : [];
    }),
  );
  const viewBox = `0 0 ${SQUARE * width} ${SQUARE * height}`;
  return h("svg.shape", { viewBox, "--hue": hue, "aria-hidden": true }, parts);
}

/** @param {Picture[]} pictures */
export function pictureRow(pictures) {
  const items = pictures.map((picture) =>
    h(
      "li",
      { "data-tone": picture.tone || undefined },
      shape(picture),
      h("b", {}, picture.label),
      picture.caption && h("small", {}, picture.caption),
    ),
  );
  return h("ul.pictures", {}, items);
}

/** A square is a button if the form has a choice of its name. @param {Board} block @param {Page} page */
export function board({ rows, label }, page) {
  const letters = Array.from(rows[0], (_, place) => String.fromCharCode(97 + place));
  const isLive = page.screen.form.choices.some(({ id }) => id === "a1");
  /** @param {string} text */
  const edge = (text) => isLive && h("small", { "aria-hidden": true }, text);
  const squares = rows.flatMap((row, down) => [
    edge(String(down + 1)),
    ...Array.from(row, (mark, place) => {
      const name = `${letters[place]}${down + 1}`;
      const look = { key: name, "data-mark": MARKS[mark] };
      if (!isLive) return h("span", look);
      const said = { "aria-label": name, title: word(MARKS[mark]) };
      return h("button", {
        ...look,
        ...said,
        type: "button",
        onclick: () => page.press(name, true),
      });
    }),
  ]);
  const props = { role: isLive ? "group" : "img", "aria-label": label, "data-live": isLive };
  return h(
    "div.board",
    { ...props, "--across": letters.length },
    edge(" "),
    letters.map(edge),
    squares,
  );
}

/** One token stands over the track and the next under it. @param {Track} block */
export function track({ last, tokens, landmarks }) {
  /** @param {number} space */
  const at = (space) => SPACE * (space + 1.5);
  const ticks = Array.from({ length: last + 1 }, (_, space) => `M${at(space)} 21v4`).join("");
  const marks = landmarks.flatMap(({ spaces }, kind) =>
    spaces.map((space) => landmark(kind, at(space), 23)),
  );
  const pins = tokens.map(({ space }, place) => {
    const y = place % 2 ? 38 : 8;
    return h(
      "g.token",
      { "data-seat": place },
      h("line", { x1: at(space), x2: at(space), y1: y, y2: 23 }),
      h("circle", { cx: at(space), cy: y, r: 8 }),
      h("text", { x: at(space), y: y + 3.4 }, String(space)),
    );
  });
  const said = tokens.map(({ name, space }) => `${name}: ${space}`).join(", ");
  const props = { viewBox: `0 0 ${at(last + 1.5)} 46`, role: "img", "aria-label": said };
  const legend = landmarks.map(({ label, spaces }, kind) => {
    const sign = h("svg", { viewBox: "0 0 12 12", "aria-hidden": true }, landmark(kind, 6, 6));
    return spaces.length > 0 && h("small", { title: spaces.join(", ") }, sign, label);
  });
  const drawing = h("svg", props, h("path.spaces", { d: ticks }), pins, marks);
  return h("div.track", {}, drawing, h("p", {}, legend));
}

/** Each kind has a shape of its own, so that colour is not needed. @param {number} kind @param {number} x @param {number} y */
function landmark(kind, x, y) {
  const outlines = ["m-3 0a3 3 0 106 0a3 3 0 10-6 0", "m-3-3h6v6h-6z", "m0-5.5l4 5.5-4 5.5-4-5.5z"];
  return h("path.landmark", { "data-kind": kind, d: `M${x} ${y}${outlines[kind % 3]}` });
}

/** @param {Scoreboard} block */
export function scoreboard({ headers, rows }) {
  const head = headers.map((text) => (text ? h("th", { scope: "col" }, text) : h("td")));
  const body = rows.map(([name, ...figures], place) =>
    h(
      "tr",
      { "data-seat": place },
      h("th", { scope: "row" }, name),
      figures.map((figure) => h("td", {}, figure)),
    ),
  );
  return h("table.scoreboard", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}

/** What follows a colon in its label is set smaller. @param {Button} button @param {Page} page */
export function pictureButton({ id, label, note, picture }, page) {
  const [name, terms] = label.split(/(?<=:) /);
  const isAdvised = id === page.screen.form.default;
  return h(
    "button.card",
    { key: id, type: "button", "data-default": isAdvised, onclick: () => page.press(id) },
    picture && shape(picture),
    h("span", {}, h("b", {}, name), terms && ` ${terms}`, note && h("small", {}, ` ${note}`)),
  );
}

/** The choices that are not a board's squares. @param {Page} page */
export function gallery(page) {
  const { choices, view, preview } = page.screen.form;
  const hasBoard = [...view, ...preview.details].some(({ kind }) => kind === "Board");
  const cards = hasBoard ? [] : choices.map((choice) => pictureButton(choice, page));
  return cards.length > 0 && h("div.gallery", {}, cards);
}
