// Draws by changing only what differs, so typing, focus and a tap in progress survive a new state.
// Strings only ever become text nodes.

/** @type {WeakMap<Node, Spec | string>} */
const drawn = new WeakMap();

/**
 * @param {string} selector Such as "p.line".
 * @param {Props} props Attributes, `on…` handlers, `--variables`, a `key` among siblings, and
 * what is `typed` in a field.
 * @param {Child[]} children
 * @returns {Spec}
 */
export const h = (selector, props = {}, ...children) => ({ selector, props, children });

/** @param {Child} child @returns {(Spec | string)[]} */
const flatten = (child) => (Array.isArray(child) ? child.flatMap(flatten) : child ? [child] : []);

/** @param {Spec | string | undefined} spec */
const identity = (spec) => (typeof spec === "object" ? `${spec.selector} ${spec.props.key}` : spec);

/** @param {Element} parent @param {Child} children */
export function draw(parent, children) {
  const specs = flatten(children);
  const spare = [...parent.childNodes];
  const nodes = specs.map((spec) => {
    const at = spare.findIndex((node) => identity(drawn.get(node)) === identity(spec));
    return at < 0 ? create(spec) : spare.splice(at, 1)[0];
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, at) => {
    const spec = specs[at];
    if (typeof spec === "object") update(/** @type {HTMLElement} */ (node), spec);
    drawn.set(node, spec);
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at]);
  });
}

/** @param {Spec | string} spec */
function create(spec) {
  if (typeof spec === "string") return new Text(spec);
  const [tag, ...classes] = spec.selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.className = classes.join(" ");
  return element;
}

/** @param {HTMLElement} element @param {Spec} spec */
function update(element, { props, children }) {
  const before = /** @type {Spec | undefined} */ (drawn.get(element))?.props ?? {};
  for (const name in { ...before, ...props }) {
    const value = props[name];
    if (value === before[name] || name === "key") continue;
    if (/^on|^selected/.test(name)) Object.assign(element, { [name]: value });
    else if (name === "typed") Object.assign(element, { value });
    else if (name.startsWith("--")) element.style.setProperty(name, `${value}`);
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, `${value}`);
  }
  draw(element, children);
}

/** Adds a style sheet, for a part that is loaded when it is opened. @param {string} href */
export const addStyles = (href) =>
  new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
