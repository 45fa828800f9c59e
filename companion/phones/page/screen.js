// A whole screen: the tools, the form, who is at the table, and the points.

/** @import {Block, Button, Form, Page, Place} from "./types.js" */
/** @import {Step} from "./controls.js" */
import { drawSteps, stepsOf } from "./controls.js";
import { h } from "./dom.js";
import { avatar, icon } from "./icons.js";
import { gallery, pictureButton } from "./pictures.js";
import { drawView } from "./views.js";
import { word } from "./words.js";

const SEAT = "seat/";
const JOIN = "join";
const RESULTS = "home/results";
const WITH_PLAYERS = ["home/lobby", "home/waiting"];
const MAIN_BUTTONS = ["done", "go-on", "join"];
const HEADER_TOOLS = ["back", "review", "advice", "rules"];
const STANDING = ["Scoreboard", "Track"];
const REASONS_IN_VIEW = 2;
const LONGEST_LARGE_TITLE = 32;

/** @type {string[]} */
let reasonsByAge = [];

/** @param {Page} page */
export function header(page) {
  const { form, seat, places } = page.screen;
  const shown = HEADER_TOOLS.flatMap((id) =>
    form.tools.filter(isInHeader).filter((tool) => tool.id === id),
  );
  const tools = shown.map(({ id, label }) =>
    h(
      "button.tool",
      { key: id, type: "button", "data-tool": id, onclick: () => page.press(id) },
      icon(id),
      h("span", {}, label),
    ),
  );
  const who = seat && h("p.who", {}, avatar(places, seat), h("span", {}, seat));
  return h("header", {}, who, tools.length > 0 && h("nav", { "aria-label": word("tools") }, tools));
}

/** A form may give the key of the rules another use. @param {Button} tool */
function isInHeader({ id, label }) {
  return HEADER_TOOLS.includes(id) && (id !== "rules" || label === word("rules"));
}

/** @param {Page} page @param {boolean} isWaiting Whether a press is still on its way. */
export function main(page, isWaiting) {
  const { form, address } = page.screen;
  const steps = stepsOf(form.sections);
  const view = drawView(form.view, page);
  // The results' buttons stand between the standings and the long sheets.
  const firstSheet = view.findIndex((drawn) => drawn.props.class === "sheet");
  const sheets = form.id === RESULTS && firstSheet >= 0 ? view.splice(firstSheet) : [];
  const isAtRest = !form.sections.length;
  const problem = form.preview.problem || form.preview.lacking;
  const { standing, details, beneath } = placedDetails(form);
  const choices = gallery(page);
  const summary = standing.length > 0 && h("div.standing", {}, drawView(standing, page));
  const pictures = details.filter((block) => !["Text", "Ledger"].includes(block.kind));
  const notes = details.filter((block) => block.kind === "Text");
  const hasPlayers = WITH_PLAYERS.includes(form.id);
  return h(
    "main",
    { key: address, "data-form": form.id, "aria-busy": isWaiting },
    h("h1", { tabindex: -1, "data-long": form.title.length > LONGEST_LARGE_TITLE }, form.title),
    h("div.news", { role: "status" }, drawView(unrepeatedMessages(form), page)),
    !choices && summary,
    view.length > 0 && h("div.view", {}, view),
    hasPlayers && players(page),
    hasPlayers && buttons(page),
    form.id === JOIN && seats(page),
    details.length > 0 && h("div.view.details", {}, drawView(isAtRest ? details : pictures, page)),
    stepLinks(steps, page),
    drawSteps(steps, page),
    !isAtRest && notes.length > 0 && h("div.view.notes", {}, drawView(notes, page)),
    problem && h("p.problem", {}, problem),
    !hasPlayers && buttons(page),
    choices,
    ownTools(page),
    choices && summary,
    drawView(beneath, page),
    sheets.length > 0 && h("div.view.sheets", {}, sheets),
  );
}

/** A message leaves out the lines that a ledger on the same screen lists. @param {Form} form */
function unrepeatedMessages({ messages, view, preview }) {
  const rows = ledgerRows([...view, ...preview.details]).map((row) => `- ${row.join(": ")}`);
  return messages.map((block) => {
    if (block.kind !== "Text") return block;
    const lines = block.text.split("\n").filter((line) => !rows.includes(line));
    return { ...block, text: lines.join("\n") };
  });
}

/** @param {Block[]} blocks */
function ledgerRows(blocks) {
  return blocks.flatMap((block) => (block.kind === "Ledger" ? block.rows : []));
}

/** A track goes at the top, and a board that cannot be tapped under the buttons. @param {Form} form */
function placedDetails({ preview, choices }) {
  const standing = preview.details.filter(({ kind }) => STANDING.includes(kind));
  const beneath = preview.details.filter(({ kind }) => kind === "Board" && !choices.length);
  const details = preview.details.filter((block) => ![...standing, ...beneath].includes(block));
  return { standing, details, beneath };
}

