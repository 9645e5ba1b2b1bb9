// Gives each `.measured` element its own size as --w and --h. Safari 15 has no container units.
// One with `data-cells` also gets --cell, the size at which that many fit in it.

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

/** Measures them all, once the drawing in progress is on the page. */
export const measureSoon = () =>
  queueMicrotask(() => {
    for (const element of document.querySelectorAll(".measured")) {
      measure(/** @type {HTMLElement} */ (element));
      observer.observe(element);
    }
  });
