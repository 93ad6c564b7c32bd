import { describeInBrowser, type openTab } from "@neurospec/testing/browser";
import { expect, test } from "vitest";
import { askInPage } from "../../test/inbox.js";

type Page = Awaited<ReturnType<typeof openTab>>;

/** Noise, which no format can compress. */
async function picture(page: Page, name: string, type: string, width: number, height: number) {
  const dataUrl = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: size.width, height: size.height });
      const pixels = new ImageData(size.width, size.height);
      for (let start = 0; start < pixels.data.length; start += 65_536) {
        crypto.getRandomValues(pixels.data.subarray(start, start + 65_536));
      }
      for (let alpha = 3; alpha < pixels.data.length; alpha += 4) pixels.data[alpha] = 255;
      canvas.getContext("2d")?.putImageData(pixels, 0, 0);
      return canvas.toDataURL(size.type);
    },
    { type, width, height },
  );
  return { name, mimeType: "image/png", buffer: Buffer.from(dataUrl.split(",")[1] ?? "", "base64") };
}

describeInBrowser("images", () => {
  test("are typed by content, shrunk to fit or refused by name, and the text is never lost", async () => {
    const { page, text, send, result } = await askInPage({ message: "What do you see?" });
    const misnamed = await picture(page, "photo.png", "image/jpeg", 40, 30);
    const huge = await picture(page, "screen.png", "image/png", 2900, 1800);
    expect(huge.buffer.length).toBeGreaterThan(15_000_000);
    const bad = (name: string, buffer: Buffer) => ({ name, mimeType: "image/png", buffer });
    await text.fill("Before");
    await page
      .locator("input[type=file]")
      .setInputFiles([misnamed, huge, bad("empty.png", Buffer.alloc(0)), bad("cut.png", huge.buffer.subarray(0, 20))]);
    await text.fill("Before and during");
    await page.getByAltText("Image 2").waitFor();
    expect(await page.getByRole("alert").allTextContents()).toEqual([
      expect.stringContaining("empty.png is empty"),
      expect.stringContaining("cut.png is not an image"),
    ]);
    await send();

    const { user_input, images } = await result;
    expect(user_input).toBe("Before and during");
    expect(images[0]).toEqual({ media_type: "image/jpeg", data: misnamed.buffer.toString("base64") });
    expect(images[1]?.data.length).toBeGreaterThan(100_000);
    expect(Buffer.byteLength(JSON.stringify(await result))).toBeLessThan(1_000_000);
  });

  test("ten share the room of one result, and an eleventh or one over 20 MB is refused", async () => {
    const { page, send, result } = await askInPage({ message: "Show me" });
    const large = await picture(page, "large.png", "image/png", 400, 400);
    const giant = { ...large, name: "giant.png", buffer: Buffer.alloc(21 * 1024 * 1024) };
    await page.locator("input[type=file]").setInputFiles([giant, ...Array(11).fill(large)]);
    await page.getByAltText("Image 10").waitFor();
    expect((await page.getByRole("alert").allTextContents()).join()).toMatch(/over 20 MB.*holds 10 images/);
    await send();
    expect((await result).images).toHaveLength(10);
    expect(Buffer.byteLength(JSON.stringify(await result))).toBeLessThan(1_000_000);
  });

  test("come by paste and by drop, survive a reload, and can be removed", async () => {
    const { page, send, result } = await askInPage({ message: "Show me" });
    const files = [await picture(page, "a.png", "image/png", 8, 8), await picture(page, "b.png", "image/png", 9, 9)];
    await page.evaluate(
      (contents) => {
        const [clipboardData, dataTransfer] = contents.map((bytes) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(bytes)], "image.png"));
          return transfer;
        });
        // Firefox's ClipboardEvent takes no files from a script.
        document.activeElement?.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      files.map(({ buffer }) => [...buffer]),
    );
    await page.getByAltText("Image 2").waitFor();
    await page.reload();
    await page.getByRole("button", { name: "Remove image 1" }).click();
    await send();
    expect((await result).images).toEqual([{ media_type: "image/png", data: files[1]?.buffer.toString("base64") }]);
  });
});
