import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { decodeAs, decodeText, encodeAs } from "@neurospec/base/decode";
import { runNode } from "@neurospec/testing/process";
import { expect, test } from "vitest";

const CODE = "export function total(prices: number[]): number {\n  return prices.reduce((a, b) => a + b, 0);\n}\n";
const hex = (digits: string) => Buffer.from(digits, "hex");

test.each([
  ["gb18030", "价格", "bcdbb8f1"],
  ["gb18030", "计算退款金额", "bcc6cbe3cdcbbfeebdf0b6ee"],
  ["big5", "計算總價", "ad70bae2c160bbf9"],
  // The second byte of these characters is that of a backslash.
  ["big5", "許功蓋", "b35ca55cbb5c"],
  ["shift_jis", "ソートを表示", "835c815b836782f0955c8ea6"],
  ["windows-1252", "café crème", "636166e9206372e86d65"],
  ["windows-1252", "“5 €” – it’s", "933520809420962069749273"],
] as const)("%s: %s is read alone and amid code, and written back", (encoding, comment, digits) => {
  for (const code of ["", CODE.repeat(3000)]) {
    const bytes = Buffer.concat([Buffer.from(`${code}// `), hex(digits), Buffer.from(`\n${code}`)]);
    const text = `${code}// ${comment}\n${code}`;
    expect(decodeText(bytes)).toEqual({ text, encoding, bomLength: 0 });
    expect(encodeAs(text, encoding).equals(bytes)).toBe(true);
  }
});

test.each([
  ["# -*- coding: latin-1 -*-", "windows-1252", "größe", "6772f6df65"],
  ["#!/usr/bin/python\r\n# coding=cp1251", "windows-1251", "цена", "f6e5ede0"],
  ["# encoding: euc_kr", "euc-kr", "가격", "b0a1b0dd"],
  ["// vim: set fileencoding=gb2312 :", "gb18030", "价", "bcdb"],
  ['<?xml version="1.0" encoding="ISO-8859-2"?>', "iso-8859-2", "łąka", "b3b16b61"],
  ['@charset "iso-8859-15";', "iso-8859-15", "€", "a4"],
  ['<html><meta charset="koi8-r">', "koi8-r", "цена", "c3c5cec1"],
  ["# coding: unheard-of", "windows-1252", "café", "636166e9"],
  ["# coding: utf-8", "windows-1252", "café", "636166e9"],
  ["# coding: latin-1", "utf-8", "größe", "6772c3b6c39f65"],
] as const)("a file that opens with %j is read as %s", (opening, encoding, word, digits) => {
  const bytes = Buffer.concat([Buffer.from(`${opening}\n`), hex(digits)]);
  expect(decodeText(bytes)).toEqual({ text: `${opening}\n${word}`, encoding, bomLength: 0 });
  expect(encodeAs(`${opening}\n${word}`, encoding)).toEqual(bytes);
});

test.each(["x = 1\n", CODE, "# 返回购物车中所有商品的总价\nimport a\n"])("UTF-16 needs no BOM: %j", (text) => {
  for (const [encoding, bytes] of [
    ["utf-16le", Buffer.from(text, "utf16le")],
    ["utf-16be", Buffer.from(text, "utf16le").swap16()],
  ] as const) {
    expect(decodeText(bytes)).toEqual({ text, encoding, bomLength: 0 });
    expect(encodeAs(text, encoding)).toEqual(bytes);
  }
});

test.each([
  ["a BOM", Buffer.from("\uFEFF价格"), "价格"],
  ["a UTF-16 BOM", Buffer.from("\uFEFF价格", "utf16le"), "价格"],
  ["one wrong byte in UTF-8", hex("e4bbb7e6a0bce4bbb7e6a0bcff"), "价格价格\uFFFD"],
  ["a NUL in a string", Buffer.from('const a = "\0";\n'), 'const a = "\0";\n'],
  ["NULs in a comment", Buffer.from(`// \0\0\x01 价格\n${CODE}`), `// \0\0\x01 价格\n${CODE}`],
  ["a NUL in Windows-1252", Buffer.from(`// café \0\n${CODE}`, "latin1"), `// café \0\n${CODE}`],
])("a file with %s is text", (_, bytes, text) => {
  expect(decodeText(bytes)?.text).toBe(text);
});

test.each([
  ["zeros", Buffer.alloc(64)],
  ["fields between NULs", Buffer.from("a\0b")],
  ["16-bit numbers", Buffer.from(Uint16Array.from({ length: 500 }, (_, index) => index % 200).buffer)],
  ["compressed text", gzipSync(readFileSync(import.meta.filename))],
  ["a program", readFileSync(process.execPath).subarray(0, 100_000)],
])("a file of %s is binary", (_, bytes) => {
  expect(decodeText(bytes)).toBeUndefined();
});

test("a character that an encoding lacks does not come back", () => {
  expect(decodeAs(encodeAs("é价", "windows-1252"), "windows-1252")).toBe("é?");
});

test("the libraries are loaded only for a file that needs them", async () => {
  const script = `import { createRequire } from "node:module";
    import { decodeText, encodeText } from "@neurospec/base/decode";
    const loaded = () => /jschardet|iconv/.test(Object.keys(createRequire(import.meta.url).cache).join());
    encodeText(decodeText(Buffer.from("价格")));
    const before = loaded();
    decodeText(Buffer.from("café", "latin1"));
    console.log(JSON.stringify([before, loaded()]));`;
  const { stdout } = await runNode(["--input-type=module", "--eval", script], { cwd: import.meta.dirname });
  expect(stdout).toBe("[false,true]\n");
});
