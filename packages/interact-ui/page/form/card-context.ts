import { type Context, createContext } from "preact";

interface Card {
  /** Whether the human has turned to this question. Until then it takes neither the focus nor a key. */
  attended: boolean;
  /** Whether Markdown is shown as it was written. */
  showsSource: boolean;
}

/** What the card tells the kit's components, past whichever view lies between them. */
export const CardContext: Context<Card> = createContext<Card>({ attended: true, showsSource: false });
