/** `example.com:8080` has a port, not a scheme. */
const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i;
const SPACE_OR_UNSEEN = /[\s\p{C}]/u;

/** A link as people type it, in its full form. Null for anything but a web address: http and https alone pass. */
export function readLink(typed: string): string | null {
  const text = typed.trim();
  const hasScheme = SCHEME.test(text);
  if (SPACE_OR_UNSEEN.test(text) || /^[/\\]/.test(text)) return null;
  if (hasScheme && !/^https?:\/\//i.test(text)) return null;
  try {
    const url = new URL(hasScheme ? text : `https://${text}`);
    // Credentials are refused, because `https://bank.com@evil.com` really leads to evil.com.
    if (url.username || url.password) return null;
    return hasScheme || /.\.[a-z][a-z\d-]+$/.test(url.hostname) ? url.href : null;
  } catch {
    return null;
  }
}

export const notALink = "A link must be a web address that starts with http or https, such as example.com/results";

/** With no scheme, a word needs more than a dot to be a link: `late.again` and `photo.jpg` are not. */
const LOOKS_LIKE_LINK = /^(?:https?:\/\/|www\.|[a-z\d.-]+\.(?:(?:com|org|net|edu|gov|io|co\.uk)$|[a-z]{2,}\/))/i;
const WORD = /https?:\/\/[^\s<>"“”]+|[a-z\d](?:(?!https?:\/\/)[^\s<>"“”])*/gi;

/** Leaves out the end of the sentence, but not a bracket that the address itself opened. */
function withoutPunctuation(word: string): string {
  let unopened = word.split(")").length - word.split("(").length;
  let end = word.length;
  while (/[.,;:!?'’…*\]。，]/.test(word.charAt(end - 1)) || (word[end - 1] === ")" && unopened-- > 0)) end -= 1;
  return word.slice(0, end);
}

interface TextPart {
  /** Where in the text it starts. */
  at: number;
  text: string;
  url?: string;
}

/** Cuts text at the web addresses in it. The parts add up to the text. */
export function splitAtLinks(text: string): TextPart[] {
  const parts: TextPart[] = [];
  let at = 0;
  for (const match of text.matchAll(WORD)) {
    const word = withoutPunctuation(match[0]);
    const continuesAWord = !/^https?:/i.test(word) && /[\p{L}@]/u.test(text.charAt(match.index - 1));
    const url = !continuesAWord && LOOKS_LIKE_LINK.test(word) && readLink(word);
    if (!url) continue;
    parts.push({ at, text: text.slice(at, match.index) }, { at: match.index, text: word, url });
    at = match.index + word.length;
  }
  return [...parts, { at, text: text.slice(at) }].filter((part) => part.text !== "");
}

/** The share code or id in a link to a bet: its share link, or the address of any of its pages. */
export const betInLink = (link: string): string | undefined => /\/(?:b|bet)\/(\w{8,64})/.exec(link)?.[1];

/** The id or code in the address of a group's page. */
export const groupInLink = (link: string): string | undefined => /\/groups\/(\w{8,64})/.exec(link)?.[1];

/** Whether a part of an address could be an id or a code, and so is worth looking up. */
export const isCode = (text: string): boolean => /^\w{1,64}$/.test(text);
