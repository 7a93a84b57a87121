/** What sets each rule set apart. A test holds these to the server's records. */

export const RULE_SETS = {
  classic: { anyCardFills: false, suitsLeave: false },
  clearing: { anyCardFills: false, suitsLeave: true },
  wasp: { anyCardFills: true, suitsLeave: true },
};

/** @typedef {keyof typeof RULE_SETS} Rules */

export const RULE_NAMES = /** @type {Rules[]} */ (Object.keys(RULE_SETS));

/** Played where none is chosen, and in every rated race and daily deal. */
export const STANDARD_RULES = "classic";
