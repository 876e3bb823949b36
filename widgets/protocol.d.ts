// The contract between Python and the browser: each widget's traits, and the messages that go each way.
// tests/ui/test_protocol.py and tests/browser/test_protocol.py check real ones against it.

declare namespace Protocol {
  /** Python sets these, and the browser only reads them. The names are those of the Python classes. */
  interface Traits {
    Board: {
      language: Language;
      /** The id of the widget that holds our drawings. */
      art: string;
      tools: Tool[];
      catalog: Catalog;
      screen: Screen;
      notice: Notice | Empty;
      /** A list for each seat, or one list for all. */
      charts: Chart[][];
      lesson: TutorialBar | Empty;
      company: Company | Empty;
      /** In a replay, the ending offers no rematch and no way into the lab. */
      replay: boolean;
      /** False where a widget around the board can download the work. */
      unsaved: boolean;
    };
    Sheet: {
      language: Language;
      page: Page | Empty;
      /** An SVG file. */
      cover: string;
      references: References;
      /** A new `edition` replaces what is being typed. The sheets of one `group` show one piece of work. */
      values: {
        given?: Record<string, string | string[] | boolean>;
        locked?: boolean;
        edition?: number;
        group?: string;
      };
      /** A student's work as text, and the id under which it is autosaved. */
      work: string;
      place: string;
      hand_in: HandIn | Empty;
      progress: number;
      problem: string;
      paper_styles: string;
    };
    Autosave: {
      language: Language;
      key: string;
      /** Its `at` is 0 while there is nothing to keep. */
      latest: SavedCopy;
      offers: { question: "yours" | "changed" | null; pieces: Offer[] } | Empty;
      plenty: number;
      problem: string;
      disk_failed: boolean;
    };
    /** Texts whose names begin with `bulky` are stored only while that leaves room for others. */
    BrowserStore: { language: Language; key: string; bulky: string };
    /** Only the `view` that is called has a socket. docs/developers/live.md has the texts that it carries. */
    Line: { language: Language; server: string; call: { view: string; number: number } | Empty; takes_keys: boolean };
    Reference: {
      language: Language;
      art: string;
      cover: string;
      editions: Edition[];
      hues: Record<string, string>;
      aid_styles: string;
    };
    Charts: { language: Language; charts: Chart[] };
  }

  interface ToPython {
    /** `number` is that of the screen. A message about an older screen is dropped. */
    Board: { number: number } & (
      | { do: "move"; move: string }
      | { do: "moves" | "carried"; moves: string[] }
      | { do: "tool"; name: string }
      /** The file is in a buffer, unless it is over the limit. */
      | { do: "open"; size: number }
      | { do: "undo" | "lift" | "think" | "leave" | "again" | "longer" | "onward" }
      | { do: "daily" | "next-level" }
      | { do: "watch"; toEnd: boolean }
      | { do: "rematch"; sameLuck: boolean }
      | { do: "lab"; page: string }
      | { do: "lesson" | "company"; what: string }
    );
    Sheet:
      | { do: "set"; id: string; value: string | boolean }
      | { do: "piece"; name: string; size: number; start: number; last: boolean }
      | ButtonMessage;
    /** `stored` is what the browser holds, without the texts, and with null for a damaged copy. */
    Autosave: { stored: Record<string, SavedCopy | null> } & (
      | { do: "hello"; id: string | null; kept: SavedCopy | null; link: string | null }
      | { do: "pick-up"; id: string; kept: SavedCopy | null }
      | { do: "erase"; ids: string[] }
      | { do: "look" | "decline" }
    );
    /** What the browser holds or another tab has changed, by name, and the names that there was no room for. */
    BrowserStore: { texts: Record<string, string>; erased: boolean; refused: string[] };
    /** `number` is that of the call. `key` is from a teacher's private link. */
    Line: { view: string; number: number } & (
      | { do: "ready"; tickets: Record<string, string>; key: string | null }
      | { do: "tickets"; tickets: Record<string, string> }
      | { do: "heard"; text: string }
      | { do: "open" | "closed" | "gone" }
    );
  }

