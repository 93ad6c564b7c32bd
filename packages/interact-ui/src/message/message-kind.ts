import { invalidArgument, validate } from "@neurospec/base/arguments";
import { clip } from "@neurospec/base/budget";
import type { FormField } from "@neurospec/base/caller";
import { z } from "zod";
import type { QuestionKind } from "../inbox/question-kind.js";
import { type AttachedImage, imageTypeOf, MAX_IMAGES, type Message, type MessageAnswer } from "./shapes.js";

const answerSchema = z.object({
  text: z.string(),
  selected: z.array(z.string()),
  images: z.array(z.object({ media_type: z.string(), data: z.base64() })).max(MAX_IMAGES),
});

export const messageKind: QuestionKind<Message, MessageAnswer> = {
  name: "message",

  titleOf({ text, markdown }) {
    const line = clip(
      text.split("\n").find((each) => /[\p{L}\p{N}]/u.test(each) && !each.startsWith("```")) ?? text,
      400,
    );
    if (!markdown) return line.trim();
    const plain = line.replace(/^[\s#>]+|\*\*|`/g, "").replace(/!?\[([^\]]*)\]\([^)]*\)/g, "$1");
    const cells = plain.startsWith("|") ? plain.split("|") : [plain];
    return cells.flatMap((cell) => cell.trim() || []).join(" · ");
  },

  parseAnswer({ options }, sent) {
    const { text, selected, images } = validate(answerSchema, sent);
    const stranger = selected.find((option) => !options.includes(option));
    if (stranger !== undefined) throw invalidArgument(`"${clip(stranger, 80)}" is not one of the options.`);
    // An empty answer could be mistaken for a yes.
    if (text.trim() === "" && selected.length + images.length === 0) throw invalidArgument("The answer is empty.");
    return {
      text,
      selected: options.filter((option) => selected.includes(option)),
      images: images.map(typedByContent),
    };
  },

  toForm({ text, options }) {
    const ticks = options.map((label, index): FormField => ({ type: "checkbox", name: optionField(index), label }));
    const reply: FormField = { type: "text", name: "user_input", label: "Your answer", required: ticks.length === 0 };
    return { message: text, fields: [...ticks, reply] };
  },

  fromForm: ({ options }, values) => ({
    text: values.user_input ?? "",
    selected: options.filter((_option, index) => values[optionField(index)] === true),
    images: [],
  }),
};

function optionField(index: number): string {
  return `option_${index + 1}`;
}

function typedByContent({ data }: AttachedImage, index: number): AttachedImage {
  const type = imageTypeOf(Buffer.from(data.slice(0, 16), "base64"));
  if (!type) throw invalidArgument(`Image ${index + 1} is not a PNG, JPEG, GIF or WebP file.`);
  return { media_type: type, data };
}
