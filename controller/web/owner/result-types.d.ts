// What the board answers about games, as display/server/owner/requests/results.py builds it.

declare namespace Results {
  interface Summary {
    name: string;
    at: string;
    title: string;
    complete: boolean;
    replay: boolean;
    winners: string[];
  }

  interface Listing {
    games: Summary[];
    unreadable: number;
  }

  interface PlayedPuzzle {
    category: string | null;
    phrase: string;
    clue: string | null;
    author: string | null;
    solvers: { name: string; tries: string[] }[];
    outcome: "solved" | "unsolved" | "skipped" | "unfinished";
    missed: { name: string; tries: string[] }[];
  }

  /** Null where the guest did not play that puzzle. */
  type Attempt = { solved: boolean; tries: string[] } | null;

  interface Scorecard {
    name: string;
    attempts: Attempt[];
    solved: number;
    played: number;
  }

  interface Report {
    at: string;
    game: {
      title: string;
      event: string;
      event_id: string | null;
      replay: boolean;
      unit: string;
      complete: boolean;
      players: { name: string; total: number; won: boolean; members: string[] }[];
      guests: { name: string; points: number; team: string | null }[];
      puzzles: PlayedPuzzle[];
    };
    /** From whoever missed most. The first `strugglers` stand out from the rest. */
    cards: Scorecard[];
    strugglers: number;
    missed: number;
    games_of_event: number;
  }

  /** A guest or a puzzle, with how many were solved and played in each game. */
  interface Progress {
    name: string;
    marks: ([number, number] | null)[];
  }

  interface Comparison {
    games: Summary[];
    compared: { at: string; replay: boolean }[];
    guests: Progress[];
    puzzles: Progress[];
  }
}