  interface ToBrowser {
    /** A saved game, which is in a buffer. A live table answers each message with an empty one. */
    Board: { filename: string } | Empty;
    /** A file to download has its contents in a buffer. An empty message answers each one from the browser. */
    Sheet: { paper: Paper; how: "print" | "download" } | { filename: string; type: string } | Empty;
    Autosave: { erase: string };
    /** With `erase`, everything else goes first. */
    BrowserStore: { texts: Record<string, string>; erase: boolean };
    /** A ticket with no text is removed. */
    Line: { say: string; number: number } | { ticket: string; text: string };
  }

  /** Its `catalog` has translations by their English. */
  type Language = { tag: string; catalog: Record<string, string> };
  type Empty = Record<string, never>;
  /** Its shape is the game's own, and only that game's board reads it. */
  type GameData = Record<string, unknown>;

  // The board

  interface Catalog {
    title: string;
    /** Null at a live table, until the game ends. */
    seed: number | null;
    rulesName: string;
    options: Record<string, number | boolean>;
    differences: { label: string; help: string; printed: string; now: string }[];
    staged: boolean;
    players: { name: string; bot: string | null; color: string }[];
    words: Record<string, string>;
    glossary: Glossary;
    cards: Record<string, Card>;
    rules: Record<string, Rule>;
  }
  /** Each entry is a meaning, and then the forms of its word. */
  type Glossary = string[][];
  type Card = {
    name: string;
    printed: string | null;
    note: string | null;
    icon: string;
    kind: string;
    kindName: string;
  } & GameData;
  type Rule = { title: string; text: string; source: string; see: string[] };

  interface Screen {
    /** Moves to hand back as "carried" after a change of language, for a game that is not autosaved. */
    carry?: string[];
    number: number;
    newGame: boolean;
    /** Null for an old save that cannot be replayed. */
    view: GameData | null;
    lines: Line[];
    /** The view after each of the last lines, which have not been told yet. */
    frames: GameData[];
    /** The numbers of the scenes for those frames, and for each seat as the game stands. A game may have none. */
    pictures: { scenes: Scene[]; frames: number[]; seats: number[] };
    ask: Question | null;
    /** The seat to which the device must be passed. */
    curtain: number | null;
    botsWaiting: boolean;
    thinking: boolean;
    ending: Ending | null;
    paused?: string;
    /** At a live table, whether someone else's doing brought it. */
    unasked?: boolean;
  }
  interface Company {
    seats: { name: string; note: string; color: string; turn: boolean }[];
    note: string;
    buttons: BarButton[];
    /** Empty if nothing is asked. */
    question: string;
    answers: BarButton[];
  }
  /** colonialab/art/scene.py describes the fields, and colonialab/match/pictures.py how three are packed. */
  interface Scene {
    width: number;
    height: number;
    description: string;
    ground: string;
    things: string;
    spots: string;
    labels: { words: string; x: number; y: number; card: string; rule: string; minor: boolean }[];
    counters: { key: string; art: string; number: number; words: string; note: string; rule: string; alarm: boolean }[];
  }
  /** Its `name` is its words in English. One with a `limit`, in bytes, asks for a file. */
  type Tool = { name: string; words: string; about: string; limit?: number };
  type Line = { index: number; seat: number | null; rule?: string; sentence: string; text: string; data: GameData };
  interface Question {
    kind: string;
    prompt: string;
    rule: string;
    /** Labels by move id. */
    moves: Record<string, string>;
    data: GameData;
    odds: { name: string; icon: string; headline: string; title: string; chance: string; outcomes: Outcome[] }[];
    previews: Record<string, unknown>;
  }
  type Outcome = (string | number)[];
  interface Ending {
    winners: number[];
    seats: { score: number; fate?: string; parts?: [string, number][]; rule?: string }[];
    verified: boolean;
    buttons?: BarButton[];
    record?: { text: string; buttons: BarButton[] };
    code?: string;
    title?: string;
    text?: string;
    charts?: Chart[];
  }
  type BarButton = [what: string, words: string, main?: "main"];
  type Notice = { count: number; number: number; text: string; tone: "news" | "hint" | "problem"; move: string | null };
  interface TutorialBar {
    at: string;
    text: string;
    buttons: BarButton[];
    /** CSS selectors. */
    lights: string[];
    chapters: { title: string; optional: boolean; steps: { id: string; title: string; mark: string | null }[] }[];
    verdict?: { tone: "passed" | "failed" | "shown"; lead: string; text: string; buttons: BarButton[] };
  }

