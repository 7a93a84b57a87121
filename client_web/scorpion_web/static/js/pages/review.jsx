/** A finished game, replayed and analysed. With `?solver`, the solver's line takes the players' place. */

import { reportButton } from "../features/account/report.jsx";
import { calledOffPage, refusedPage } from "../features/race/no-table.jsx";
import { fairness } from "../features/review/fairness.jsx";
import { findings, summary } from "../features/review/findings.jsx";
import { lossesOf } from "../features/review/losses.js";
import { analysisOf, narrowed, pairOf, seatPicker } from "../features/review/pairing.jsx";
import { Playback } from "../features/review/playback.js";
import { replaySeat } from "../features/review/replay-seat.jsx";
import { timePanel } from "../features/review/time-panel.jsx";
import { momentsOf } from "../features/review/timeline.js";
import { transport } from "../features/review/transport.jsx";
import { mayRaceGhost, playOn, raceGhost } from "../features/setup/races.jsx";
import { beatMyTime } from "../features/tries/beat-my-time.jsx";
import { redraw } from "../platform/app/router.jsx";
import { me, publicLink, refreshSession } from "../platform/app/session.js";
import { setTitle } from "../platform/app/title.js";
import { dayChanges } from "../platform/app/today.js";
import { getRecord } from "../platform/net/api.js";
import { explain, Refusal } from "../platform/net/refusal.js";
import { copyLink } from "../platform/old/clipboard.js";
import { actions, button, link, tabs } from "../platform/old/controls.js";
import { fill, h } from "../platform/old/dom.js";
import { icon } from "../platform/old/icons.js";
import { badge, panel, playerLink, playerName } from "../platform/old/parts.js";
import { empty, loading, message } from "../platform/old/states.js";
import { date, dotted, duration, number } from "../platform/text/format.js";
import { gameName, gameTerms } from "../platform/text/names.js";
import { racerName, resultText } from "../platform/text/results.js";
import { isSolved } from "../rules/board.js";

/**
 * @import { Visit } from "../platform/app/router.jsx"
 * @import { GameRecord } from "../platform/net/replies.js"
 * @import { Loss } from "../features/review/losses.js"
 * @import { Performer } from "../features/review/replay-seat.jsx"
 */

const SOLVER_PACE_MS = 900;

/** @param {Visit} visit */
export async function page(visit) {
  const { id, query, signal } = visit;
  setTitle("Review");
  let record;
  try {
    record = await getRecord(id);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "unavailable") throw error;
    return error.code === "not_finished" ? noReviewYet(error.message, visit) : refusedPage(error);
  }
  if (record.result.reason === "aborted") return calledOffPage();
  const solver = query.has("solver");
  const views = tabs("View", [
    ["The game", `/review/${id}`, !solver],
    ["The solver’s line", `/review/${id}?solver`, solver],
  ]);
  const pair = pairOf(record, query.get("seat"));
  const picker = record.seats.length > 2 && !solver && seatPicker(record, pair[0]);
  const content = solver ? await solverLine(record, pair, visit) : gameReplay(record, pair, visit);
  return h("div", "page review", heading(record, [picker, views], signal), content);
}

/** Only an unfinished game of the visitor's own is sure to open. @param {string} why @param {Visit} visit */
async function noReviewYet(why, { id, signal }) {
  dayChanges.listen(redraw, signal);
  const own = (await refreshSession()).games.some(({ race }) => race === id);
  const step = own ? link(`/race/${id}`, "Carry on", "primary") : button("Try again", redraw, "primary");
  return message("No review yet", why, step, link("/", "Lobby"));
}

/** @param {GameRecord} record @param {(HTMLElement | false)[]} views @param {AbortSignal} signal */
function heading(record, views, signal) {
  const { race, result, seats, clock_ms, finished_at, voided } = record;
  const { headline, detail } = resultText(result, seats, null);
  const score = result.score !== null && `${number(result.score)} points`;
  const kept = keptMoves(record);
  const terms = dotted(gameTerms(record), kept > 0 && `Played on from move ${kept}`);
  const facts = dotted(gameName(record), terms, duration(clock_ms), score, date(finished_at));
  const own = ownSeat(record);
  return h(
    "div",
    "heading-row wraps",
    h(
      "hgroup",
      {},
      h("h1", {}, headline),
      h("p", "help", result.reason === "solved" ? facts : [detail, " ", facts]),
      voided &&
        h("p", "help", badge("Voided", "bad"), " A moderator has ruled that this game counts nowhere."),
    ),
    actions(
      views,
      !voided &&
        mayRaceGhost(record) &&
        button([icon("ghost"), "Race the ghost"], () => raceGhost(race, signal), "primary"),
      !voided && own >= 0 && hasSolved(record, own) && beatMyTime(record, own),
      button([icon("link"), "Copy link"], () => copyLink("Review link", publicLink(`/review/${race}`))),
      reportButton(seats, race),
      me().moderator &&
        button(voided ? "Count it again" : "Void", async () =>
          (await import("../chunks/moderation.chunk.js")).toggleVoid(race, dotted(headline, facts), voided),
        ),
    ),
  );
}

