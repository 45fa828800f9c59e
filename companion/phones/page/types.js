// What the server sends and takes. The names are those of the Python classes.

/** @typedef {number | string | boolean | null} Scalar */
/** @typedef {{path: string, label: string, hint: string}} Labelled */
/**
 * @typedef {Labelled & {kind: "Stepper", value: number | null, least: number, most: number,
 *   colour: string, short: string}} Stepper
 */
/** @typedef {Labelled & {kind: "Switch", value: boolean, colour: string, short: string}} Switch */
/** @typedef {{value: string, label: string, colour: string}} Option */
/** @typedef {Labelled & {kind: "Select", value: string, options: Option[]}} Select */
/** @typedef {Labelled & {kind: "TextBox", value: string}} TextBox */
/** @typedef {Stepper | Switch | Select | TextBox} Control */
/**
 * @typedef {{controls: Control[], title: string, hint: string, layout: "list" | "row" | "ticks",
 *   page: string, colour: string, cards: number}} Section
 */

/** @typedef {{kind: "Text", text: string, tone: string}} Text */
/** @typedef {{kind: "Heading", text: string}} Heading */
/** @typedef {{kind: "Bullets", items: string[], is_numbered: boolean}} Bullets */
/** @typedef {{kind: "Ledger", rows: [string, string][], title: string, total: string}} Ledger */
/** @typedef {{kind: "Columns", headers: string[], rows: string[][], text_column: number}} Columns */
/** @typedef {{kind: "Pyramid", tiers: {title: string, text: string, cards: number}[]}} Pyramid */
/** @typedef {{rows: string[], label: string, caption: string, hue: number, tone: string}} Picture */
/** @typedef {{kind: "Pictures", pictures: Picture[]}} Pictures */
/** @typedef {{kind: "Illustrated", picture: Picture, texts: Text[]}} Illustrated */
/** @typedef {{kind: "Board", rows: string[], label: string}} Board */
/**
 * @typedef {{kind: "Track", last: number, tokens: {name: string, space: number}[],
 *   landmarks: {label: string, spaces: number[]}[]}} Track
 */
/** @typedef {{kind: "Scoreboard", headers: string[], rows: string[][]}} Scoreboard */
/** @typedef {Pictures | Illustrated | Board | Track | Scoreboard} Drawing */
/** @typedef {Text | Heading | Bullets | Ledger | Columns | Pyramid | Drawing} Block */

/** @typedef {{id: string, label: string, note: string, picture: Picture | null}} Button */
/** @typedef {{summary: string, details: Block[], problem: string, lacking: string}} Preview */
/**
 * @typedef {{id: string, title: string, view: Block[], sections: Section[], preview: Preview,
 *   buttons: Button[], choices: Button[], default: string, tools: Button[], messages: Block[]}} Form
 */
/**
 * @typedef {{name: string, progress: "" | "entering" | "done", is_held: boolean,
 *   is_present: boolean}} Place
 */
/** @typedef {{game: string, seat: string, places: Place[], address: string, form: Form}} Screen */
/** @typedef {{screen?: Screen, serial?: number, refusal?: string, stopped?: boolean}} Answer */
/** @typedef {{id: string, form: string, path?: string, value?: Scalar, button?: string}} Tap */

/**
 * All that drawing a form needs, and all that it can do.
 * @typedef {object} Page
 * @property {Screen} screen
 * @property {<C extends Control>(control: C) => C["value"]} value Counts taps not yet sent.
 * @property {(path: string, value: Scalar) => void} edit
 * @property {(button: string, mayRepeat?: boolean) => void} press
 * @property {Record<string, string>} local What only this form's drawing remembers.
 * @property {(key: string, value: string) => void} setLocal
 */

export {};