/** The tools that only this form has. @param {Page} page */
function ownTools(page) {
  const own = page.screen.form.tools.filter((tool) => !isInHeader(tool));
  const chips = own.map(({ id, label }) =>
    h("button", { key: id, type: "button", onclick: () => page.press(id) }, label),
  );
  return chips.length > 0 && h("div.chips", {}, chips);
}

/** The total, with its latest reasons. A tap shows them all. @param {Page} page */
export function points(page) {
  const { summary, details } = page.screen.form.preview;
  if (!summary) return null;
  const rows = ledgerRows(details);
  const total = h("strong", { "aria-live": "polite" }, summary);
  if (!rows.length || !page.screen.form.sections.length) {
    return h("div.points", {}, h("p.total", {}, total));
  }
  const isOpen = Boolean(page.local.reasons);
  const digest = latestReasons(rows).map(([text, figure]) =>
    h("span.reason", {}, h("span", {}, text), h("b", {}, figure)),
  );
  const unlisted = rows.length - digest.length;
  if (unlisted) digest.push(h("span.reason", {}, word("moreReasons", String(unlisted))));
  const ledgers = details.filter((block) => block.kind === "Ledger");
  return h(
    "div.points",
    {},
    isOpen && h("div.view.reasons", { tabindex: 0 }, drawView(ledgers, page)),
    h(
      "button.total",
      {
        type: "button",
        title: word("reasons"),
        "aria-expanded": isOpen,
        onclick: () => page.setLocal("reasons", isOpen ? "" : "open"),
      },
      total,
      icon("up"),
      !isOpen && digest,
    ),
  );
}

/** Those that the last taps changed, since they say why the total moved. @param {string[][]} rows */
function latestReasons(rows) {
  const now = rows.map((row) => row.join(" "));
  const stayed = reasonsByAge.filter((reason) => now.includes(reason));
  reasonsByAge = [...now.filter((reason) => !stayed.includes(reason)), ...stayed];
  const latest = reasonsByAge.slice(0, REASONS_IN_VIEW);
  return rows.filter((_row, place) => latest.includes(now[place])).slice(0, REASONS_IN_VIEW);
}

/** @param {Step[]} steps @param {Page} page */
function stepLinks(steps, page) {
  const links = steps.map(({ title }, place) => {
    const onclick = () => document.getElementById(`step-${place}`)?.scrollIntoView();
    const isCurrent = String(place) === (page.local.step ?? "0");
    const props = { type: "button", "aria-current": isCurrent ? "step" : undefined, onclick };
    return title && h("button", props, title);
  });
  const isLong = links.filter(Boolean).length > 1;
  return isLong && h("nav.steps", { "aria-label": word("steps") }, links);
}

/** @param {Page} page */
function buttons(page) {
  const { form } = page.screen;
  const own = form.buttons.filter(({ id }) => form.id !== JOIN || !id.startsWith(SEAT));
  /** @param {Button} button */
  const draw = (button) => {
    const { id, label, note, picture } = button;
    const isMain = MAIN_BUTTONS.includes(id) || (own.length === 1 && id === form.default);
    const props = { key: id, type: "button", onclick: () => page.press(id) };
    if (isMain) return h("button.main", props, label, note && h("small", {}, ` ${note}`));
    if (picture || note) return pictureButton(button, page);
    return h("button.choice", props, h("span", {}, label), icon("onward"));
  };
  const isYesOrNo = own.map(({ id }) => id).join() === "no,yes";
  // Pictures stand side by side, unless they need room for notes.
  const pictured = own.filter(({ picture }) => picture);
  const cards = pictured.length > 1 && !own.some(({ note }) => note) ? pictured : [];
  return h(
    "div.buttons",
    { "data-pair": isYesOrNo },
    cards.length > 0 && h("div.cards", {}, cards.map(draw)),
    own.filter((button) => !cards.includes(button)).map(draw),
  );
}

/** @param {Page} page */
function seats(page) {
  const { places } = page.screen;
  const drawn = places.map(({ name, is_held }) =>
    h(
      "button.seat",
      {
        key: name,
        type: "button",
        "aria-label": name,
        title: is_held ? word("taken") : undefined,
        onclick: () => page.press(SEAT + name),
      },
      avatar(places, name),
      h("span", {}, name, is_held && h("small", {}, word("taken"))),
    ),
  );
  return h("div.seats", {}, drawn);
}

/** @param {Page} page */
function players({ screen: { places } }) {
  const rows = places.map((place) =>
    h(
      "li",
      { key: place.name, "data-status": statusOf(place) },
      avatar(places, place.name),
      h("span", {}, place.name),
      h("small", {}, place.progress === "done" && icon("tick"), word(statusOf(place))),
    ),
  );
  return h("ul.players", { "aria-label": word("players") }, rows);
}

/** @param {Place} place */
function statusOf({ progress, is_held, is_present }) {
  if (progress === "done") return progress;
  if (!is_held) return "noPhone";
  return is_present ? progress || "joined" : "away";
}
