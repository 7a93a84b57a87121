/** The form of a party's settings. */

import { publicLink } from "../../platform/app/session.js";
import { serverNow } from "../../platform/app/today.js";
import { Refusal } from "../../platform/net/refusal.js";
import { toNode } from "../../platform/old/bridge.js";
import { copyLink } from "../../platform/old/clipboard.js";
import { button } from "../../platform/old/controls.js";
import { openDialog } from "../../platform/old/dialog.js";
import { fill, h } from "../../platform/old/dom.js";
import { choice, form, textField, toggle } from "../../platform/old/fields.js";
import { icon } from "../../platform/old/icons.js";
import { duration } from "../../platform/text/format.js";
import { useRedraw } from "../../platform/ui/hooks.js";
import { BoardsField, RulesField } from "../setup/fields.jsx";
import { changedChoices, DEFAULT_CHOICES, organiserPath } from "./choices.js";
import { ownMember } from "./memberships.js";

/**
 * @import { PartyChoices } from "../../platform/net/party-protocol.js"
 * @import { PartyFeed } from "./feed.js"
 */

const FORMAT_NAMES = { points: "Points", wins: "Wins", knockout: "Knockout" };
const GRADE_NAMES = { easy: "Easy", medium: "Medium", hard: "Hard" };

/** @type {Record<string, string>} */
const FORMAT_SUMMARIES = {
  points: "Each round gives a point for everybody behind you. The most points win.",
  wins: "The first to win so many rounds takes the party.",
  knockout: "After each round the worse half is out, until one is left.",
};

/**
 * @param {PartyChoices} choices The form changes them. @param {string} submitLabel @param {() => unknown} submit
 * @param {boolean} [hasBegun] The format is fixed from the first round on.
 */
export function settingsForm(choices, submitLabel, submit, hasBegun = false) {
  const set = (/** @type {object} */ change) => Object.assign(choices, change);
  const earlierStart = choices.starts_at;
  const copy = () => copyLink("Organiser’s link", publicLink(organiserPath(choices)));
  const fields = [
    ...(hasBegun ? [] : formatFields(choices)),
    toNode(<Kept choices={choices} name="rules" Field={RulesField} />),
    choice("Difficulty", GRADE_NAMES, choices.grade, (grade) => set({ grade })),
    toNode(<Kept choices={choices} name="boards" Field={BoardsField} />),
    numberField(choices, "limit_s", "Time limit of a round", [180, 300, 600, 1200], secondsText),
    numberField(choices, "grace_s", "Time left after the first win", [0, 30, 60, 120, 300], secondsText),
    toggle("I play too", "Off, you only run the party.", choices.plays, (plays) => set({ plays })),
    toggle("Show in the lobby", "Anyone may join or watch.", choices.listed, (listed) => set({ listed })),
    startField(choices),
    h(
      "div",
      "field",
      button([icon("link"), "Copy organiser’s link"], copy),
      h("p", "help", "Whoever opens it can host a party of their own with these settings."),
    ),
  ];
  return form(fields, submitLabel, async () => {
    if (choices.starts_at !== null && choices.starts_at !== earlierStart && choices.starts_at < serverNow())
      throw new Refusal({ code: "bad_message", message: "That start time has passed." });
    await submit();
  });
}

/** @param {PartyFeed} feed */
export function openPartySettings(feed) {
  const { party } = feed;
  const current = Object.entries(party).filter(([name]) => name in DEFAULT_CHOICES);
  const earlier = {
    ...DEFAULT_CHOICES,
    ...Object.fromEntries(current),
    plays: ownMember(feed)?.plays ?? true,
  };
  const choices = { ...earlier };
  const save = () => {
    feed.send("configure", changedChoices(choices, earlier));
    dialog.close();
  };
  const dialog = openDialog("Party settings", settingsForm(choices, "Save", save, party.round > 0));
}

/** @param {PartyChoices} choices */
function formatFields(choices) {
  const target = h("div");
  const drawTarget = () => {
    target.hidden = choices.format === "knockout";
    const legend = choices.format === "wins" ? "Wins needed" : "Rounds";
    fill(target, numberField(choices, "target", legend, [1, 2, 3, 5, 7, 10, 20], String));
  };
  drawTarget();
  /** @param {string} format */
  const onChange = (format) => {
    Object.assign(choices, { format });
    drawTarget();
  };
  return [choice("Format", FORMAT_NAMES, choices.format, onChange, (it) => FORMAT_SUMMARIES[it]), target];
}

/**
 * The usual values, and the present one if a link brought another.
 * @param {PartyChoices} choices @param {"target" | "limit_s" | "grace_s"} name @param {string} legend
 * @param {number[]} usual @param {(value: number) => string} label
 */
function numberField(choices, name, legend, usual, label) {
  const labels = Object.fromEntries([...usual, choices[name]].map((value) => [value, label(value)]));
  return choice(legend, labels, String(choices[name]), (value) => {
    choices[name] = Number(value);
  });
}

/** @param {number} seconds */
function secondsText(seconds) {
  if (seconds < 60) return seconds ? `${seconds} s` : "None";
  return seconds % 60 ? duration(1000 * seconds) : `${seconds / 60} min`;
}

/** @param {PartyChoices} choices */
function startField(choices) {
  const onchange = (/** @type {Event} */ { target }) => {
    choices.starts_at = Date.parse(/** @type {HTMLInputElement} */ (target).value) || null;
  };
  const value = choices.starts_at === null ? null : localTime(choices.starts_at);
  return textField(
    "Start time",
    { type: "datetime-local", required: false, value, onchange },
    "Optional, in your time zone. From then on, rounds start by themselves.",
  );
}

/** As a `datetime-local` field writes it. @param {number} at */
const localTime = (at) => new Date(at - 60_000 * new Date(at).getTimezoneOffset()).toISOString().slice(0, 16);

/** A field that writes to a hand-built form's choices. @param {{choices: any, name: string, Field: any, sparring?: boolean}} props */
export function Kept({ choices, name, Field, ...rest }) {
  const redraw = useRedraw();
  const set = (/** @type {string} */ value) => Object.assign(choices, { [name]: value }) && redraw();
  return <Field value={choices[name]} onChange={set} {...rest} />;
}
