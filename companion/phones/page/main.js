// Starts the page, and draws it again whenever something changes.

/** @import {Page, Screen} from "./types.js" */
/** @import {Child} from "./dom.js" */
import { h, patch } from "./dom.js";
import { icon } from "./icons.js";
import { Link } from "./link.js";
import { header, main, points } from "./screen.js";
import { drawView } from "./views.js";
import { language, languages, ownName, speak, word } from "./words.js";

const TOP_IN_VIEW = 80;

const link = new Link(draw);
/** What each form's drawing remembers, and how far it was scrolled. */
let shown = { address: "", local: /** @type {Record<string, string>} */ ({}), scroll: 0 };
/** @type {typeof shown | null} The last form with fields, to come back to after a tool. */
let lastFilled = null;
/** @type {Element | null} What was last touched, which keeps its place on the screen. */
let anchor = null;
// How many of the form's messages came while its top was in view, or have been dismissed.
let messagesSeen = 0;
let isDrawing = false;
// The second half of a double tap must not press a button of the form that has just opened.
let isSecondTap = false;

function draw() {
  if (isDrawing) return; // Removing a field that has the focus calls its handlers.
  const { screen } = link;
  const isNewForm = Boolean(screen) && screen?.address !== shown.address;
  if (screen && isNewForm) turnTo(screen);
  if (screen && (isNewForm || scrollY < TOP_IN_VIEW)) messagesSeen = screen.form.messages.length;
  const top = anchor?.getBoundingClientRect().top ?? 0;
  isDrawing = true;
  patch(document.body, body(screen));
  isDrawing = false;
  document.documentElement.lang = language;
  document.title = [screen?.seat, screen?.game ?? "companion"].filter(Boolean).join(" · ");
  if (isNewForm) {
    document.querySelector("h1")?.focus({ preventScroll: true });
    scrollTo({ top: shown.scroll, behavior: "instant" });
  } else if (anchor?.isConnected) {
    const moved = anchor.getBoundingClientRect().top - top;
    if (moved) scrollBy({ top: moved, behavior: "instant" });
  }
}

/** @param {Screen} screen */
function turnTo({ address }) {
  const left = { ...shown, scroll: scrollY };
  shown = lastFilled?.address === address ? lastFilled : { address, local: {}, scroll: 0 };
  if (document.querySelector(".stepper, .switch")) lastFilled = left;
}

/** @param {Screen | null} screen */
function body(screen) {
  const page = screen && pageFor(screen);
  const status = link.status === "online" ? "" : word(link.status);
  const banner = status && h("p", { "data-status": link.status }, status);
  const refusal = link.refusal && h("p", {}, h("span", {}, link.refusal), dismissal());
  const unseen = page ? drawView(screen.form.messages.slice(messagesSeen), page) : [];
  const parts = [
    page && header(page),
    page ? main(page, isPressing(screen)) : h("main", {}, h("h1", {}, "companion")),
    footer(page),
    h(
      "aside",
      {},
      unseen.length > 0 && h("div.unseen", {}, h("div.news", {}, unseen), dismissal()),
      h("div.refusal", { role: "alert" }, refusal),
      h("div.banner", { role: "status" }, banner),
      page && points(page),
    ),
  ];
  return /** @type {Child[]} */ (parts.filter(Boolean));
}

/** @param {Screen} screen */
function isPressing({ address }) {
  return link.queue.some((tap) => tap.button !== undefined && tap.form === address);
}

/** @param {Screen} screen @returns {Page} */
function pageFor(screen) {
  const waiting = link.queue.filter((tap) => tap.form === screen.address);
  const values = new Map(waiting.map((tap) => [tap.path, tap.value]));
  return {
    screen,
    value: (control) =>
      /** @type {any} */ (values.has(control.path) ? values.get(control.path) : control.value),
    edit: (path, value) => isPressing(screen) || link.tap({ path, value }),
    press: (button, mayRepeat) => {
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      if (isSecondTap && !mayRepeat) return;
      if (!isPressing(screen)) link.tap({ button });
    },
    local: shown.local,
    setLocal: (key, value) => {
      shown.local[key] = value;
      draw();
    },
  };
}

function dismissal() {
  const onclick = () => {
    link.refusal = "";
    messagesSeen = link.screen?.form.messages.length ?? 0;
    draw();
  };
  return h("button", { type: "button", "aria-label": word("dismiss"), onclick }, icon("close"));
}

/** @param {Page | null} page */
function footer(page) {
  const others = languages.filter((code) => code !== language);
  const choices = others.map((code) => {
    const onclick = () => {
      speak(code);
      link.reconnect();
    };
    return h("button", { type: "button", lang: code, onclick }, ownName(code));
  });
  const leave = { type: "button", onclick: () => page?.press("leave-seat") };
  return h("footer", {}, choices, page?.screen.seat && h("button", leave, word("leaveSeat")));
}

/** Marks the step that is in view among the links to the steps. */
function followScroll() {
  const steps = Array.from(document.querySelectorAll(".step"));
  const reached = steps.filter((step) => step.getBoundingClientRect().top < innerHeight / 3);
  const step = String(Math.max(0, reached.length - 1));
  if (step === (shown.local.step ?? "0")) return;
  shown.local.step = step;
  draw();
  const current = document.querySelector(".steps [aria-current]");
  if (current instanceof HTMLElement) current.parentElement?.scrollTo(current.offsetLeft - 48, 0);
}

/** @param {MouseEvent} event */
function noteTap({ target, detail }) {
  isSecondTap = detail > 1;
  setTimeout(() => {
    isSecondTap = false;
  });
  anchor = target instanceof Element ? target.closest(".controls > *") : null;
}

addEventListener("click", noteTap, { capture: true });
addEventListener("scroll", followScroll, { passive: true });
for (const name of ["pageshow", "online", "offline"])
  addEventListener(name, () => link.reconnect());
document.addEventListener("visibilitychange", () => link.reconnect());
draw();
