// The fields of a form: its steps, their sections, and each kind of control.

/** @import {Control, Page, Section, Select, Stepper, Switch, TextBox} from "./types.js" */
/** @import {Described} from "./dom.js" */
import { h } from "./dom.js";
import { icon, tiers } from "./icons.js";
import { word } from "./words.js";

const LONGEST_TEXT = 1000;
const MOST_TICKS_LISTED = 8;
// Nobody taps up to a figure that may be larger than this, so a row of them has only boxes.
const LARGEST_COUNT = 99;

/** @typedef {{title: string, cards: number, sections: Section[]}} Step */

/** @param {Section[]} sections @returns {Step[]} */
export function stepsOf(sections) {
  /** @type {Step[]} */
  const steps = [];
  for (const section of sections) {
    if (section.page || !steps.length) {
      steps.push({ title: section.page, cards: section.cards, sections: [] });
    }
    steps[steps.length - 1].sections.push(section);
  }
  return steps;
}

/** @param {Step[]} steps @param {Page} page */
export function drawSteps(steps, page) {
  const levels = steps.filter((step) => step.cards);
  const widths = levels.map((step) => step.cards);
  return steps.map((step, place) => {
    const picture = step.cards > 0 && tiers(widths, levels.indexOf(step));
    return h(
      "section.step",
      { key: step.title, id: `step-${place}`, "aria-label": step.title || undefined },
      step.title && h("h2", {}, picture, step.title),
      drawSections(step, page),
    );
  });
}

/** Many things to tick are cards, to narrow by name. @param {Step} step @param {Page} page */
function drawSections({ title, sections }, page) {
  const ticks = sections.filter((one) => one.layout === "ticks").flatMap((one) => one.controls);
  if (ticks.length <= MOST_TICKS_LISTED) return sections.map((one) => drawSection(one, page));
  const key = `find ${title}`;
  const typed = page.local[key] ?? "";
  /** @param {Control} control */
  const isShown = (control) =>
    !ticks.includes(control) || fold(control.label).includes(fold(typed));
  const box = h("input.find", {
    type: "search",
    value: typed,
    placeholder: word("find"),
    "aria-label": word("find"),
    oninput: (event) => page.setLocal(key, event.target.value),
  });
  const shown = sections
    .map((section) => ({ ...section, controls: section.controls.filter(isShown) }))
    .filter((section) => section.controls.length);
  const nothing = ticks.some(isShown) ? [] : [h("p.hint", {}, word("nothingFound"))];
  return [box, ...nothing, ...shown.map((section) => drawSection(section, page, true))];
}

/** @param {string} text */
function fold(text) {
  const bare = text.normalize("NFD").replace(/[^\p{L}\p{N}]/gu, "");
  return bare.toLowerCase();
}

/** @param {Section} section @param {Page} page @param {boolean} [areTicksCards] */
function drawSection({ controls, title, hint, layout, colour }, page, areTicksCards) {
  const group = title ? { role: "group", "aria-label": title } : {};
  const key = title || controls[0]?.path;
  const areFigures = controls.every((one) => one.kind === "Stepper" && one.most > LARGEST_COUNT);
  const look =
    (layout === "ticks" && areTicksCards && "cards") || (layout === "row" && areFigures && "cells");
  const drawn = controls.map((control) => drawControl(control, page));
  return h(
    "div.section",
    { ...group, key, "data-look": look || "rows", "data-colour": colour || undefined },
    title && h("p.title", {}, title),
    hint && h("p.hint", {}, hint),
    h("div.controls", {}, drawn),
  );
}

/** @param {Control} control @param {Page} page @returns {Described} */
function drawControl(control, page) {
  switch (control.kind) {
    case "Stepper":
      return stepper(control, page);
    case "Switch":
      return toggle(control, page);
    case "Select":
      return select(control, page);
    case "TextBox":
      return textBox(control, page);
  }
}

/** @param {Control} control */
function caption({ path, label, hint }) {
  return [h("span.label", {}, label), hint && h("small", { id: hintId(path) }, hint)];
}

/** @param {Control} control */
function names({ path, label, hint }) {
  return { "aria-label": label, "aria-describedby": hint ? hintId(path) : undefined };
}

/** @param {string} path */
function hintId(path) {
  return `hint-${encodeURIComponent(path)}`;
}

/** @param {Stepper | Switch} control @param {boolean} isSet */
function stateOf({ path, colour }, isSet) {
  return { key: path, "data-colour": colour || undefined, "data-set": isSet };
}

/** @param {Stepper} control @param {Page} page */
function stepper(control, page) {
  const { path, label, least, most } = control;
  const value = page.value(control);
  /** @param {"less" | "more"} name @param {number} next */
  const button = (name, next) => {
    const isPossible = least <= next && next <= most;
    const onclick = () => isPossible && page.edit(path, next);
    const props = { "aria-label": word(name, label), "aria-disabled": !isPossible, onclick };
    return h(`button.${name}`, { type: "button", tabindex: -1, ...props }, icon(name));
  };
  // What is being typed stays as it is, even while it is not a number that the field can hold.
  const typed = page.local[`typed ${path}`];
  const input = h("input", {
    ...names(control),
    type: "number",
    inputmode: least < 0 ? undefined : "numeric",
    min: least,
    max: most,
    value: typed ? typed.trim() : String(value ?? ""),
    placeholder: "–",
    onfocus: (event) => event.target.select(),
    oninput: ({ target }) => {
      page.setLocal(`typed ${path}`, `${target.value} `);
      if (target.validity.valid) page.edit(path, target.value ? target.valueAsNumber : null);
    },
    onblur: ({ target }) => {
      if (!target.validity.valid) page.edit(path, target.value ? target.valueAsNumber : "");
      page.setLocal(`typed ${path}`, "");
    },
  });
  const less = button("less", value === null ? least : value - 1);
  const more = button("more", value === null ? Math.max(least, 1) : value + 1);
  const buttons = h("span.count", {}, less, input, more);
  return h("div.stepper", stateOf(control, Boolean(value)), caption(control), buttons);
}

/** @param {Switch} control @param {Page} page */
function toggle(control, page) {
  const checked = page.value(control);
  const onchange = () => page.edit(control.path, !checked);
  const input = h("input", { ...names(control), type: "checkbox", checked, onchange });
  const mark = h("span.mark", {}, icon("tick"));
  return h("label.switch", stateOf(control, checked), input, mark, caption(control));
}

/** @param {Select} control @param {Page} page */
function select(control, page) {
  const options = control.options.map(({ value, label, colour }) => {
    const checked = value === page.value(control);
    const onchange = () => page.edit(control.path, value);
    return h(
      "label.option",
      { key: value, "data-colour": colour || undefined, "data-set": checked },
      h("input", { type: "radio", name: control.path, checked, onchange }),
      label,
    );
  });
  const props = { ...names(control), key: control.path, role: "radiogroup" };
  return h("div.select", props, caption(control), h("span.options", {}, options));
}

/** @param {TextBox} control @param {Page} page */
function textBox(control, page) {
  const input = h("input", {
    ...names(control),
    type: "text",
    value: page.value(control),
    maxlength: LONGEST_TEXT,
    autocomplete: "off",
    enterkeyhint: "go",
    oninput: (event) => page.edit(control.path, event.target.value),
    onkeydown: (event) => {
      const { buttons, default: usual } = page.screen.form;
      if (event.key === "Enter" && !event.isComposing) page.press(usual || buttons[0].id);
    },
  });
  return h("label.text-box", { key: control.path }, caption(control), input);
}
