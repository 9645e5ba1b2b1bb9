// The menu: a way out for every guest, and the host's controls.

import { back, button, choice, entry, row, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { money, shape } from "../ui/frame.js";
import { hostCall } from "./watch.js";

const ROUNDS = Array.from({ length: 20 }, (_, at) => at + 1);
const SECONDS = [0, 15, 20, 30, 45, 60, 90, 120];
const LESSON = [
  "Spin, then call a consonant: each one on the board pays.",
  "Buy vowels with this round’s winnings. A miss ends your turn.",
  "Know it? Tap Solve and fill in the blanks.",
];
let adjustment = 500;

/** @param {Phone} phone @returns {Scene} */
export function menu(phone) {
  const { state, you, panel, open } = phone;
  if (!you.menu) {
    const lesson = LESSON.map((line) => h("p", {}, line));
    const controls = [h(".sheet", {}, lesson), row(back(phone), exits(phone))];
    return { name: "menu", line: "How to play", controls, full: true };
  }
  /** @type {Record<string, (phone: Phone, host: HostMenu) => Child>} */
  const sheets = { Game: game, Settings: settings, Guests: guests };
  const names = Object.keys(sheets).slice(state.phase === "playing" ? 0 : 1);
  const tab = names.find((name) => panel.startsWith(`menu/${name}`)) ?? names[0];
  const tabs = names.map((name) =>
    button(name, () => open(`menu/${name}`), { "aria-current": name === tab }),
  );
  const controls = [
    h("nav.row", {}, tabs),
    h(".sheet", { key: tab }, sheets[tab](phone, you.menu)),
  ];
  return { name: "menu", line: "Host menu", controls, full: true };
}

/** A button that asks before it acts. @param {Phone} phone @param {string} label @param {() => void} act */
function risky({ panel, open }, label, act) {
  const [here, asked] = panel.split("?");
  if (asked !== label) return button(label, () => open(`${here}?${label}`));
  return button(`${label}: sure?`, act, { look: ".danger" });
}

/** A command after which the menu closes. @param {Phone} phone @param {string} type */
function closing(phone, type, send = phone.send) {
  return () => send(type).then(({ ok }) => ok && phone.open(""));
}

/** @param {Phone} phone */
const exits = (phone) => [
  phone.state.phase !== "playing" &&
    phone.you.seat !== null &&
    button("Just watch", closing(phone, "stand")),
  risky(phone, "Leave", closing(phone, "leave")),
];

/** @param {Phone} phone */
function game(phone) {
  const { state, send } = phone;
  /** @param {Player} player @param {number} seat */
  const score = ({ name, total }, seat) => {
    const take = button(`Take from ${name}`, () => send("adjust", { seat, amount: -adjustment }), {
      face: "−",
    });
    const give = button(`Give to ${name}`, () => send("adjust", { seat, amount: adjustment }), {
      face: "+",
    });
    return h(
      ".item",
      { key: seat },
      shape(seat),
      h("b.name", {}, name),
      money(total, state.unit),
      take,
      give,
    );
  };
  return [
    row(
      state.paused
        ? button("Resume", closing(phone, "resume"))
        : button("Pause", () => send("pause")),
      button("Skip turn", closing(phone, "skip_turn", phone.move), { disabled: !state.step }),
    ),
    row(
      risky(phone, "Skip puzzle", closing(phone, "skip_puzzle")),
      state.round_kind === "standard" && risky(phone, "Call time", closing(phone, "call_time")),
    ),
    risky(phone, "End game", closing(phone, "end")),
    hostCall({ ...phone, state: { ...state, paused: false } }),
    choice("Adjust totals by", adjustment, [50, 100, 250, 500, 1000, 5000], (amount) => {
      adjustment = amount;
      phone.redraw();
    }),
    state.players.map((player, seat) => player.status !== "vacant" && score(player, seat)),
  ];
}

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
    const packs = on ? now.packs.filter((each) => each !== name) : [...now.packs, name];
    return toggle(name, on, () => set("packs")(packs));
  };
  const between = state.phase !== "playing";
  return [
    between && [
      choice("Rules", now.rules, host.rules, set("rules")),
      choice("Rounds", now.rounds, ROUNDS, set("rounds")),
      choice("Teams", now.teams, [0, 2, 3, 4], set("teams"), "none"),
    ],
    choice("Seconds a turn", now.turn_seconds, SECONDS, set("turn_seconds"), "no limit"),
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
    const flip = () => open(editing ? "menu/Guests" : editor);
    const edit = button(`Edit ${name}`, flip, { face: "Edit", "aria-expanded": `${editing}` });
    const away = !connected && h("small", {}, "away");
    return [
      h(".item", { key: player }, shape(seat), h("b.name", {}, name), away, edit),
      editing && [
        entry("New name", "Rename", (name) =>
          send("rename", { player, name }).then(({ ok }) => ok && flip()),
        ),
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
    entry("Name", "Add", (name) => send("add_seat", { name })),
    h("h2", {}, "You"),
    row(exits(phone)),
  ];
}
