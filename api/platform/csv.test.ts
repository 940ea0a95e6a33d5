import fc from "fast-check";
import { expect, test } from "vitest";
import { readCsv } from "../../tests/support/own-account.ts";
import { toCsv } from "./csv.ts";

const text = fc.string({ unit: fc.constantFrom(...`aé𝒳🎲1,;"'\r\n\t =+-@＝`) });
const readBack = (cell) => readCsv(toCsv([[cell]]))[0][0];

test("any table reads back cell for cell, with at most an apostrophe added", () => {
  fc.assert(
    fc.property(fc.array(fc.array(text, { minLength: 1 })), (rows) => {
      const file = toCsv(rows);
      expect(file[0]).toBe("\ufeff");
      expect(readCsv(file)).toEqual(rows.map((row) => row.map((cell) => expect.toBeOneOf([cell, `'${cell}`]))));
    }),
    { seed: 6 },
  );
});

test("text that could pass for a formula or a number is marked as text, whatever hides its first character", () => {
  const hidden = fc.string({ unit: fc.constantFrom(..." \t\r\n\u00a0\u3000\u200b\u200e\ufeff") });
  fc.assert(
    fc.property(hidden, fc.constantFrom(..."=+-@＝＋－＠﹦−"), text, (...parts) => {
      expect(readBack(parts.join(""))).toBe(`'${parts.join("")}`);
    }),
    { seed: 6, numRuns: 500 },
  );
  for (const cell of ["\tSUM(A1)", "\rSUM(A1)", "12/25", "007", "$5"]) expect(readBack(cell)).toBe(`'${cell}`);
});

test("other text is left as it was typed, and numbers go bare", () => {
  for (const cell of ["Is 1+1=2?", "¿Lloverá?", '"Soon"', "a\n-b", ""]) expect(readBack(cell)).toBe(cell);
  expect(toCsv([[{ number: "-10.00" }, null, "x"]])).toBe('\ufeff-10.00,,"x"\r\n');
});
