// What the game sends. `src/stage/phones/messages.rs` writes them.

export interface Labelled {
  button: string;
  label: string;
}

export interface Answer {
  text: string | null;
  isPicked: boolean;
  rank: number | null;
  isRight: boolean | null;
}

export interface Quiz {
  question: string;
  isOpen: boolean;
  answers: Answer[];
}

export interface PanelNews {
  type: "panel";
  language: string;
  middle: "nothing" | "stick" | "trackpad" | "answers";
  /** Only where two take turns. */
  isInTurn: boolean | null;
  buttons: Labelled[];
  extras: Labelled[];
  quiz: Quiz | null;
}

export interface Looks {
  type: "looks";
  name: string;
  colour: string;
  shades: Record<string, string>;
  /** The bytes of a PNG. */
  portrait: number[];
}

export type News =
  | PanelNews
  | Looks
  | { type: "welcome"; language: string; refusal: string | null }
  | { type: "buzz"; milliseconds: number }
  | { type: "goodbye"; why: "removed" | "replaced" | "off" }
  | { type: "pulse" };
