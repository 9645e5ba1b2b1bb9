// Run in the page: lists what a thumb could not reach or an eye could not read.
(isEnlarged = false) => {
  const faults = [];
  const main = document.querySelector("main");
  const all = (selector) => [...main.querySelectorAll(selector)].filter((it) => it.offsetHeight);
  const nameOf = (part) => `${part.className || part.tagName} "${part.textContent.slice(0, 20)}"`;

  for (const box of [document.documentElement, main, ...all(".sheet")]) {
    const tall = box.scrollHeight > box.clientHeight && !box.matches(".sheet");
    if (tall) faults.push(`${box.tagName} scrolls by ${box.scrollHeight - box.clientHeight}`);
    if (box.scrollWidth > box.clientWidth) faults.push(`${nameOf(box)} scrolls sideways`);
  }

  const [about] = all(".about");
  const isLandscape = innerWidth > innerHeight;
  if (isLandscape && about?.scrollHeight > about?.clientHeight + 1) faults.push("the clue is cut off");

  const targets = "button, input, select";
  for (const part of all(targets)) {
    const { width, height } = part.getBoundingClientRect();
    // Where the browser's bars leave little height, letter keys are as small as a keyboard's.
    const least = part.matches(".key") && Math.max(innerWidth, innerHeight) < 640 ? 34 : 44;
    // For typing words there are ten to a row, as on the phone's own keyboard.
    const narrowest = part.matches(".keyboard .key") ? 30 : least;
    if (width < narrowest - 0.1 || height < least - 0.1) faults.push(`${nameOf(part)} is ${width} by ${height}`);
  }

  const parts = `${targets}, header, .about, .board, .line, .called, .note, .timer, .hints, .earnings, .ask, .sheet, .whirl, li`;
  const placed = all(parts).map((part) => [part, part.getBoundingClientRect(), part.parentNode.closest(".sheet, .hints")]);
  for (const [at, [part, a, scroller]] of placed.entries()) {
    if (a.left < 0 || a.right > innerWidth + 0.5) faults.push(`${nameOf(part)} is off the screen`);
    for (const [other, b, otherScroller] of placed.slice(at + 1)) {
      if (part.contains(other) || scroller !== otherScroller) continue;
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    }
  }

  // People's own names may end in an ellipsis. Every other word stays inside its box.
  const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text; (text = texts.nextNode()); ) {
    const holder = text.parentNode;
    if (holder.closest(".unseen, .who b, li .name, option") || !holder.offsetHeight) continue;
    const box = holder.closest("button, li, label, header, .board, .ask, main");
    const edge = box.getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[^\s·-]+/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      const middle = (top + bottom) / 2;
      const outside = left < edge.left - 1 || right > edge.right + 1;
      if (outside || (box !== main && (middle < edge.top || middle > edge.bottom))) {
        faults.push(`"${word}" is cut off in ${nameOf(box)}`);
      }
      const lines = new Set([...range.getClientRects()].map((line) => line.top)).size;
      const mayBreak = word.includes("WWW") || (isEnlarged && document.documentElement.lang === "en-XA");
      if (lines > 1 && !mayBreak) faults.push(`"${word}" is broken`);
    }
  }

  const [toast, menu] = [".toast:not(:empty)", ".burger"].map((it) => document.querySelector(it));
  if (toast && menu && toast.offsetLeft + toast.offsetWidth > menu.getBoundingClientRect().left) {
    faults.push("the toast hides the menu");
  }
  return faults;
};
