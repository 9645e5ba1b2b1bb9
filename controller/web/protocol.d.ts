// Written by `python -m scripts.page_types` from engine/protocol. Do not edit it.

declare namespace Protocol {
  interface Answers {
    phrase: string | null;
    next_category: string | null;
    next_phrase: string | null;
    notes: string | null;
  }

  interface Audience {
    count: number;
    locked_in: number;
  }

  interface Ballot {
    id: string;
    text: string;
    note?: string;
    face?: number | null;
  }

  interface Choice {
    value: number | string;
    label: string;
    note?: string;
    detail?: string;
    seat?: number | null;
    suggested?: boolean;
    more?: boolean;
  }

  interface Citation {
    title: string;
    detail: string;
  }

  interface Claim {
    player: string;
    name: string;
    code: string;
  }

  interface Claiming {
    name: string;
    code: string;
    text: string;
    id: null;
    type: string;
  }

  interface Crowd {
    playing: number;
    picked: number;
    solved: number;
  }

  interface EveningPlace {
    place: number;
    of: number;
    wins: number;
    points: number;
  }

  interface FarCard {
    id: string;
    text: string;
    kind: string;
    caption?: string;
    authors?: ShownGuest[];
    voters?: ShownGuest[];
    votes?: number;
    hearts?: number;
    points?: number;
    reward?: number;
    about?: ShownGuest | null;
  }

  interface Happening {
    kind: string;
    seat: number | null;
  }

  interface Highlight {
    title: string;
    seat: number;
    detail: string;
  }

  interface Hint {
    puzzle: number;
    board: string;
  }

  interface HostMenu {
    guests: Listed[];
    claims: Claim[];
    link: string;
  }

  interface Input {
    name: string;
    kind: "fixed" | "text" | "number" | "switch" | "choice" | "choices" | "guest" | "letter" | "solution";
    label?: string;
    value?: boolean | number | string | string[] | null;
    choices?: Choice[];
    least?: number | null;
    most?: number | null;
    only?: string[] | null;
    excluded?: string[];
    letters?: string;
  }

  interface Leaderboard {
    best: Score[];
    steps: number[];
    champion: string;
  }

  interface Listed {
    id: string;
    name: string;
    seat: number | null;
    connected: boolean;
    points: number;
  }

  interface Notice {
    number: number;
    text: string;
  }

  interface Offer {
    type: string;
    label: string;
    inputs: Input[];
    key: string;
    section: "game" | "settings" | "guests" | "you";
    place: "menu" | "main" | "side" | "question" | "custom";
    note?: string;
    confirm?: string | null;
    aim?: string | null;
    when?: string | null;
    seat?: number | null;
    more?: boolean;
  }

  interface OpenMove {
    type: string;
    label: string;
    input?: Input | null;
  }

  interface Pick {
    letter: string;
    spin_number: number;
    earned: number | null;
  }

  interface Player {
    id: string;
    name: string;
    round_points: number;
    total: number;
    connected: boolean;
    kind: "phone" | "bot" | "keyboard";
    status: "playing" | "away" | "waiting" | "vacant";
    up: string | null;
    members: number;
    free_spins: number;
    prizes: string[];
    locked_out: boolean;
    team: boolean;
    names: string[];
    face: number | null;
  }

  interface Score {
    name: string;
    points: number;
    face: number;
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
    play_along: boolean;
    in_order: boolean;
    hold: boolean;
    title: string;
    language: string;
    submissions: boolean;
    approval: boolean;
    categories: string[];
    wrong_answers: boolean;
  }

  interface Show {
    beat: ShownBeat | null;
    disk: ShownWedge[];
    votes: ShownVote[];
    solvers: string[];
    solver_count: number;
    ranking: ShownGuest[];
    new_leader: boolean;
    guests: ShownGuest[];
    guest_count: number;
    winners: ShownGuest[];
    evening: ShownTally[];
    awards: ShownAward[];
    quip: string;
    reactions: ShownReaction[];
    cards: FarCard[];
    spotlight: string | null;
  }

