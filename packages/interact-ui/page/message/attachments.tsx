import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type AttachedImage, MAX_IMAGES } from "../../src/message/shapes.js";
import { CardContext } from "../form/card-context.js";
import { Icon } from "../icon.js";
import { translated } from "../language.js";
import { fitTogether, type Refusal, readImage } from "./images.js";

const words = translated({
  en: {
    add: "Add images",
    hint: "or paste or drop them here",
    preparing: "Preparing…",
    drop: "Drop to attach",
    image: (position: number) => `Image ${position}`,
    remove: (position: number) => `Remove image ${position}`,
    empty: (name: string) => `${name} is empty, so it was not added.`,
    tooLarge: (name: string) => `${name} is over 20 MB, so it was not added.`,
    unreadable: (name: string) => `${name} is not an image that can be read, so it was not added.`,
    tooMany: (name: string) => `${name} was not added: an answer holds ${MAX_IMAGES} images.`,
  },
  zh: {
    add: "添加图片",
    hint: "也可以直接粘贴或拖入",
    preparing: "正在处理…",
    drop: "松开即可添加",
    image: (position) => `图片 ${position}`,
    remove: (position) => `移除图片 ${position}`,
    empty: (name) => `${name} 是空文件，未添加。`,
    tooLarge: (name) => `${name} 超过 20 MB，未添加。`,
    unreadable: (name) => `${name} 不是可读取的图片，未添加。`,
    tooMany: (name) => `${name} 未添加：每个回答最多 ${MAX_IMAGES} 张图片。`,
  },
});

interface Props {
  images: AttachedImage[];
  readOnly: boolean;
  preparing: boolean;
  onPreparing(difference: 1 | -1): void;
  change(update: (current: AttachedImage[]) => AttachedImage[]): void;
}

/** One batch at a time, since each shares the room that the others leave. */
let batches = Promise.resolve();

export function Attachments({ images, readOnly, preparing, onPreparing, change }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);
  const latest = useRef(images);
  latest.current = images;
  const [refusals, setRefusals] = useState<string[]>([]);

  const addBatch = async (files: File[]) => {
    const added: AttachedImage[] = [];
    for (const file of files) {
      const isFull = latest.current.length + added.length >= MAX_IMAGES;
      const read: AttachedImage | Refusal = isFull ? "tooMany" : await readImage(file);
      if (typeof read === "string") setRefusals((earlier) => [...earlier, words[read](file.name)]);
      else added.push(read);
    }
    const fitted = await fitTogether([...latest.current, ...added]);
    // The human may have removed an image in the meantime.
    change((current) => {
      latest.current = [...current, ...added].map((image) => fitted.get(image) ?? image);
      return latest.current;
    });
  };
  const add = (files: File[]) => {
    if (readOnly || files.length === 0) return;
    setRefusals([]);
    onPreparing(1);
    batches = batches
      .then(() => addBatch(files))
      .catch(() => setRefusals(files.map(({ name }) => words.unreadable(name))))
      .finally(() => onPreparing(-1));
  };
  const remove = (image: AttachedImage) => {
    change((current) => current.filter((each) => each !== image));
    addButton.current?.focus();
  };
  const dragging = useIncomingFiles(add);

  return (
    <div class="attachments">
      {images.length > 0 && (
        <ul class="previews">
          {images.map((image, index) => (
            <li key={image}>
              <img src={`data:${image.media_type};base64,${image.data}`} alt={words.image(index + 1)} />
              {!readOnly && (
                <button type="button" aria-label={words.remove(index + 1)} onClick={() => remove(image)}>
                  <Icon name="close" />
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      {!readOnly && (
        <>
          <div class="attach">
            <button type="button" class="button quiet small" ref={addButton} onClick={() => picker.current?.click()}>
              <Icon name="image" />
              {words.add}
            </button>
            <span role="status">{preparing ? words.preparing : words.hint}</span>
            <input
              type="file"
              accept="image/*"
              multiple
              hidden
              ref={picker}
              onChange={({ currentTarget }) => {
                add([...(currentTarget.files ?? [])]);
                currentTarget.value = "";
              }}
            />
          </div>
          {refusals.map((refusal) => (
            <p key={refusal} class="problem" role="alert">
              {refusal}
            </p>
          ))}
          {dragging && <div class="drop-zone">{words.drop}</div>}
        </>
      )}
    </div>
  );
}

/** Takes files that are pasted or dropped anywhere on the page, and tells whether one is being dragged over it. */
function useIncomingFiles(add: (files: File[]) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const { attended } = useContext(CardContext);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") add([...event.dataTransfer.files]);
    };
    // Text that comes with the files, as from a spreadsheet, is still pasted.
    document.addEventListener("paste", (event) => attended && add([...(event.clipboardData?.files ?? [])]), listening);
    document.addEventListener("dragover", onDrag, listening);
    document.addEventListener("drop", onDrag, listening);
    document.addEventListener("dragleave", (event) => event.relatedTarget || setDragging(false), listening);
    return () => listening.abort();
  });
  return dragging;
}
