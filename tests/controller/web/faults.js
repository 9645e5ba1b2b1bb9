// Run in the page: lists what a thumb could not reach or an eye could not read.
() => {
  const faults = [];
  const main = document.querySelector("main");
  for (const box of [document.documentElement, main]) {
    if (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth) {
      faults.push(`${box.tagName} scrolls`);
    }
  }
  const targets = "button, input, select";
  const parts = [...main.querySelectorAll(`${targets}, .board, .line, .called, .note, .timer, li`)];
  const placed = parts.filter((part) => part.offsetHeight && !part.closest(".sheet"));
  const nameOf = (part) => `${part.className || part.tagName} "${part.textContent.slice(0, 20)}"`;
  for (const part of parts) {
    const { width, height } = part.getBoundingClientRect();
    if (part.matches(targets) && Math.min(width, height) < 44) {
      faults.push(`${nameOf(part)} is ${width} by ${height}`);
    }
    const spills = Math.max(part.scrollWidth - width, part.scrollHeight - height);
    if (part.matches("button, li, .board") && spills > 2) faults.push(`${nameOf(part)} spills`);
  }
  for (const part of placed) {
    const a = part.getBoundingClientRect();
    if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight) {
      faults.push(`${nameOf(part)} is off the screen`);
    }
    for (const other of placed.filter((each) => !each.contains(part) && !part.contains(each))) {
      const b = other.getBoundingClientRect();
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    }
  }
  const [toast, menu] = [".toast:not(:empty)", ".burger"].map((it) => document.querySelector(it));
  if (toast && menu && toast.offsetLeft + toast.offsetWidth > menu.getBoundingClientRect().left) {
    faults.push("the toast hides the menu");
  }
  return faults;
};
