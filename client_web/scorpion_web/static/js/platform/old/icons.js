/** Line icons, drawn on a 24-unit grid. */

import { svg } from "./dom.js";

const PATHS = {
  undo: "M8 4 3.5 8.5 8 13M4 8.5h10.5a5.75 5.75 0 0 1 0 11.5H9",
  redo: "m16 4 4.5 4.5L16 13m4-4.5H9.5a5.75 5.75 0 0 0 0 11.5H15",
  restart: "M4.5 4v5h5M5 9a8 8 0 1 1-.6 5",
  reserve: "M11 5h9v14h-9zM7.5 6.5v11M4 8v8",
  card: "M6 3h12v18H6zm6 5.5 2.5 3.5-2.5 3.5L9.5 12z",
  plus: "M6 3h12v18H6zm6 6v6m-3-3h6",
  bulb: "M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zm.5 4h4",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  eye: "M2 12q10-13 20 0-10 13-20 0zm10-2.5a2.5 2.5 0 1 0 .01 0",
  link: "m9 15 6-6m-4.5-2.5 2-2a4.9 4.9 0 0 1 7 7l-2 2m-4 4-2 2a4.9 4.9 0 0 1-7-7l2-2",
  keyboard: "M2.5 6h19v12h-19zM7 10h.01M12 10h.01M17 10h.01M8 14.5h8",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3.5q0 5.5 4 6M17 6h3.5q0 5.5-4 6M12 15v5m-4 0h8",
  book: "M12 6.5Q8 3.5 3 5v13.5q5-1.5 9 1.5 4-3 9-1.5V5q-5-1.5-9 1.5zV20",
  person: "M12 4a4 4 0 1 0 .01 0M4.5 20.5q1-5.5 7.5-5.5t7.5 5.5",
  people: "M9 5a3.5 3.5 0 1 0 .01 0M2.5 20q.5-5 6.5-5t6.5 5M16 5.3a3.5 3.5 0 0 1 0 6.4m2.5 3.8q2.7 1.2 3 4.5",
  sliders: "M3 7h10m5 0h3M3 17h3m5 0h10M15.5 4.5a2.5 2.5 0 1 0 .01 0m-7 10a2.5 2.5 0 1 0 .01 0",
  bolt: "M13.5 2.5 5 13.5h6.5l-1 8 8.5-11h-6.5z",
  bot: "M4.5 8.5h15v11h-15zM12 8.5V4M9 13v1.5m6-1.5v1.5M2 13v2m20-2v2",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-2.5L12 21l-3.5-2.5zm4.5-11v1.5m5-1.5v1.5",
  calendar: "M4 5.5h16V20H4zM4 10h16M8 3v4m8-4v4",
  chart: "m3 18 6-7 4 4 8-9m-5 0h5v5",
  download: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  more: "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
  crown: "M4 18 3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
  lock: "M5.5 10.5h13V20h-13zM8.5 10.5V7.5a3.5 3.5 0 0 1 7 0v3",
  screen: "M3 4.5h18v12H3zM8 20h8m-4-3.5V20",
  smile: "M12 3a9 9 0 1 0 .01 0M8.5 14.5q3.5 3.5 7 0M9 9.5v1m6-1v1",
  confetti: "m3.5 20.5 4-12 8 8zM12 7.5q2-2 .5-4.5M16.5 12q2.5-1.5 4.5 0M15 9l4-4m1.5 11.5h.01M7.5 4h.01",
  check: "m4.5 12.5 5 5 10-11",
  close: "m6 6 12 12M18 6 6 18",
  play: "M7 4.5v15L19.5 12z",
  pause: "M8 5v14m8-14v14",
  back: "m14.5 5-7 7 7 7",
  forward: "m9.5 5 7 7-7 7",
  first: "m18 5-7 7 7 7M6 5v14",
  last: "m6 5 7 7-7 7M18 5v14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
