/** Only this many letters of a word are indexed. */
const LONGEST_PREFIX = 16;

/** Accents, and the vowel points that Hebrew and Arabic usually leave out. Other marks, as in Hindi, are spelling. */
const IGNORED = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u064b-\u0670]|[\u0640\p{Default_Ignorable_Code_Point}]/gu;

/** Letters whose accent Unicode does not split off. */
const plainLetters: Record<string, string> = {
  æ: "ae",
  ð: "d",
  đ: "d",
  ħ: "h",
  ł: "l",
  ø: "o",
  œ: "oe",
  ß: "ss",
  þ: "th",
  ς: "σ",
};

/** Scripts that put no space between the parts of a name, and emoji. */
const UNSPACED =
  /([\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{So}]+)/u;

function withoutCaseOrAccents(text: string): string {
  const plain = text.normalize("NFKD").toUpperCase().toLowerCase().replace(IGNORED, "").normalize("NFC");
  return plain.replace(/[^ -~]/g, (letter) => plainLetters[letter] ?? letter);
}

function wordsOf(text: string): string[] {
  return withoutCaseOrAccents(text)
    .split(UNSPACED)
    .flatMap((part) => part.match(/[\p{L}\p{M}\p{N}\p{So}]+/gu) ?? []);
}

const joinApostrophes = (text: string): string => text.replace(/['’ʼʻ`]/g, "");

/** A test of whether a text contains every word of a search, in any order, whatever their case and accents. */
export function containsWordsOf(search: string): (text: string) => boolean {
  const words = withoutCaseOrAccents(joinApostrophes(search)).split(/[\s,?!"“”]+/);
  return (text) => {
    const plain = withoutCaseOrAccents(joinApostrophes(text));
    return words.every((word) => plain.includes(word));
  };
}

const pairsIn = (letters: string[]): string[] => letters.slice(1).map((letter, index) => letters[index] + letter);

const prefixOf = (word: string, length = LONGEST_PREFIX): string => [...word].slice(0, length).join("");

/** Marks a key as a whole word, so that Ann can be found among a thousand Annas. */
const whole = (word: string): string => `${prefixOf(word)}.`;

/** Everything that may be typed to find a person: the start of any word, or in unspaced scripts any part of it. */
export function searchKeysOf(name: string, username: string): string[] {
  const keys = wordsOf(`${name} ${joinApostrophes(name)} ${username}`).flatMap((word) => [
    whole(word),
    ...(UNSPACED.test(word)
      ? [...word, ...pairsIn([...word])]
      : [...prefixOf(word)].map((_, index) => prefixOf(word, index + 1))),
  ]);
  return [...new Set(keys)];
}

/** A user matches if they have every key in `partly`, and ranks higher if they have every key in `wholly`. */
export function searchKeysForQuery(search: string): { partly: string[]; wholly: string[] } {
  const words = wordsOf(joinApostrophes(search));
  return {
    partly: words.flatMap((word) =>
      UNSPACED.test(word) && [...word].length > 1 ? pairsIn([...word]) : prefixOf(word),
    ),
    wholly: words.map(whole),
  };
}
