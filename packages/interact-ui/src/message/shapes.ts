// A message and its answer as they travel between the host and the page.

export interface Message {
  text: string;
  markdown: boolean;
  options: string[];
}

export interface MessageAnswer {
  text: string;
  selected: string[];
  images: AttachedImage[];
}

export interface AttachedImage {
  media_type: string;
  /** Base64. */
  data: string;
}

export const MAX_IMAGES = 10;

const SIGNATURES: [mediaType: string, start: RegExp][] = [
  ["image/png", /^89504e470d0a1a0a/],
  ["image/jpeg", /^ffd8ff/],
  ["image/gif", /^47494638/],
  ["image/webp", /^52494646.{8}57454250/],
];

/** The type of an image that models accept, judged by its bytes and never by its name. */
export function imageTypeOf(bytes: Uint8Array): string | undefined {
  const hex = [...bytes.subarray(0, 12)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return SIGNATURES.find(([, start]) => start.test(hex))?.[0];
}
