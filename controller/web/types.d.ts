// The types that the page's JSDoc names. Only `npm run check` reads this file.

type State = Protocol.View;
type You = Protocol.You;
type Offer = Protocol.Offer;

interface Reply {
  ok: boolean;
  rev: number;
  error: string;
  message: string;
}

type Send = (type: string, fields?: object) => Promise<Reply>;
/** The part of the page that comes once the guest has joined. */
type Answering = typeof import("./answer/main.js") | undefined;
type Session = import("./net/session.js").Session;

/** All that a screen is drawn from, and all that it can do. */
interface Phone {
  state: State;
  you: You;
  /** Infinite while there is no timer. */
  secondsLeft: number;
  /** Sends a command, and shows the reason if it is refused. */
  send: Send;
  /** The same for an answer to the state on show, of which only one is under way at a time. */
  move: Send;
  /** Whether one is. */
  busy: boolean;
  /** What the guest has opened, as a path such as "owner/lists"; "" for nothing. */
  panel: string;
  /** The panel closes if the state's field `aim` changes. `left` runs if the guest closes it. */
  open: (panel: string, aim?: string | null, left?: () => void) => void;
  /** Drops the last part of the panel's path. */
  back: () => void;
  /** Goes to another panel once a reply has come, unless the guest has gone on meanwhile. */
  leave: (to: string) => void;
  redraw: () => void;
  /** Shows a sentence for a few seconds. */
  announce: (text: string) => void;
}

/** One screen. Controls are kept between drawings for as long as `name` stays the same. */
interface Scene {
  name: string;
  line: Child;
  /** Small print under the line. */
  note?: Child;
  /** A small button beside the line, well away from the controls. */
  aside?: Child;
  controls: Child;
  /** Whether the controls take the puzzle's room too. */
  full?: boolean;
  /** Whether the controls are letter keys, which keep their size and place whatever is above. */
  keys?: boolean;
  /** Whether the controls are a field, which must stay clear of the phone's own keyboard. */
  field?: boolean;
  /** Whether it is a decision that nobody is waiting for. */
  calm?: boolean;
  draft?: import("./screens/draft.js").Draft;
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