  interface ShownAward {
    who: ShownGuest;
    title: string;
    detail: string;
  }

  interface ShownBeat {
    number: number;
    kind: string;
    wedge?: number | null;
    amount?: number;
  }

  interface ShownGuest {
    name: string;
    face?: number | null;
    seat?: number | null;
    score?: number;
    before?: number;
  }

  interface ShownReaction {
    number: number;
    kind: string;
  }

  interface ShownTally {
    name: string;
    face: number | null;
    score: number;
    points: number;
    place: number;
  }

  interface ShownVote {
    letter: string;
    count: number;
    chosen?: boolean;
  }

  interface ShownWedge {
    label: string;
    colours?: string[];
  }

  interface Spin {
    kind: string;
    value: number;
    label: string;
  }

  interface Suggestion {
    name: string;
    text: string;
  }

  interface Timer {
    seconds: number;
    left: number;
  }

  interface View {
    boot: string;
    rev: number;
    prompt: number;
    game: number;
    phase: "lobby" | "playing" | "over";
    host: string | null;
    settings: Settings;
    players: Player[];
    audience: Audience;
    crowd: Crowd;
    leaderboard: Leaderboard;
    podiums: boolean;
    summary: string;
    unit: string;
    vowel_price: number;
    demo: boolean;
    kiosk: boolean;
    answers_seen: boolean;
    public: boolean;
    inviting: boolean;
    decided_by: "podiums" | "leaderboard";
    adjustments: number;
    round: number;
    rounds: number;
    order: string[];
    round_kind: string | null;
    twist: string | null;
    style: string | null;
    last_round: boolean;
    doubled: boolean;
    title: string;
    lesson: string;
    puzzle: number;
    category: string | null;
    clue: string | null;
    author: string | null;
    board: string;
    tiles: string[];
    initials: string | null;
    alphabet: string;
    vowels: string;
    called: string[];
    missed: string[];
    picks: string[];
    spin: Spin | null;
    wrong_answers: WrongAnswer[];
    spotlit: string | null;
    turn: string | null;
    step: string | null;
    question: string | null;
    who: "up" | "buzz" | "chosen" | "everyone" | null;
    actions: string[];
    moves: OpenMove[];
    buzzers: number[];
    instruction: string;
    retries: boolean;
    asleep: boolean;
    picking: boolean;
    pickable: string;
    pick_pays: number;
    solution_pays: number;
    spin_number: number;
    guessing: boolean;
    held: boolean;
    story: string | null;
    photo: string | null;
    timer: Timer | null;
    paused: boolean;
    disputed: string | null;
    event: Happening | null;
    line: string;
    notice: Notice | null;
    winners: string[];
    highlights: Highlight[];
  }

  interface WrongAnswer {
    text: string;
    author: string | null;
  }

  interface You {
    id: null;
    type: string;
    role: "contestant" | "audience" | "none";
    player: string | null;
    name: string;
    seat: number | null;
    tries: number;
    guess: string | null;
    points: number;
    earned: number | null;
    suggestions: Suggestion[];
    menu: HostMenu | null;
    offers: Offer[];
    reason: "left" | "removed" | "moved" | "denied" | "idle" | null;
    status: string;
    news: Notice | null;
    help: string[];
    picks: Pick[];
    solved: boolean;
    wrong: boolean;
    owner: boolean;
    compere: boolean;
    answers: Answers | null;
    face: number;
    standing_in: boolean;
    may_join: boolean;
    won: boolean;
    sits_out: boolean;
    question: string | null;
    choices: Ballot[];
    answer: string | null;
    spent: string[];
    note: string;
    gained: number;
    award: Citation | null;
    evening: EveningPlace | null;
    added: You[];
    hint: Hint | null;
  }
}
