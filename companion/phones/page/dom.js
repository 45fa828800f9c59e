// Describes elements, and brings the document in line with a description. Elements that stay are
// changed in place, so they keep their focus. Text only ever becomes text nodes.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Props */
/** @typedef {{tag: string, props: Props, children: Child[]}} Described */
/** @typedef {Described | string} Child */
/** @typedef {Child | false | null | undefined} Optional */

const SVG_TAGS = ["svg", "g", "path", "rect", "circle", "line", "text"];
/** @type {WeakMap<Node, Described>} */
const descriptions = new WeakMap();

/**
 * `name` is a tag with any classes, as in "p.hint". In `props`, `key` tells siblings apart, "--x"
 * is a style variable, and a function handles the event that it is named for ("onclick").
 * @param {string} name @param {Props} [props] @param {(Optional | Optional[])[]} children
 * @returns {Described}
 */
export function h(name, props = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const kept = /** @type {Child[]} */ (children.flat().filter(Boolean));
  return { tag, props: { class: classes.join(" ") || undefined, ...props }, children: kept };
}

/** @param {Element} parent @param {Child[]} children */
export function patch(parent, children) {
  /** @type {Map<string, ChildNode[]>} */
  const unused = new Map();
  for (const node of parent.childNodes) {
    const identity = identityOf(descriptions.get(node) ?? "");
    unused.set(identity, [...(unused.get(identity) ?? []), node]);
  }
  const nodes = children.map((child) => unused.get(identityOf(child))?.shift() ?? created(child));
  for (const node of [...unused.values()].flat()) node.remove();
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place]);
    update(node, children[place]);
  });
}

/** @param {Child} child */
function identityOf(child) {
  return typeof child === "string" ? "" : `${child.tag} ${child.props.key ?? child.props.class}`;
}

/** @param {Child} child @returns {ChildNode} */
function created(child) {
  if (typeof child === "string") return document.createTextNode("");
  if (!SVG_TAGS.includes(child.tag)) return document.createElement(child.tag);
  return document.createElementNS("http://www.w3.org/2000/svg", child.tag);
}

/** @param {ChildNode} node @param {Child} child */
function update(node, child) {
  if (typeof child === "string") {
    if (node.nodeValue !== child) node.nodeValue = child;
    return;
  }
  const element = /** @type {HTMLElement} */ (node);
  const before = descriptions.get(node)?.props ?? {};
  for (const name of Object.keys({ ...before, ...child.props })) {
    const value = child.props[name];
    if (value !== before[name] || name === "checked") setProperty(element, name, value);
  }
  descriptions.set(node, child);
  patch(element, child.children);
}

/** @param {HTMLElement} element @param {string} name @param {Props[string]} value */
function setProperty(element, name, value) {
  if (name.startsWith("--")) {
    element.style.setProperty(name, String(value ?? ""));
  } else if (name.startsWith("on") || name === "checked" || name === "value") {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  } else if (value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else if (name !== "key") {
    element.setAttribute(name, String(value));
  }
}
