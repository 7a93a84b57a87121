/** One figure over time, with its axis. */

import { Chart } from "../../platform/ui/chart.jsx";

/**
 * The axis ends on multiples of `step`, and at 0 or above.
 * @param {{label: string, values: number[], step: number, mark?: (value: number) => string}} props
 */
export function Graph({ label, values, step, mark = String }) {
  const low = Math.max(0, step * Math.floor((Math.min(...values) - 1) / step));
  const high = step * Math.ceil((Math.max(...values) + 1) / step);
  const line = { values, colour: "first-seat", dots: [values.length - 1] };
  return (
    <div class="graph">
      <div class="axis help" aria-hidden="true">
        {[high, (high + low) / 2, low].map((value) => (
          <span>{mark(value)}</span>
        ))}
      </div>
      <Chart label={label} lines={[line]} low={low} high={high} />
    </div>
  );
}
