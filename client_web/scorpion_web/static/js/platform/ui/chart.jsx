/** Line charts that stretch to their box. */

/** The path through evenly spaced values. @param {number[]} values @param {number} low @param {number} high */
function pathThrough(values, low, high) {
  const points = values.map((_, index) => pointOf(values, index, low, high));
  return `M${points.join("L")}h0`;
}

/** @param {number[]} values @param {number} index @param {number} low @param {number} high */
function pointOf(values, index, low, high) {
  const x = values.length > 1 ? index / (values.length - 1) : 0.5;
  return `${(100 * x).toFixed(2)} ${((100 * (high - values[index])) / (high - low)).toFixed(2)}`;
}

/**
 * `label` says what it shows, for those who cannot see it. `dots` are the indexes to mark.
 * @param {{label: string, lines: {values: number[], colour: string, dots?: number[]}[], low: number, high: number}} props
 */
export const Chart = ({ label, lines, low, high }) => (
  <svg class="chart" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
    <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
    {lines.map(({ values, colour, dots = [] }) => (
      <g class={colour}>
        <path d={pathThrough(values, low, high)} />
        {dots.map((index) => (
          <path class="dot" d={`M${pointOf(values, index, low, high)}h0`} />
        ))}
      </g>
    ))}
  </svg>
);
