// The blocks of a view.

/** @import {Block, Columns, Ledger, Page, Pyramid} from "./types.js" */
/** @import {Described} from "./dom.js" */
import { h } from "./dom.js";
import { avatar } from "./icons.js";
import { board, pictureRow, scoreboard, shape, track } from "./pictures.js";

/** A ledger with a title opens a sheet, which takes in the parts that follow it.
 * @param {Block[]} blocks @param {Page} page @returns {Described[]} */
export function drawView(blocks, page) {
  /** @type {Described[]} */
  const drawn = [];
  /** @type {Described | null} */
  let sheet = null;
  blocks.forEach((block, place) => {
    if (block.kind === "Ledger" && block.title) {
      sheet = h("section.sheet");
      drawn.push(sheet);
    } else if (!isPartOfSheet(block, blocks[place + 1])) {
      sheet = null;
    }
    (sheet ? sheet.children : drawn).push(drawBlock(block, page));
  });
  return drawn;
}

/** @param {Block} block @param {Block | undefined} next */
function isPartOfSheet(block, next) {
  if (block.kind === "Text") return next?.kind === "Ledger" && !next.title;
  return block.kind === "Ledger" || block.kind === "Pyramid";
}

/** @param {Block} block @param {Page} page @returns {Described} */
function drawBlock(block, page) {
  switch (block.kind) {
    case "Text":
      return h("p.text", { "data-tone": block.tone || undefined }, block.text);
    case "Heading":
      return h("h2.heading", {}, block.text);
    case "Bullets":
      return h(
        block.is_numbered ? "ol.bullets" : "ul.bullets",
        {},
        block.items.map((item) => h("li", {}, item)),
      );
    case "Ledger":
      return ledger(block, page);
    case "Columns":
      return columns(block, page);
    case "Pyramid":
      return pyramid(block);
    case "Pictures":
      return pictureRow(block.pictures);
    case "Illustrated":
      return h(
        "div.illustrated",
        {},
        shape(block.picture),
        h("div", {}, drawView(block.texts, page)),
      );
    case "Board":
      return board(block, page);
    case "Track":
      return track(block);
    case "Scoreboard":
      return scoreboard(block);
  }
}

/** @param {Ledger} block @param {Page} page */
function ledger({ rows, title, total }, page) {
  const name = h("span", {}, title);
  const items = rows.map(([text, figure]) => h("li", {}, h("span", {}, text), h("b", {}, figure)));
  return h(
    "div.ledger",
    {},
    title && h("h2", {}, avatar(page.screen.places, title), name, h("b", {}, total)),
    items.length > 0 && h("ul", {}, items),
  );
}

/** @param {Columns} block @param {Page} page */
function columns({ headers, rows, text_column }, page) {
  /** @param {string} tag @param {string[]} cells */
  const row = (tag, cells) =>
    h(
      "tr",
      {},
      cells.map((cell, place) =>
        place === text_column
          ? h(
              `${tag}.name`,
              {},
              h("div", {}, tag === "td" && avatar(page.screen.places, cell), cell),
            )
          : h(tag, {}, cell),
      ),
    );
  const body = rows.map((cells) => row("td", cells));
  const table = h("table", {}, h("thead", {}, row("th", headers)), h("tbody", {}, body));
  return h("div.columns", { tabindex: headers.length > 3 ? 0 : undefined }, table);
}

/** @param {Pyramid} block */
function pyramid({ tiers }) {
  const widest = Math.max(...tiers.map((tier) => tier.cards));
  const drawn = tiers.map(({ title, text, cards }) =>
    h("li", { "--share": cards / widest }, h("b", {}, title), h("span", {}, text)),
  );
  return h("ul.pyramid", {}, drawn);
}
