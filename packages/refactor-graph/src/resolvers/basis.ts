/** What an answer about one language rests on. */
export interface Basis {
  language: string;
  /** The language server. It is absent when only syntax was used. */
  server?: string;
  /** Why there was no server, and how to get one. */
  advice?: string;
  /** The language server that is supported, and is not installed. */
  missing?: string;
}

export const noServerFor = (language: string): string => `No language server is supported for ${language}.`;
