import { type AttachedImage, imageTypeOf } from "../../src/message/shapes.js";

const MAX_FILE_BYTES = 20 * 1024 * 1024;
/** Base64 characters for all images of an answer. The rest of the answer's room is the text's. */
const IMAGE_BUDGET = 780_000;
/** Models refuse or scale down anything larger. */
const MAX_SIDE = 2000;
const JPEG_QUALITY = 0.85;

export type Refusal = "empty" | "tooLarge" | "unreadable" | "tooMany";

/** Shrinking again starts from the file, so that losses do not add up. A reload leaves only the shrunk image. */
const originals = new WeakMap<AttachedImage, Blob>();

export async function readImage(file: Blob): Promise<AttachedImage | Refusal> {
  if (file.size === 0) return "empty";
  if (file.size > MAX_FILE_BYTES) return "tooLarge";
  return shrink(file, IMAGE_BUDGET).catch(() => "unreadable" as const);
}

/** Replacements for the images that must shrink so that all fit. Small ones leave their room to large ones. */
export async function fitTogether(images: AttachedImage[]): Promise<Map<AttachedImage, AttachedImage>> {
  const replacements = new Map<AttachedImage, AttachedImage>();
  let room = IMAGE_BUDGET;
  for (const [index, image] of images.toSorted((a, b) => a.data.length - b.data.length).entries()) {
    const share = room / (images.length - index);
    if (image.data.length > share) replacements.set(image, await shrink(originals.get(image) ?? toBlob(image), share));
    room -= (replacements.get(image) ?? image).data.length;
  }
  return replacements;
}

async function shrink(file: Blob, base64Length: number): Promise<AttachedImage> {
  const maxBytes = Math.floor(base64Length / 4) * 3;
  const type = imageTypeOf(new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  const bitmap = await createImageBitmap(file);
  let scale = Math.min(1, MAX_SIDE / Math.max(bitmap.width, bitmap.height));
  let result = type && scale === 1 ? new Blob([file], { type }) : undefined;
  // PNG keeps the text of a screenshot sharp, so it gets the first try.
  if (!result && type !== "image/jpeg") result = await draw(bitmap, scale, "image/png");
  while (!result || result.size > maxBytes) {
    result = await draw(bitmap, scale, "image/jpeg");
    scale *= Math.sqrt(maxBytes / result.size) * 0.95;
  }
  bitmap.close();
  const image = { media_type: result.type, data: await toBase64(result) };
  originals.set(image, file);
  return image;
}

function draw(bitmap: ImageBitmap, scale: number, type: string): Promise<Blob> {
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale - 0.01), Math.ceil(bitmap.height * scale - 0.01));
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas.");
  // JPEG would turn what is transparent black.
  context.fillStyle = "white";
  if (type === "image/jpeg") context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type, quality: JPEG_QUALITY });
}

function toBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

function toBlob({ data }: AttachedImage): Blob {
  return new Blob([Uint8Array.from(atob(data), (character) => character.charCodeAt(0))]);
}
