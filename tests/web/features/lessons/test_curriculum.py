"""Each lesson's position and claims, held against the Python rules and solver."""

import re

import pytest

from scorpion_core.coach.why import why_lost
from scorpion_core.notation import read_position
from scorpion_core.rules.moves import RESERVE, is_dead_end, legal_moves, play
from scorpion_core.rules.position import is_won, opening
from scorpion_core.solver.grading import grade_of
from scorpion_core.solver.solve import solve
from tests.web.support.node import evaluate

NAMED_CARD = re.compile(r"(Ace|Jack|Queen|King|\d+) of (spades|hearts|diamonds|clubs)")

# Plays each lesson by doing whatever it points out, after a first action that may be the player's own.
FOLLOW = """async (starts) => {
    globalThis.matchMedia = () => ({ matches: true });
    const { allLessons } = await load("features/lessons/curriculum.js");
    const { LessonGame } = await load("features/lessons/lesson-game.js");
    return Promise.all(starts.map(async ([id, ...first]) => {
        const game = new LessonGame(allLessons().find((lesson) => lesson.id === id), () => ({}));
        for (const action of first) game.act(action);
        for (let turn = 0; turn < 50 && !game.local.isOver; turn++) {
            game.act(game.guidance.action ?? (await game.hint()).move);
        }
        return { actions: game.local.log.actions.map(([, action]) => action), line: game.own.game.line };
    }));
}"""


@pytest.fixture(scope="module")
def lessons():
    found = evaluate("""async () => (await load("features/lessons/curriculum.js")).allLessons()""", None)
    return {lesson["id"]: lesson for lesson in found}


def start_of(lesson):
    lines = [column or "-" for column in lesson["columns"]]
    reserve = [f"Reserve: {lesson['reserve']}"] if "reserve" in lesson else []
    return read_position("\n".join(lines + reserve), "classic")


def after(position, moves):
    for move in moves:
        position = play(position, move)
    return position


def steps_of(lessons):
    for lesson in lessons.values():
        position = start_of(lesson)
        for step in lesson["steps"]:
            yield position, step
            position = play(position, step["move"])


def cards_in(text):
    return [("T" if rank == "10" else rank[0]) + suit[0].upper() for rank, suit in NAMED_CARD.findall(text)]


def reachable_from(start):
    """But for the order of the columns that the reserve will not land on."""

    def key(position):
        columns, fixed = list(zip(position.columns, position.hidden, strict=True)), len(position.reserve)
        return (fixed, *columns[:fixed], *sorted(columns[fixed:]))

    seen, open_positions = {key(start)}, [start]
    while open_positions:
        yield (position := open_positions.pop())
        for following in (play(position, move) for move in legal_moves(position)):
            if key(following) not in seen:
                seen.add(key(following))
                open_positions.append(following)


def test_each_step_keeps_the_win_and_asks_for_the_card_that_it_moves(lessons):
    for position, step in steps_of(lessons):
        assert solve(play(position, step["move"])).verdict == "winnable", step
        asked = [(step["text"], step["move"])]
        if "bait" in step.get("trap", {}):
            asked.append((step["trap"]["bait"], step["trap"]["move"]))
        for text, move in asked:
            named = cards_in(text)
            assert named[:1] == ([] if move == RESERVE else [move[:2]]), text
            assert all(position.columns[int(move[-1]) - 1][-1] == landing for landing in named[1:]), text


def test_each_trap_loses_because_of_the_cards_that_it_marks(lessons):
    traps = [(position, step["trap"]) for position, step in steps_of(lessons) if "trap" in step]
    assert [trap["move"] for _, trap in traps] == [RESERVE, "4H>4", "KC>2"]
    for position, trap in traps:
        caught = play(position, trap["move"])
        assert solve(caught).verdict == "unwinnable"
        assert is_dead_end(caught)
        assert set(cards_in(trap["why"])) <= set(trap["cards"]) <= set(why_lost(caught, trap["move"]).cards)


def test_once_the_player_is_left_alone_no_move_loses(lessons):
    for lesson in lessons.values():
        alone = after(start_of(lesson), [step["move"] for step in lesson["steps"]])
        assert is_won(alone) == ("free" not in lesson), lesson["id"]
        assert not any(map(is_dead_end, reachable_from(alone))), lesson["id"]


def test_the_last_lesson_is_a_whole_easy_deal(lessons):
    *short, last = lessons.values()
    position = start_of(last)
    assert position == opening("classic", (*sum(position.columns, ()), *position.reserve))
    assert grade_of(position) == "easy"
    assert [lesson.get("isDeal") for lesson in (*short, last)] == [None] * len(short) + [True]


def test_following_the_guidance_wins_whatever_the_first_move_was(lessons):
    starts = [
        [name, *first]
        for name, lesson in lessons.items()
        for first in ([], *([move] for move in legal_moves(start_of(lesson))))
    ]
    for (name, *first), played in zip(starts, evaluate(FOLLOW, starts), strict=True):
        assert is_won(after(start_of(lessons[name]), played["line"])), (name, first)
        if not first:
            assert len(played["actions"]) <= (25 if lessons[name].get("isDeal") else 10)
            assert ("undo" in played["actions"]) == lessons[name]["title"].startswith("Trap")
