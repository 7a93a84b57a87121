/** People in order, each with a bar. A lane glides to its new position when the order changes. */

import { fieldOf, hasResigned, hasSolved } from "../../game/table/field.js";
import { h, refill } from "../../platform/old/dom.js";
import { playerName } from "../../platform/old/parts.js";

/**
 * @import { Player, Race } from "../../platform/net/protocol.js"
 * @import { Position } from "../../game/table/field.js"
 *
 * @typedef {object} Lane
 * @property {number | string} key
 * @property {string} place
 * @property {Player | null} player Null for the viewer.
 * @property {number} percent
 * @property {string} figure
 * @property {string} look Class names.
 */

export class Lanes {
  element = h("div", "lanes");

  /** @type {Map<Lane["key"], HTMLElement>} */
  #rows = new Map();
  #drawn = "";
  #onPick;

  /** @param {(key: Lane["key"]) => void} [onPick] Makes each lane a button. */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  /** @param {Lane[]} lanes @param {number} [columns] */
  show(lanes, columns = 1) {
    const facts = JSON.stringify([lanes, columns]);
    if (facts === this.#drawn) return;
    this.#drawn = facts;
    const depth = Math.ceil(lanes.length / columns);
    setVariables(this.element, { rows: depth, columns });
    for (const [key, row] of this.#rows) {
      if (lanes.some((lane) => lane.key === key)) continue;
      row.remove();
      this.#rows.delete(key);
    }
    for (const [index, { key, place, player, percent, figure, look }] of lanes.entries()) {
      const row = this.#rows.get(key) ?? this.#add(key);
      row.className = `lane ${look}`;
      setVariables(row, { row: index % depth, column: Math.floor(index / depth), percent });
      refill(row, [place, player, figure], () => [
        h("span", "place", place),
        " ",
        player ? playerName(player) : h("span", "player", "You"),
        " ",
        h("span", "figure", figure),
      ]);
    }
  }

  /** @param {Lane["key"]} key */
  #add(key) {
    const row = this.#onPick ? h("button", { type: "button", onclick: () => this.#onPick?.(key) }) : h("div");
    this.#rows.set(key, row);
    this.element.append(row);
    return row;
  }
}

/** @param {HTMLElement} element @param {Record<string, number>} values */
function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}

/** A round's seats, by the best progress that places them. @param {Race} race @param {Position[]} [positions] @param {number[]} [watched] @returns {Lane[]} */
export function lanesOf(race, positions = fieldOf(race), watched = []) {
  return positions.map(({ seat, place, isShared }) => {
    const state = race.seats[seat];
    const isAway = state.away_ms !== null && state.place === null;
    const word = hasSolved(state) ? "Solved" : hasResigned(race, state) ? "Resigned" : isAway && "Offline";
    const looks = [
      seat === race.you && "own",
      place === 1 && !isShared && "leading",
      watched.includes(seat) && "watched",
      word && (hasSolved(state) ? "solved" : "idle"),
    ];
    return {
      key: seat,
      place: `${isShared ? "=" : ""}${place}`,
      player: seat === race.you ? null : state.player,
      percent: state.best,
      figure: word || `${state.best}%`,
      look: looks.filter(Boolean).join(" "),
    };
  });
}
