// The page's own words, which the server puts in the document in every language.

import { recall, remember } from "./storage.js";

/** @type {{host: string, words: Record<string, Record<string, string>>}} */
const catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");
const wanted = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];

export const languages = Object.keys(catalogue.words);
export let language = wanted.find((code) => code && languages.includes(code)) ?? catalogue.host;

/** @param {string} code */
export function speak(code) {
  language = code;
  remember("language", code);
}

/** @param {string} key @param {string} [label] */
export function word(key, label = "") {
  return catalogue.words[language][key].replace("{label}", () => label);
}

/** @param {string} code */
export function ownName(code) {
  return catalogue.words[code].language;
}
