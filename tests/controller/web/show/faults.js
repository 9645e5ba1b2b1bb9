// Run in the page: lists what of the show is off its stage, on top of something else, or broken.
() => {
  const faults = [];
  const main = document.querySelector("main");
  if (main.scrollHeight > main.clientHeight) faults.push("the page scrolls");
  const show = document.querySelector(".show");
  if (!show) return faults;
  const stage = show.getBoundingClientRect();
  const parts = ".headline, .clue, .tile-wall, .letter-strip, .announcement p, .plaque, .crowd li, .steps li, .qualifiers li, .votes li, .programme, .address, .subject, .playing-card, .spotlit > .credit, .voters li";
  const covers = ".title-card, .votes, .interruption";
  const placed = [...show.querySelectorAll(parts)]
    .filter((part) => part.offsetHeight)
    .map((part) => [part, part.getBoundingClientRect(), `${part.className} "${part.textContent.slice(0, 20)}"`]);
  const scrolls = getComputedStyle(show.firstChild).overflowY === "auto";
  for (const [at, [part, a, name]] of placed.entries()) {
    const isBeside = a.left < stage.left - 1 || a.right > stage.right + 1;
    const isBelow = a.top < stage.top - 1 || (a.bottom > stage.bottom + 1 && !scrolls);
    if (isBeside || isBelow) faults.push(`${name} is off the stage`);
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${name} overflows`);
    for (const [other, b, otherName] of placed.slice(at + 1)) {
      if (part.contains(other) || part.closest(covers) !== other.closest(covers)) continue;
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name} overlaps ${otherName}`);
    }
  }
  for (const words of show.querySelectorAll(".words")) {
    const [a, b] = [words, words.parentNode].map((it) => it.getBoundingClientRect());
    if (a.top < b.top || a.bottom > b.bottom) faults.push(`${words.textContent} is off its card`);
  }
  for (const figure of show.querySelectorAll(".points")) {
    if (figure.scrollWidth > figure.clientWidth + 1) faults.push(`${figure.textContent} is cut off`);
  }
  const unfilled = show.textContent.match(/\b(tv|page|show)\.\w+|undefined|NaN|null/);
  if (unfilled) faults.push(`it says ${unfilled[0]}`);
  return faults;
};
