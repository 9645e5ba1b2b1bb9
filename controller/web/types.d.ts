// The types that the page's JSDoc names. Only `npm run check` reads this file.
// docs/protocol.md describes the fields that come from the board.

interface Player {
  id: string;
  name: string;
  round_points: number;
  total: number;
  connected: boolean;
  kind: string;
  status: string;
  up: string | null;
  members: number;
  free_spins: number;
  prizes: string[];
  locked_out: boolean;
}

interface Settings {
  rules: string;
  rounds: number;
  turn_seconds: number;
  packs: string[];
  speed: boolean;
  teams: number;
  filter: boolean;
  locked: boolean;
  language: string;
}

interface State {
  boot: string;
  rev: number;
  prompt: number;
  phase: string;
  settings: Settings;
  players: Player[];
  audience: { count: number; locked_in: number; best: { name: string; points: number }[] };
  unit: string;
  vowel_price: number;
  round_kind: string | null;
  title: string;
  puzzle: number;
  category: string | null;
  board: string;
  tiles: string[];
  alphabet: string;
  vowels: string;
  called: string[];
  missed: string[];
  picks: string[];
  spin: { kind: string; value: number } | null;
  turn: string | null;
  step: string | null;
  actions: string[];
  timer: { seconds: number; left: number } | null;
  paused: boolean;
  disputed: string | null;
  event: { kind: string; seat: number | null } | null;
  line: string;
  notice: { number: number; text: string } | null;
  winners: string[];
}

interface Guest {
  id: string;
  name: string;
  seat: number | null;
  connected: boolean;
}

interface HostMenu {
  guests: Guest[];
  claims: { player: string; name: string }[];
  rules: string[];
  packs: string[];
}

interface You {
  role: string;
  player: string;
  name: string;
  seat: number | null;
  queued: boolean;
  tries: number;
  guess: string | null;
  points: number;
  earned: number | null;
  suggestions: { name: string; text: string }[];
  menu: HostMenu | null;
}

interface Reply {
  ok: boolean;
  rev: number;
  error: string;
  message: string;
}

type Send = (type: string, fields?: object) => Promise<Reply>;
type Session = import("./net/session.js").Session;

/** All that a screen is drawn from, and all that it can do. */
interface Phone {
  state: State;
  you: You;
  /** Sends a command, and shows the reason if it is refused. */
  send: Send;
  /** The same for an answer to the state on show, of which only one is under way at a time. */
  move: Send;
  /** What the guest has opened, such as "vowels" or "menu/guests"; "" for nothing. */
  panel: string;
  open: (panel: string) => void;
  redraw: () => void;
  /** Shows a sentence for a few seconds. */
  announce: (text: string) => void;
}

/** One screen. Controls are kept between drawings for as long as `name` stays the same. */
interface Scene {
  name: string;
  line: Child;
  controls: Child;
  /** Whether the controls take the puzzle's room too. */
  full?: boolean;
  draft?: import("./screens/solve.js").Draft;
}

interface Props {
  [name: string]: unknown;
}

interface Spec {
  selector: string;
  props: Props;
  children: Child[];
}

type Child = Spec | string | false | null | undefined | Child[];

/** What fills a placeholder: people's own text, a number, or a list. */
type Argument = string | number | string[];
