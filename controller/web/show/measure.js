// Gives each `.measured` element its own size as --w and --h. Safari 15 has no container units.
// One with `data-cells` also gets --cell, the size at which that many fit in it.

const SMALLEST_SCALE = 0.2;

const observer = new ResizeObserver((entries) => {
  for (const { target } of entries) measure(/** @type {HTMLElement} */ (target));
});

/** @param {HTMLElement} element */
function measure(element) {
  if (!element.isConnected) return observer.unobserve(element);
  element.style.setProperty("--w", `${element.clientWidth}px`);
  element.style.setProperty("--h", `${element.clientHeight}px`);
  const cells = Number(element.dataset.cells);
  if (cells) element.style.setProperty("--cell", `${largestSquare(element, cells)}px`);
}

/** The side of the largest squares of which this many fit. @param {Element} box @param {number} count */
function largestSquare({ clientWidth, clientHeight }, count) {
  /** @param {number} columns */
  const side = (columns) =>
    Math.min(clientWidth / columns, clientHeight / Math.ceil(count / columns));
  return Math.floor(Math.max(...Array.from({ length: count }, (_, at) => side(at + 1)))) - 1;
}

/** Shrinks a card's words until they fit it, with none of them split. @param {HTMLElement} words */
function shrink(words) {
  const card = /** @type {HTMLElement} */ (words.parentElement);
  const size = `${card.clientWidth} ${card.clientHeight} ${card.textContent}`;
  if (words.dataset.size === size) return;
  words.dataset.size = size;
  for (let scale = 1; scale > SMALLEST_SCALE; scale *= 0.9) {
    words.style.setProperty("--scale", `${scale}`);
    const isTooTall =
      /** @type {HTMLElement} */ (card.firstChild).offsetTop < card.clientHeight / 16;
    if (!isTooTall && words.scrollWidth <= words.clientWidth) return;
  }
}

/** Measures them all, once the drawing in progress is on the page. */
export const measureSoon = () =>
  queueMicrotask(() => {
    for (const element of document.querySelectorAll(".measured")) {
      measure(/** @type {HTMLElement} */ (element));
      observer.observe(element);
    }
    for (const words of document.querySelectorAll(".words"))
      shrink(/** @type {HTMLElement} */ (words));
  });
