// What the guest has opened, as a path. The browser's Back closes its last part.

export class Panels {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    /** How often a panel has been opened or left, other than by lapsing. */
    this.visits = 0;
    /** @type {string} The owner's pages outlast a reload, as any web page does. */
    this.path = history.state?.path?.startsWith("owner") ? history.state.path : "";
    /** @type {Record<string, any>} */
    this.state = {};
    /** @type {{path: string, aim: string, value: unknown, left?: () => void}[]} */
    this.opened = [];
    addEventListener("popstate", () => location.hash || this.back());
    // Back skips entries that were added without a tap. The spare one keeps it in the game.
    addEventListener("click", () => {
      const depth = this.path ? this.path.split("/").length + 1 : 1;
      for (let at = history.state?.depth ?? 0; at < depth;) {
        history.pushState({ depth: ++at, path: this.path }, "");
      }
    });
  }

  /** @param {string} path @param {string | null} [aim] @param {() => void} [left] */
  open(path, aim, left) {
    this.visits++;
    for (const { left } of this.goTo(path)) left?.();
    if (aim) this.opened.push({ path, aim, value: this.state[aim], left });
    this.changed();
  }

  back() {
    this.open(parent(this.path));
  }

  /** Closes a panel that play has left behind. @param {State} state */
  follow(state) {
    this.state = state;
    const lapsed = this.opened.find(({ aim, value }) => this.state[aim] !== value);
    if (lapsed) this.goTo(parent(lapsed.path));
  }

  /** Gives the panels that this closes. @param {string} path */
  goTo(path) {
    const closed = this.opened.filter((each) => !`${path}/`.startsWith(`${each.path}/`));
    this.opened = this.opened.filter((each) => !closed.includes(each));
    this.path = path;
    history.replaceState({ depth: history.state?.depth, path }, "");
    return closed;
  }
}

/** @param {string} path */
export const parent = (path) => path.split("/").slice(0, -1).join("/");
