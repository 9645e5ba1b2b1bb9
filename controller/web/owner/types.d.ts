// What the board answers, as display/server/owner/requests builds it.

declare namespace Owner {
  /** An event on the first screen. One that cannot be read has a `problem` in place of the rest. */
  interface Listed {
    id: string;
    name: string;
    picture?: string | null;
    count?: number;
    photos?: number;
    problem?: string;
  }

  interface Overview {
    events: Listed[];
    deleted: Listed[];
    languages: string[];
    /** The last three are the largest list, photo and event's file, in bytes. */
    limits: { name: number; puzzles: number; bytes: number; photo: number; event: number };
  }

  interface Typed {
    phrase: string;
    category: string;
    clue: string;
    story: string;
    notes: string;
  }

  interface Row extends Typed {
    at: number;
    /** Finds it again, wherever it has moved. */
    mark: number;
    photo: string | null;
    photo_is_clue: boolean;
    tiles: string[];
    problem: string | null;
  }

  /** An event, with one page of its rows. `count` of its `total` rows can be played. */
  interface Event {
    id: string;
    name: string;
    picture: string | null;
    language: string | null;
    count: number;
    total: number;
    start: number;
    page: number;
    rows: Row[];
  }

  /** A puzzle being changed. `mark` is null once it has gone, and `to` until a place is typed. */
  interface Editing {
    at: number;
    mark: number | null;
    to: number | null;
    typed: Typed;
  }

  /** What has been typed for an event. `language` is that of one that is still empty. */
  interface Typing {
    next: Typed;
    unsent: Typed[];
    editing: Editing | null;
    language: string | null;
  }

  /** A list as it was until `at`, with phrases that the next copy lost and gained. */
  interface Copy {
    at: number;
    total: number;
    photos: number;
    had: string[];
    lacked: string[];
  }

  interface HighScore {
    name: string;
    points: number;
  }

  type HighScores = Record<"today" | "week" | "ever", HighScore[]>;

  /** One of the owner's screens. `enter` runs each time that it is opened. */
  interface Page {
    enter(phone: Phone): unknown;
    /** Whether it takes the whole width of a laptop. */
    isWide?(): boolean;
    title(phone: Phone): string;
    body(phone: Phone): Child;
    /** What stays in sight beside Back. */
    actions?(phone: Phone): Child;
  }
}
