/** More people than a screen can show at a size that reads across a room. */

const PAGE_MS = 6000;

/**
 * The first half of the places stays, and everybody else takes turns in the second.
 * @template Row
 * @param {Row[]} rows @param {number} places @param {number} elapsedMs
 */
export function paged(rows, places, elapsedMs) {
  if (rows.length <= places) return rows;
  const half = places / 2;
  const page = Math.floor(elapsedMs / PAGE_MS) % Math.ceil((rows.length - half) / half);
  const from = Math.min(half * (page + 1), rows.length - half);
  return [...rows.slice(0, half), ...rows.slice(from, from + half)];
}
