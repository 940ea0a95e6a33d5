import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { CSSProperties, ReactNode } from "react";
import satori, { type Font } from "satori";

const emojiFolder = dirname(createRequire(import.meta.url).resolve("@twemoji/svg/package.json"));

/** `©`, `®` and `™` stay letters, unless a variation selector asks for the picture. */
const isEmoji = (grapheme: string): boolean =>
  !/^[©®™]$/.test(grapheme) && /\p{Extended_Pictographic}|\p{Emoji_Presentation}|\u20e3/u.test(grapheme);

const fileOf = (emoji: string): string =>
  join(emojiFolder, `${Array.from(emoji, (point) => point.codePointAt(0)?.toString(16)).join("-")}.svg`);

/** A data URL. A sequence newer than the set is drawn as its first emoji, if the set has that one. */
function emojiImage(emoji: string): string | undefined {
  const spellings = [emoji, emoji.replaceAll("\ufe0f", ""), [...emoji][0] ?? ""];
  const file = spellings.map(fileOf).find((path) => existsSync(path));
  return file && `data:image/svg+xml;base64,${readFileSync(file, "base64")}`;
}

const subsets = ["latin", "latin-ext", "vietnamese", "cyrillic", "cyrillic-ext", "greek", "greek-ext"];
const { resolve } = createRequire(import.meta.url);

/** Each subset needs a name of its own, or satori takes the first for the whole family. */
const fonts: Font[] = subsets.flatMap((name) =>
  ([500, 700] as const).map((weight) => ({
    name,
    weight,
    data: readFileSync(resolve(`@fontsource/inter/files/inter-${name}-${weight}-normal.woff`)),
  })),
);

/** Signs that people put in bets, and that these subsets lack. */
const spelledOut: Record<string, string> = { "≥": ">=", "≤": "<=", "≠": "!=", "≈": "~", "→": "->", "←": "<-" };

export const textStyle = (fontSize: number): CSSProperties => ({
  display: "block",
  fontSize,
  fontWeight: 700,
  lineHeight: 1.2,
  overflowWrap: "anywhere",
});

export interface Box {
  width: number;
  height: number;
}

export interface Typesetter {
  /** The text as it can be drawn, or undefined if the fonts lack any of its letters. */
  drawable(text: string): Promise<string | undefined>;
  /** The first of `sizes` at which each of the texts fits the box, else the last. */
  largestSize(texts: string[], box: Box, sizes: number[]): Promise<number>;
  toSvg(picture: ReactNode, box: Box): Promise<string>;
}

/** Make one typesetter for each picture, because it gathers that picture's emoji. */
export function createTypesetter(): Typesetter {
  const graphemeImages: Record<string, string> = Object.create(null);
  const options = { fonts, graphemeImages };

  function tidied(grapheme: string): string {
    if (!isEmoji(grapheme)) return spelledOut[grapheme] ?? grapheme.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
    const image = emojiImage(grapheme);
    if (image) graphemeImages[grapheme] = image;
    return image ? grapheme : "";
  }

  async function hasEveryGlyph(text: string): Promise<boolean> {
    let complete = true;
    async function loadAdditionalAsset(): Promise<Font[]> {
      complete = false;
      return [];
    }
    const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
    const unusual = letters.filter((letter) => !graphemeImages[letter] && /[^ -~]/.test(letter)).join("");
    // satori checks a letter but not a separate accent on it, which may then come out as a box.
    if (/\p{M}/u.test(unusual)) return false;
    const probe = <div style={textStyle(16)}>{[...new Set(unusual)].join(" ")}</div>;
    if (unusual) await satori(probe, { fonts, width: 1000, embedFont: false, loadAdditionalAsset });
    return complete;
  }

  async function fits(text: string, { width, height }: Box, size: number): Promise<boolean> {
    const svg = await satori(<div style={{ ...textStyle(size), width }}>{text}</div>, {
      ...options,
      width,
      embedFont: false,
    });
    return Number(/height="([\d.]+)"/.exec(svg)?.[1]) <= height;
  }

  return {
    async drawable(given) {
      // The second form turns decorative and full-width letters into plain ones.
      for (const form of ["NFC", "NFKC"]) {
        const graphemes = Array.from(new Intl.Segmenter().segment(given.normalize(form)), ({ segment }) => segment);
        const text = graphemes
          .map(tidied)
          .join("")
          .replace(/[\s\p{Cc}]+/gu, " ")
          .trim();
        if (text && (await hasEveryGlyph(text))) return text;
      }
      return undefined;
    },
    async largestSize(texts, box, sizes) {
      let step = 0;
      for (const text of texts) while (step < sizes.length - 1 && !(await fits(text, box, sizes[step] ?? 0))) step += 1;
      return sizes[step] ?? 0;
    },
    toSvg: (picture, box) => satori(picture, { ...options, ...box }),
  };
}
