// The menu: a way out for every guest, and the host's controls.

import { button, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { shape } from "../ui/frame.js";
import { hostCall } from "./watch.js";

/** @param {Phone} phone @returns {Scene} */
export function menu(phone) {
  const { state, you, panel, open } = phone;
  if (!you.menu)
    return { name: "menu", line: "Menu", controls: h(".sheet", {}, exits(phone)), full: true };
  /** @type {Record<string, (phone: Phone, host: HostMenu) => Child>} */
  const tabs = {
    ...(state.phase === "playing" && { Game: game }),
    Settings: settings,
    Guests: guests,
  };
  const names = Object.keys(tabs);
  const tab = names.find((name) => name === panel.split("/")[1]) ?? names[0];
  const controls = [
    h(
      "nav.row",
      {},
      names.map((name) =>
        button(name, () => open(`menu/${name}`), { "aria-current": name === tab }),
      ),
    ),
    h(".sheet", { key: tab }, tabs[tab](phone, you.menu)),
  ];
  return { name: "menu", line: "Host menu", controls, full: true };
}

/** A button that asks before it acts. @param {Phone} phone @param {string} label @param {() => void} act */
function risky({ panel, open }, label, act) {
  const [here, asked] = panel.split("?");
  if (asked !== label) return button(label, () => open(`${here}?${label}`));
  return button(`${label}: sure?`, act, { look: ".danger" });
}

/** @param {Phone} phone @param {string} type */
function closeAnd({ open, send }, type) {
  return () => {
    open("");
    send(type);
  };
}

/** @param {Phone} phone */
const exits = (phone) => [
  phone.state.phase !== "playing" &&
    phone.you.seat !== null &&
    button("Watch instead", closeAnd(phone, "stand")),
  risky(phone, "Leave", closeAnd(phone, "leave")),
];

/** @param {string} label @param {string} name @param {string} value @param {(text: string, type: string) => void} submit @param {Child[]} buttons */
function entry(label, name, value, submit, ...buttons) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event.target.text.value, name);
    event.target.reset();
  };
  const input = h("input", {
    name: "text",
    "aria-label": label,
    placeholder: label,
    value,
    required: true,
    maxlength: 64,
    autocomplete: "off",
  });
  return h("form.row", { key: label, onsubmit }, input, h("button", {}, name), buttons);
}

/** @param {Phone} phone */
function game(phone) {
  const { state, send } = phone;
  /** @param {number} seat @param {number} sign */
  const adjust = (seat, sign) => {
    const amount = sign * step;
    const label = `${sign < 0 ? "Take from" : "Give to"} ${state.players[seat].name}`;
    return button(label, () => send("adjust", { seat, amount }), { face: sign < 0 ? "−" : "+" });
  };
  return [
    hostCall(phone),
    row(
      !state.paused && button("Pause", () => send("pause")),
      button("Skip turn", closeAnd(phone, "skip_turn")),
    ),
    row(
      risky(phone, "Skip puzzle", closeAnd(phone, "skip_puzzle")),
      state.round_kind === "standard" && risky(phone, "Call time", closeAnd(phone, "call_time")),
    ),
    risky(phone, "End game", closeAnd(phone, "end")),
    choice("Adjust totals by", step, [50, 100, 250, 500, 1000, 5000], (value) => {
      step = value;
      phone.redraw();
    }),
    state.players.map(
      ({ name, total, status }, seat) =>
        status !== "vacant" &&
        h(
          ".item",
          { key: seat },
          shape(seat),
          h("b.name", {}, name),
          `${total}`,
          adjust(seat, -1),
          adjust(seat, 1),
        ),
    ),
  ];
}

let step = 500;

/**
 * @template {string | number} T
 * @param {string} label @param {T} value @param {T[]} offered @param {(value: T) => unknown} pick
 */
function choice(label, value, offered, pick, zero = "") {
  const values = offered.includes(value) ? offered : [value, ...offered];
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    const picked = values[target.selectedIndex];
    // The list shows what is in force, and the board may refuse the change.
    target.selectedIndex = values.indexOf(value);
    pick(picked);
  };
  const options = values.map((each) =>
    h("option", { key: each, selected: each === value }, `${each || zero}`),
  );
  return h(
    "label.item",
    { key: label },
    h("span.name", {}, label),
    h("select", { "aria-label": label, onchange }, options),
  );
}

/** @param {string} label @param {boolean} on @param {() => void} flip */
const toggle = (label, on, flip) =>
  button(label, flip, { look: ".item", role: "switch", "aria-checked": `${on}` });

/** @param {Phone} phone @param {HostMenu} host */
function settings({ state, send }, host) {
  const now = state.settings;
  /** @param {keyof Settings} name */
  const set = (name) => (/** @type {unknown} */ value) => send("settings", { [name]: value });
  /** @param {string} label @param {keyof Settings} name */
  const flag = (label, name) => toggle(label, Boolean(now[name]), () => set(name)(!now[name]));
  /** @param {string} name */
  const pack = (name) => {
    const on = now.packs.includes(name);
    return toggle(name, on, () =>
      set("packs")(on ? now.packs.filter((each) => each !== name) : [...now.packs, name]),
    );
  };
  const between = state.phase !== "playing";
  return [
    between && [
      choice("Rules", now.rules, host.rules, set("rules")),
      choice(
        "Rounds",
        now.rounds,
        Array.from({ length: 20 }, (_, at) => at + 1),
        set("rounds"),
      ),
      choice("Teams", now.teams, [0, 2, 3, 4], set("teams"), "none"),
    ],
    choice(
      "Seconds a turn",
      now.turn_seconds,
      [0, 15, 20, 30, 45, 60, 90, 120],
      set("turn_seconds"),
      "no limit",
    ),
    between && flag("Speed Wheel every round", "speed"),
    flag("Hide offensive words", "filter"),
    flag("Lock the room", "locked"),
    between && [h("h2", {}, "Puzzle packs"), host.packs.map(pack)],
  ];
}

/** @param {Phone} phone @param {HostMenu} host */
function guests(phone, host) {
  const { you, panel, open, send } = phone;
  /** @param {Guest} guest */
  const listed = ({ id: player, name, seat, connected }) => {
    const editor = `menu/Guests/${player}`;
    const editing = panel.split("?")[0] === editor;
    /** @param {string} name */
    const rename = (name) =>
      send("rename", { player, name }).then(({ ok }) => ok && open("menu/Guests"));
    return [
      h(
        ".item",
        { key: player },
        shape(seat),
        h("b.name", {}, name),
        !connected && h("small", {}, "away"),
        button(`Edit ${name}`, () => open(editing ? "menu/Guests" : editor), {
          face: editing ? "Done" : "Edit",
        }),
      ),
      editing && [
        entry("New name", "Rename", "", rename),
        player !== you.player && risky(phone, "Remove", () => send("remove", { player })),
      ],
    ];
  };
  return [
    hostCall(phone),
    host.guests.map(listed),
    h("h2", {}, "Add a bot"),
    row(["easy", "medium", "hard"].map((level) => button(level, () => send("add_bot", { level })))),
    h("h2", {}, "Add a seat played at the TV’s keyboard"),
    entry("Name", "Add", "", (name) => send("add_seat", { name })),
    h("h2", {}, "You"),
    exits(phone),
  ];
}