  /** colonialab/charts/chart.py describes the fields. */
  interface Chart {
    kind: "lines" | "bars" | "rows" | "timeline";
    title: string;
    description: string;
    source: string;
    x_label: string;
    y_label: string;
    x: number[] | string[];
    x_start: number;
    x_end: number | null;
    log: boolean;
    colors: string[];
    series: { label: string; values: number[]; low: number[] | null; high: number[] | null; outline: boolean }[];
    marks: { x: number; y: number; label: string }[];
    spans: { label: string; start: number; end: number; series: number; complete: boolean }[];
    observed: { label: string; gap: number; points: RealFigure[] }[];
    crowd: { label: string; games: Point[][] } | null;
  }
  type RealFigure = { x: number; low: number; high: number; counted: boolean; when: string; note: string };
  type Point = [number, number];

  // Pages

  interface Heading {
    above: string;
    title: string;
    /** Over a board or a form. */
    slim: boolean;
  }
  interface Page {
    /** Whether the easier text is shown, if there is one. */
    easier?: boolean;
    heading?: Heading;
    inClass?: boolean;
    help?: boolean;
    /** Whether it has the button for reading aloud, which a page with `steps` has anyway. */
    aids?: boolean;
    /** A hosted page then tells Python its address. */
    asksAddress?: boolean;
    blocks: Block[];
    title?: string | null;
    step?: string;
    steps?: { id: string; part: number; title: string; minutes: number; done: boolean; closed?: boolean }[];
    /** A quiet sheet leaves it to another to say that Python has gone. */
    quiet?: boolean;
    address?: { page: string; game: string; class: string | null; lab: string | null; table: string | null };
  }
  interface References {
    glossary?: Glossary;
    sources?: Record<string, { number: number; text: string; link: string | null }>;
  }
  type Paper = { title: string; language?: Language; cover?: string; blocks: Block[] } & References;
  interface HandIn {
    /** What its file is called, which is the same in every language. */
    file: string;
    title: string;
    blocks: Block[];
    questions: {
      id: string;
      type: QuestionType;
      text: string;
      choices: Record<string, [string, boolean]>;
      optional: boolean;
    }[];
    marks: [begin: string, end: string];
  }
  type QuestionType = "prediction" | "choice" | "written";
  /** Python puts it on a button, and gets it back as it was. */
  type ButtonMessage = { do: string; [detail: string]: string | number | boolean | null | undefined };
  /** Its `key` presses it from anywhere in the sheet where that key is not being typed. */
  type Button = {
    text: string;
    label?: string;
    main: boolean;
    pressed?: boolean;
    key?: string;
    message: ButtonMessage;
  };
  type Spans = (string | { bold: string } | { italic: string } | { cite: string[] } | { link: string; text: string })[];
  type Downloaded = { name: string; title: string; about: string; credit: string };

