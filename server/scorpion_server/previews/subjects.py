"""The preview of each kind of link. None stands for one that has nothing of its own to say."""

from datetime import date

from sqlalchemy import Connection

from scorpion_core.wire.server_messages import Player
from scorpion_server.clock import SECOND, now_ms
from scorpion_server.previews.captions import count, day_name, duration
from scorpion_server.previews.preview import Preview
from scorpion_server.store.clubs.membership import invited_to
from scorpion_server.store.contests.rows import contest_with
from scorpion_server.store.games import headlines
from scorpion_server.store.games.headlines import GameHeadline, PartyHeadline, SeatHeadline
from scorpion_server.store.people.profiles import rating_of_player
from scorpion_server.store.standings.dailies import check_playable
from scorpion_server.store.standings.results import stats_of

_GAME = "Scorpion solitaire"


def of_race(connection: Connection, race: str, is_invite: bool) -> Preview | None:
    """Whether an invite is the right one is not looked at, so a preview cannot be used to guess it."""
    game = headlines.game_headline(connection, race)
    if game is None or not game.counts or not game.seats:
        return None
    if game.status == "finished":
        return _of_finished(game)
    if game.day:
        return _of_day(date.fromisoformat(game.day))
    if is_invite and game.kind.has_invite and game.status == "waiting":
        text = f"You both get the same deal of {_GAME}, and the first to solve it wins."
        return Preview(f"{_name(game.seats[0].player)} invites you to a race", text, "invite")
    if game.kind.is_solo:
        return Preview(f"{_racers(game)} plays {_GAME}", "Watch the game.", "site")
    return Preview(_racers(game), f"Watch a race on one deal of {_GAME}.", "race")


def of_review(connection: Connection, race: str) -> Preview | None:
    game = headlines.game_headline(connection, race)
    return _of_finished(game) if game and game.counts and game.status == "finished" else None


def of_win(connection: Connection, race: str, seat: str | None) -> Preview | None:
    game = headlines.game_headline(connection, race)
    if game is None or game.is_voided:
        return None
    solvers = (each for each in game.seats if each.has_solved and seat in (None, str(each.seat)))
    solver = min(solvers, key=lambda each: each.time_ms or 0, default=None)
    if solver is None or solver.player.is_gone:
        return None
    deal = f"the daily deal of {day_name(date.fromisoformat(game.day))}" if game.day else "this deal"
    text = f"Play the same cards of {_GAME}. Your first try counts."
    if solver.time_ms is None:
        return Preview(f"{_name(solver.player)} solved {deal}. Can you?", text, "beat")
    seconds = solver.time_ms // SECOND
    title = f"{_name(solver.player)} solved {deal} in {duration(seconds)}. Can you beat that?"
    return Preview(title, text, f"beat-{seconds}")


def of_party(connection: Connection, party: str) -> Preview | None:
    found = headlines.party_headline(connection, party)
    if found is None:
        return None
    title = f"{_name(found.host)}'s party" if found.host else "A party"
    step = "See how it went." if found.status == "finished" else "Watch it."
    text = f"{_terms(found)}, with {count(found.player_count, 'racer')}. {step}"
    return Preview(title, text, f"party-{found.player_count}")


def of_party_invite(connection: Connection, code: str) -> Preview | None:
    found = headlines.party_headline_by_code(connection, code)
    if found is None:
        return None
    what, picture = ("a series of races", "invite") if found.size == 2 else ("a party", "join")
    title = f"{_name(found.host)} invites you to {what}" if found.host else f"You are invited to {what}"
    return Preview(title, f"{_terms(found)}. Everybody races the same deals.", picture)


def of_contest(connection: Connection, contest_id: str, is_invite: bool) -> Preview:
    contest = contest_with(connection, contest_id)
    if is_invite and not contest.has_closed(now_ms()):
        maker = contest.maker and headlines.player_in_good_standing(connection, contest.maker)
        title = f"{_name(maker)} invites you" if maker else "You are invited"
        text = f"Everybody has one go at one deal of {_GAME}, whenever it suits them. The fastest wins."
        return Preview(f"{title} to play the same deal", text, "contest")
    return Preview(f"A contest at {_GAME}", "One deal, and one go each. See how everybody did.", "contest")


def of_club(connection: Connection, club: str, invite: str | None) -> Preview:
    """Only its present link tells its name, and nothing tells who is in it."""
    name = invited_to(connection, club, invite).name
    return Preview(
        f"You are invited to the club {name}", f"Its members race the same deals of {_GAME}.", "invite"
    )


def of_player(connection: Connection, player: str, site_name: str) -> Preview | None:
    if (found := headlines.player_in_good_standing(connection, player)) is None:
        return None
    stats, rating = stats_of(connection, player), rating_of_player(connection, player)
    wins, games = stats.solo_won + stats.races_won, stats.solo_played + stats.races_played
    facts = [f"{count(wins, 'win')} in {count(games, 'game')} of {_GAME}."]
    if rating:
        facts.append(f"{'Provisionally rated' if rating.provisional else 'Rated'} {rating.value}.")
    if stats.fastest_ms:
        facts.append(f"Fastest win: {duration(stats.fastest_ms // SECOND)}.")
    picture = f"rating-{max(0, rating.value)}" if rating and not rating.provisional else f"wins-{wins}"
    return Preview(f"{_name(found)} on {site_name}", " ".join(facts), picture)


def of_daily(connection: Connection, day: date, now: int) -> Preview:
    check_playable(connection, day, now)
    return _of_day(day)


def _of_day(day: date) -> Preview:
    text = f"One deal of {_GAME}, the same for everybody. How fast can you solve it?"
    return Preview(f"The daily deal of {day_name(day)}", text, f"daily-{day}")


def _of_finished(game: GameHeadline) -> Preview | None:
    if game.reason == "aborted":
        return None
    text = f"Replay this game of {_GAME} move by move, with the coach's verdict."
    if game.day:
        day = day_name(date.fromisoformat(game.day))
        text = f"The daily deal of {day}. Its games can be replayed once that day is over."
    winner = next((seat for seat in game.seats if seat.has_won), None)
    if winner is None:
        return Preview(f"Review: {_racers(game)}", text, "review")
    others = [seat for seat in game.seats if seat is not winner]
    deed = "solved a deal"
    if others:
        deed = f"beat {_racer(others[0])}" if len(others) == 1 else f"came first of {len(game.seats)}"
    if winner.time_ms is None:
        return Preview(f"{_racer(winner)} {deed}", text, "review")
    seconds = winner.time_ms // SECOND
    return Preview(f"{_racer(winner)} {deed} in {duration(seconds)}", text, f"review-{seconds}")


def _terms(party: PartyHeadline) -> str:
    if party.format == "knockout":
        return f"A knockout of {_GAME}"
    if party.format == "wins":
        return f"First to {count(party.target, 'win')} at {_GAME}"
    return f"{count(party.target, 'round')} of {_GAME}"


def _racers(game: GameHeadline) -> str:
    return " v ".join(map(_racer, game.seats)) if len(game.seats) <= 2 else count(len(game.seats), "racer")


def _racer(seat: SeatHeadline) -> str:
    return f"{seat.player.name}'s ghost" if seat.is_ghost else _name(seat.player)


def _name(player: Player) -> str:
    return f"{player.name} (bot)" if player.kind == "bot" else player.name
