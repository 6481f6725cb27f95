// Describes elements as data, and brings the document into line with such a description.
// An element that stays keeps its focus and its animation. A string only ever becomes a text node.

/**
 * @typedef {{tag: string, props: Record<string, any>, children: (Shape | string)[]}} Shape
 * @typedef {Shape | string | false | null | undefined} Part
 */

const SVG_TAGS = ["svg", "path"];

/** @type {WeakMap<Node, Shape>} */
const drawnAs = new WeakMap();

/**
 * Of the props, `key` tells an element from its siblings, `is` switches classes, `--name` is a
 * CSS variable, `on...` is a handler and any other is an attribute.
 * @param {string} selector A tag and its classes, such as "p.note".
 * @param {Record<string, any>} [props]
 * @param {...(Part | Part[])} children
 * @returns {Shape}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { is = {}, key = "", ...rest } = props;
  const names = [...classes, ...Object.keys(is).filter((name) => is[name])];
  return {
    tag,
    props: { ...rest, key: `${selector} ${key}`, class: names.join(" ") || undefined },
    children: children.flat().flatMap((child) => (child ? [child] : [])),
  };
}

/**
 * @param {Element} parent
 * @param {Part[]} parts
 */
export function draw(parent, parts) {
  const spare = [...parent.childNodes];
  const nodes = parts.flatMap((part) => {
    if (!part) return [];
    const key = typeof part === "string" ? undefined : part.props.key;
    const at = spare.findIndex((node) => drawnAs.get(node)?.props.key === key);
    return [update(at < 0 ? create(part) : spare.splice(at, 1)[0], part)];
  });
  // The old ones go first, since moving an element would start its animation again.
  for (const node of spare) node.remove();
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @param {Shape | string} part */
function create(part) {
  if (typeof part === "string") return document.createTextNode(part);
  return SVG_TAGS.includes(part.tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", part.tag)
    : document.createElement(part.tag);
}

/**
 * @param {Node} node
 * @param {Shape | string} part
 */
function update(node, part) {
  if (typeof part === "string") {
    if (node.nodeValue !== part) node.nodeValue = part;
    return node;
  }
  const element = /** @type {HTMLInputElement} */ (node);
  const before = drawnAs.get(node)?.props ?? {};
  for (const name of Object.keys({ ...before, ...part.props })) {
    const value = part.props[name];
    if (name === "value") {
      if (element.value !== value) element.value = value;
    } else if (name !== "key" && value !== before[name]) {
      setProp(element, name, value);
    }
  }
  drawnAs.set(node, part);
  draw(element, part.children);
  return node;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 */
function setProp(element, name, value) {
  if (name.startsWith("on")) Object.assign(element, { [name]: value });
  else if (name.startsWith("--")) element.style.setProperty(name, value ?? null);
  else if (value === undefined || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/**
 * The parts of a sentence, with an element in place of each {field}.
 * @param {string} sentence
 * @param {Record<string, Shape>} fields
 */
export const filledIn = (sentence, fields) =>
  sentence.split(/\{(\w+)\}/).map((part, n) => (n % 2 ? fields[part] : part));

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