  type Block = { [Kind in keyof Blocks]: { kind: Kind } & Blocks[Kind] }[keyof Blocks];
  interface Blocks {
    section: { text: string; newPage?: boolean };
    /** The page scrolls to a block when it `arrives`. */
    heading: { text: string; arrives?: boolean };
    lead: { spans: Spans };
    /** A `twin` is a translated paragraph's English. */
    text: { spans: Spans; twin?: Block };
    note: { spans: Spans; twin?: Block };
    list: { items: Spans[]; start?: number; twin?: Block };
    table: { head: string[]; rows: string[][] };
    charts: { charts: Chart[]; wide?: boolean };
    columns: { columns: Block[][] };
    row: { id: string; arrives: boolean; blocks: Block[]; under: Block[] };
    toolbar: { blocks: Block[]; id?: string; label?: string };
    status: { text: string; live: boolean; urgent: boolean; bold: boolean };
    /** Unless it is `short`, its box is of one height whatever is in it. */
    answer: { text: string; short?: boolean };
    /** The first level heads the column of the rows' names. */
    rubric: { levels: Button[]; rows: string[][] };
    slides: { slides: { title: string; blocks: Block[] }[]; language: Language };
    drawings: { drawings: { svg: string; caption: string }[] };
    /** `image` is a data URL. */
    qr: { image: string };
    fold: { label: string; blocks: Block[] };
    progress: { text: string };
    buttons: { buttons: Button[]; spread?: boolean };
    picks: { label: string; picks: { title: string; spans: Spans; chosen: boolean; message: ButtonMessage }[] };
    code: { label: string; code: string; text?: string; small?: boolean };
    upload: { label: string; limit: number; many: boolean; folder: string };
    field: {
      id: string;
      label: string;
      type: "line" | "box" | "menu" | "check";
      help?: string;
      size?: number;
      rows?: number;
      most?: number;
      options?: [value: string, words: string][];
      /** For a menu whose choice Python may change. */
      follows?: boolean;
      button?: Button;
    };
    question: {
      id: string;
      type: QuestionType;
      spans: Spans;
      choices: { id: string; text: string; feedback: Spans; right: boolean }[];
      starters: string[];
    };
    source: {
      heading: string;
      side: string;
      author: string;
      date: string;
      blocks: Block[];
      questions: Block[];
      passage?: string | null;
      original?: ({ kind: "original" } & Blocks["original"]) | null;
      title?: string;
      type?: string;
      where?: string;
      link?: string | null;
      note?: string | null;
    };
    /** A downloaded passage. Its words are shown only once the reader has passed any `warning`. */
    original: Downloaded & { warning: string; paragraphs: string[]; glossary: Glossary };
    /** `image` is a data URL. The `question` has no box, and is not handed in. */
    picture: Downloaded & { image: string; description: string; question: string };
    /** The pictures and passages that belong to no card. */
    originals: { blocks: Block[] };
    map: {
      title: string;
      description: string;
      caption: Spans;
      width: number;
      height: number;
      /** A shape with a `name` can be tapped, if there is a sentence `about` it. */
      shapes: { tag: string; attributes: Record<string, string>; text: string; name?: string }[];
      about: Record<string, Spans>;
    };
    timeline: { events: { when: string; spans: Spans }[] };
    nations: { nations: { name: string; spans: Spans; link: string | null }[] };
    sources: unknown;
    glossary: unknown;
    "name-line": unknown;
    "hand-in": { blocks: Block[] };
    // The live class's
    roster: {
      steps: number;
      students: { id: string; name: string; step: number; lines: string[]; flag: string; chosen: boolean }[];
    };
    // The lab's
    result: { text: string; busy: boolean; arrives: boolean };
    findings: {
      cards: {
        title: string;
        text: string;
        number: number;
        tone: "good" | "bad";
        board: { svg: string; caption: string };
        button: Button;
      }[];
    };
    /** A name, a figure and a note for each. */
    ledger: { entries: string[][] };
    /** A point is a chance and its range. `causes` name the steps between points that are clear choices. */
    chances: {
      title: string;
      description: string;
      hint: string;
      points: number[][];
      causes: ("" | "choice" | "rival")[];
      decisions: { at: number; round: number; text: string; chance: string }[];
      marks: { start: number; end: number; tone: "good" | "bad" }[];
    };
    // The front page's
    welcome: { blocks: Block[] };
    "way-back": { title: string; note: string; blocks: Block[] };
    games: { games: GameCard[] };
  }
  interface GameCard {
    id: string;
    title: string;
    subtitle: string;
    players: string;
    ways: { words: string; page: string; game: string }[];
    minutes: number | null;
    /** An SVG file. */
    cover: string;
  }

  // Autosaved work

  /** colonialab/classroom/autosaves.py describes the fields. The first release had only the first four. */
  interface SavedCopy {
    id: string;
    at: number;
    summary: string;
    text: string;
    family?: string;
    replaces?: string[];
    answered?: number;
  }
  type Offer = { id: string; at: number; summary: string; damaged?: never } | { id: string; damaged: true };

  // The rules reference

  interface Edition {
    title: string;
    rulesName: string;
    about: string;
    sections: { title: string; rules: string[] }[];
    rules: Record<string, Rule & { mark: string | null; phase: number | null; used: boolean }>;
    decks: { title: string; about: string | null; total: number; cards: (Card & { id: string; copies: number })[] }[];
    options: Record<string, string>[];
    aid: { title: string; rulesName: string; changes: string | null; blocks: AidBlock[] };
  }
  interface AidBlock {
    title: string;
    mark: string | null;
    about: string | null;
    head: string[] | null;
    rows: { text: string; mark: string | null }[][];
    width: number;
    lookup: boolean;
  }
}
