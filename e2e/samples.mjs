// The committed sample of each kind of record, and ways to spoil one.
import { readdirSync, readFileSync } from "node:fs";
import { crc32 } from "node:zlib";

const folder = new URL("../app/saved/testdata/fixtures/", import.meta.url);

// Drafts and settings are found by a fixed id.
const fixedIDs = {
  "2145/draft": "draft", "2201/draft": "draft", "2201/encounter": "current", "2201/clock": "party", "2201/barter": "stall", "2201/received": "all",
  "dice/favourites": "favourites", "homebrew/switches": "table", "settlements/habits": "table", switches: "table",
};

export const samples = readdirSync(folder, { recursive: true }).sort().flatMap((file) => {
  const [, kind, version] = file.match(/^(.*)\.v(\d+)\.json$/) ?? [];
  return kind ? [{ kind, id: fixedIDs[kind] ?? "sample", version: Number(version), revision: 1, data: JSON.parse(readFileSync(new URL(file, folder))) }] : [];
});

export const sample = (kind) => structuredClone(samples.findLast((record) => record.kind === kind));

/** Each table that a pack may change, with its printed rows as a pack's entries. */
export const printedTables = (siteDir) => ["2145", "2201", "settlements"].flatMap((book) =>
  Object.entries(JSON.parse(readFileSync(`${siteDir}/data/${book}.json`)))
    .filter(([table, rows]) => Array.isArray(rows) && table !== "rulings")
    .map(([table, rows]) => rows.map((row) => ({ book, table, id: row.id, row }))));

export const backupOf = (...records) => JSON.stringify({ format: "wasteland-field-manual", version: 1, records });

/** A record as localStorage holds it. */
export function storedForm({ version, revision, data }) {
  const body = JSON.stringify(data);
  return `1\t${version}\t${revision}\t0\t${crc32(body)}\t"Sample"\t""\n${body}`;
}

export const extremes = [-1, 0, 99, 1e6, 2 ** 53, -(2 ** 53)];

/** Lists [path, value] for each odd value that could stand in the data and still be the right type. */
export function oddities(value, text, path = []) {
  const here = (...values) => values.map((odd) => [path, odd]);
  if (typeof value === "number") return here(...extremes);
  if (typeof value === "string" && /^\d*d\d/.test(value)) return here("0", "-5", "1d1", "1d6-99", "1d6!", "100d100", "1d6*100000");
  if (typeof value === "string") return here("", "unheard-of", text);
  if (typeof value === "boolean") return here(!value);
  if (value === null) return [];
  const within = Object.entries(value).slice(0, Array.isArray(value) ? 2 : Infinity).flatMap(([key, inner]) => oddities(inner, text, [...path, key]));
  if (!path.length) return within;
  return [...(Array.isArray(value) ? here([], [null], value.slice(1), Array(60).fill(value[0]), Array(Math.ceil(50_000 / JSON.stringify([value[0]]).length)).fill(value[0])) : here(null, {})), ...within];
}

/** Returns a copy of a record with some oddities in it. */
export function spoiled(record, changes) {
  const data = structuredClone(record.data);
  for (const [path, value] of changes) {
    const parent = path.slice(0, -1).reduce((outer, key) => outer?.[key], data);
    if (parent) parent[path.at(-1)] = structuredClone(value);
  }
  return { ...record, data };
}
