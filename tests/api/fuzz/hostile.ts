/** JSON that `JSON.stringify` cannot write. */
class Verbatim {
  constructor(public json: string) {}
}

export const jsonOf = (value): string => {
  if (value instanceof Verbatim) return value.json;
  if (Array.isArray(value)) return `[${value.map(jsonOf)}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  const given = Object.entries(value).filter(([, each]) => each !== undefined);
  return `{${given.map(([key, each]) => `${JSON.stringify(key)}:${jsonOf(each)}`)}}`;
};

/** These texts are odd but valid, so they reach the code that later shows, searches or exports them. */
export const oddTexts = [
  ..."__proto__ constructor toString % _ \\ ' \" $& $` {a,b} NULL =1+1 :*|&! -- 0 ß İ ﷺ ﷽ ㍿ 👨‍👩‍👧‍👦 🇳🇿 ☃\ufe0f".split(
    " ",
  ),
  ...[
    "\u202eabc",
    "a\u200d",
    "\uffff",
    "\u{10ffff}",
    "\u0301",
    "a\u2028b",
    "a\u0085b",
    "a\r\nX-Other: b",
    "شاي 茶 चाय",
  ],
  ...[
    "</script><!--",
    "]]><svg onload=a>&#0;",
    "'; select 1; --",
    "https://example.com/%",
    "https://[",
    "javascript:a",
  ],
  "W".repeat(80),
  "ﷺ".repeat(80),
  `a${"\u0301".repeat(1000)}`,
  "👨‍👩‍👧‍👦".repeat(80),
  Array.from(
    { length: 80 },
    (_, n) => `${String.fromCodePoint(0x4e00 + n * 97)}${String.fromCodePoint(0x1d167, 0x300 + n).repeat(5)}`,
  ).join(""),
];

export const oddTimes = [
  ...["0000-01-01T00:00:00Z", "0001-01-01T00:00:00+23:59", "1969-12-31T23:59:59.999999999Z", "2028-02-29T23:59-23:59"],
  ...[
    "9999-12-31T23:59:59-23:59",
    "9000-12-31T23:59:59Z",
    "2030-02-30T00:00:00Z",
    "+275760-09-13T00:00:00Z",
    "infinity",
  ],
];

export const hostileTexts = [
  ...oddTexts,
  ...oddTimes,
  ...[
    "",
    " ",
    "\u200b",
    "\0",
    "a\0b",
    "a\0@example.com",
    "\ud83d",
    "\udc00a",
    "\x1b[2J",
    "../..",
    ",,,",
    "bet_",
    "usr_unknown",
  ],
  ...[
    "-0",
    "1e400",
    "NaN",
    "0x10",
    "1000000",
    "2147483648",
    "9223372036854775808",
    "9".repeat(400),
    "+00:00",
    "Etc/GMT+99",
  ],
  ...["a", " ", "\u0301", "a@", "a.", "1 ", "/", "🇳"].map((unit) => `${unit.repeat(15_000)}!`),
];

const numbers = [0, -1, 0.1 + 0.2, 1.005, 5e-324, 1e-7, 2 ** 15, 2 ** 31, -(2 ** 31) - 1, 2 ** 53, 1e21, 1.7e308];
const nested = (open, close) => new Verbatim(`${open.repeat(10_000)}0${close.repeat(10_000)}`);

/** Hostile values are grouped by kind, so that a short run tries some of each. */
export const hostileKinds = [
  hostileTexts,
  ["\0", "a\0b", "\ud83d"],
  [...numbers, ...["-0", "1e999", "-1e999", "1".repeat(400)].map((json) => new Verbatim(json))],
  [
    undefined,
    null,
    true,
    [],
    {},
    [null],
    [[]],
    ["\0"],
    [{}],
    { "\0": "\ud83d" },
    { toString: 1, valueOf: 1, length: 1e9 },
  ],
  [
    nested("[", "]"),
    nested('{"":', "}"),
    new Verbatim('{"__proto__":{"polluted":true},"constructor":{"prototype":{"polluted":true}}}'),
    Array(10_000).fill(""),
    Array.from({ length: 5000 }, (_, n) => `usr_${n}`),
  ],
];

export const hostileBodies = [
  ...["", "{", "null", "[]", '"text"', "\ufeff{}", "[".repeat(60_000), " ".repeat(70_000), '{"a":1}{', '{"\\ud83d":1}'],
  '{"__proto__":{"polluted":true}}',
  Buffer.of(0xff, 0xfe),
];

/** Badly encoded text, sent exactly as written in a path or a query. */
export const badlyEncoded = [
  ..."% %0 %zz %00 %ff %C0%80 %ED%A0%BD %F0%9F %25 %2500 %2e%2e %2f %5c %0d%0a . .. [ ; \xff".split(" "),
  "x".repeat(5000),
];

const anyHeader = ["", " ", "\xff\xfe", "%", "%00", '"', ",", ";;=", "*", "null", "x".repeat(256), "a,".repeat(3000)];

export const hostileHeaders = Object.entries({
  authorization: ["Bearer", "Bearer  a b", "Basic YTpi", "Bearer a.b.c", "Bearer e30.e30.", "Bearer bnVsbA.bnVsbA.a"],
  cookie: ["potluck_session", "potluck_sign_in", "potluck_id_token"].flatMap((name) => [
    `${name}=%ff%00`,
    `${name}=a.${"b".repeat(43)}=`,
  ]),
  origin: ["http://", "https://[", "file:///", "http://localhost:3000", "http://a\xff.test"],
  referer: ["https:"],
  "idempotency-key": ["same", "same", "\xff".repeat(255), "\t"],
  "user-agent": ["(".repeat(5000)],
  "x-forwarded-for": ["[::]:x", "::ffff:", "2001:db8::%", "192.0.2.1:"],
  "content-type": ["multipart/form-data", "image/png", "application/json; charset=utf-16"],
  "content-encoding": ["gzip"],
  accept: ["text/html;q=x"],
  "accept-encoding": ["gzip;q=NaN", "br", "gzip", `gzip${";q".repeat(2000)}`],
  "if-none-match": ['W/"'],
  range: ["bytes=9-1"],
  "potluck-bot": [],
}).flatMap(([name, values]) => [...values, ...anyHeader].map((value) => ({ [name]: value })));