/** @param {Pick<GameRecord, "seats">} record */
const ownSeat = ({ seats }) =>
  seats.findIndex(({ player, ghost }) => player && !ghost && player.id === me().player?.id);

/** @param {GameRecord} record @param {number} seat */
function hasSolved(record, seat) {
  const last = momentsOf(record, [record.seats[seat].actions]).at(-1);
  return isSolved(last?.seats[0].progress);
}

/** The moves that "play on from here" brought along are stamped 0. @param {GameRecord} record */
const keptMoves = ({ mode, seats }) =>
  mode === "solo" ? seats[0].actions.filter(({ at_ms }) => at_ms === 0).length : 0;

/** @param {Playback} playback @param {Performer[]} performers @param {boolean} timed @param {AbortSignal} signal */
function replay(playback, performers, timed, signal) {
  const controls = transport(
    playback,
    performers.map(({ name }) => name),
    timed,
    signal,
  );
  const boards = performers.map((performer, seat) => replaySeat(playback, seat, performer, signal));
  const element = h(
    "section",
    { class: `replay ${boards.length > 1 ? "pair" : ""}`, "aria-label": "Replay" },
    boards.map((board) => board.element),
    controls.element,
  );
  return { element, boards, mark: controls.mark };
}

/** @param {GameRecord} whole @param {number[]} pair The seats to show. @param {Visit} visit */
function gameReplay(whole, pair, { place, signal }) {
  const record = narrowed(whole, pair);
  const playback = new Playback(
    momentsOf(
      record,
      record.seats.map((seat) => seat.actions),
    ),
    place,
    signal,
  );
  /** @type {Performer[]} */
  const performers = record.seats.map((racer, seat) => ({
    name: racerName(racer),
    label: racer.player && (racer.ghost ? playerName(racer.player, true) : playerLink(racer.player)),
    playOn: (n) => playOn({ race: record.race, seat: pair[seat], n }, signal),
  }));
  const { element, boards, mark } = replay(playback, performers, true, signal);
  const verdict = h("div", { class: "coach-summary", role: "status" }, "The coach is looking at every move…");
  const verdicts = h("div", "stack", loading("The coach is looking at every move…"));
  const panels = h("div", "side-by-side", panel("Turning points", verdicts), fairness(record));
  /** @param {Loss} loss */
  const show = ({ index }) => {
    playback.seek(index);
    element.scrollIntoView();
  };
  analysisOf(whole, pair).then(
    (analysis) => {
      const losses = lossesOf(analysis, playback);
      const seat = whole.seats.length > 2 ? 0 : seatOfInterest(record);
      mark(losses.map((own) => own.map(({ index }) => index)));
      for (const [each, board] of boards.entries()) board.explain(losses[each]);
      fill(verdict, summary(record, analysis, seat, losses[seat], show));
      fill(verdicts, findings(record, analysis, losses, show));
      if (record.seats.length === 2)
        panels.firstElementChild?.after(timePanel(record, analysis, playback.moments));
    },
    (error) => {
      verdict.remove();
      fill(verdicts, empty(explain(error), button("Try again", redraw)));
    },
  );
  return [verdict, element, panels];
}

/** The reader's own or, for anybody else, the first that did not win. @param {GameRecord} record */
function seatOfInterest({ seats, result }) {
  const own = ownSeat({ seats });
  return own >= 0 ? own : Number(seats.length > 1 && result.winner === 0);
}

/** @param {GameRecord} record @param {number[]} pair @param {Visit} visit */
async function solverLine(record, pair, { place, signal }) {
  const { line, verdict } = await analysisOf(record, pair);
  if (!line)
    return empty(
      verdict === "unwinnable" ? "This deal cannot be won." : "The solver could not settle this deal.",
    );
  const moves = line.map((move, index) => ({ move, at_ms: (index + 1) * SOLVER_PACE_MS }));
  const playback = new Playback(momentsOf(record, [moves]), place, signal);
  return replay(playback, [{ name: "the solver", label: "The solver", playOn: null }], false, signal).element;
}
