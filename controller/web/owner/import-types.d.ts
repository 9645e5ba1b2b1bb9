// What the board answers about a file, as display/server/owner/requests/importing.py builds it.

declare namespace Import {
  interface Source {
    upload: string;
    file: string;
    columns: string | null;
    language: string | null;
    usual_language: string;
    encoding?: string;
    from_chat?: boolean;
    sheet?: number;
    start?: number;
  }

  type Change = (fields: Partial<Source>) => unknown;

  /** How to read a sheet: see puzzles/plan.py. */
  interface Plan {
    roles: string[];
    /** Null if the sheet came with its cells. */
    split: string | null;
    layout: string | null;
    marks: Record<number, string>;
  }

  interface Sample {
    phrase: string;
    hint: string;
  }

  interface GridRow {
    number: number;
    cells: string[];
    mark: string;
    problem: string | null;
  }

  /** One page of one sheet. */
  interface Grid {
    sheet: number;
    start: number;
    page: number;
    total: number;
    width: number;
    next_problem: number | null;
    rows: GridRow[];
    choices: { plan: Plan; samples: Sample[] }[];
  }

  interface Preview {
    name: string;
    language: string;
    in_other_scripts: number;
    count: number;
    total: number;
    refusal: string | null;
    first: Owner.Row[];
    problems: Owner.Row[];
    unused: string[];
    /** If the file's letters are in doubt. */
    spellings: { encoding: string; words: string }[];
    sheets: { name: string | null; plan: Plan; question: string | null }[];
    grid: Grid | null;
  }
}
