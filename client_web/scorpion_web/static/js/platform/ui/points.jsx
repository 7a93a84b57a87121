import { Panel } from "./parts.jsx";

/** @param {{title: string, points: import("preact").ComponentChild[]}} props */
export const Points = ({ title, points }) => (
  <Panel title={title}>
    <ul class="points">
      {points.filter(Boolean).map((point) => (
        <li>{point}</li>
      ))}
    </ul>
  </Panel>
);
