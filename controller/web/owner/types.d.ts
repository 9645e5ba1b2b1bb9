// What the board answers, as display/server/owner/requests builds it.

declare namespace Owner {
  interface Overview {
    lists: { name: string; pack: string; count: number; problem: string | null }[];
    languages: string[];
    limits: { name: number; puzzles: number; bytes: number; side: number };
  }

  interface Typed {
    phrase: string;
    category: string;
    clue: string;
  }

  interface Row extends Typed {
    at: number;
    tiles: string[];
    problem: string | null;
  }

  /** A list, with one page of its rows. `count` of its `total` rows can be played. */
  interface List {
    name: string;
    version: number;
    language: string | null;
    count: number;
    total: number;
    start: number;
    page: number;
    rows: Row[];
  }

  interface Games {
    games: { name: string; at: string; title: string; winners: string[] }[];
    unreadable: number;
  }

  interface HighScore {
    name: string;
    points: number;
  }

  type HighScores = Record<"today" | "week" | "ever", HighScore[]>;

  interface Played {
    category: string | null;
    phrase: string;
    clue: string | null;
    author: string | null;
    solvers: { name: string; hidden: number }[];
  }

  interface Result {
    at: string;
    game: {
      title: string;
      unit: string;
      players: { name: string; total: number; won: boolean; members: string[] }[];
      guests: { name: string; points: number; team: string | null; bot: boolean }[];
      puzzles: Played[];
    };
  }

  /** One of the owner's screens. `enter` runs each time that it is opened. */
  interface Page {
    enter(phone: Phone): unknown;
    title(phone: Phone): string;
    body(phone: Phone): Child;
    /** What stays in sight beside Back. */
    actions?(phone: Phone): Child;
  }
}
