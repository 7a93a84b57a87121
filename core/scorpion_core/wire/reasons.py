"""Every reason for which the server says no, under its code, with its English.

A reason's name and parameters are part of the protocol. A parameter is a plain value that any language can
word: a number, a card, a name, one of a few fixed words, or a list of those.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta

ErrorCode: TypeAlias = Literal[
    "bad_message",
    "unauthorized",
    "account_needed",
    "no_such_race",
    "race_full",
    "no_such_party",
    "party_full",
    "not_seated",
    "not_running",
    "not_allowed",
    "illegal_move",
    "out_of_order",
    "unwinnable_deal",
    "rate_limited",
    "server_full",
    "unavailable",
    # Over HTTP only.
    "not_found",
    "not_finished",
    "name_taken",
    "too_large",
]
Param: TypeAlias = int | str | Sequence[str] | None
#: A template of the parameters, or a function of them.
English: TypeAlias = str | Callable[..., str]

#: What each rate limit counts, by the name that `too_often` gives as its `limit`.
RATES = {
    "requests_per_address": "requests from your address",
    "guests_per_address": "new players from your address",
    "sign_ins_per_address": "sign-in attempts from your address",
    "sign_ins_per_name": "password attempts for that name",
    "sign_ins_per_name_anywhere": "password attempts for that name from all addresses",
    "games_per_player": "new games",
    "offline_games_per_player": "offline games sent",
    "ghost_offers_per_player": "searches for a ghost",
    "progress_per_player": "looks at your progress",
    "exports_per_player": "exports",
    "renames_per_player": "changes of name",
    "bot_changes_per_player": "changes to your bots",
    "inbox_changes_per_player": "changes to your inbox",
    "block_changes_per_player": "changes to your blocks",
    "reports_per_player": "reports",
    "reports_per_address": "reports from your address",
    "party_changes_per_player": "changes to parties",
    "wrong_codes_per_player": "wrong codes",
    "wrong_codes_per_address": "wrong codes from your address",
    "reactions_per_player": "reactions",
    "bulk_reads_per_address": "downloads of public games for your address",
    "tables_per_address": "tables of times for your address",
    "previews_per_address": "previews for your address",
    "pictures_per_address": "new pictures for your address",
    "qr_codes_per_address": "QR codes for your address",
}
_FRAMES = {"msgpack": "binary frames of msgpack", "JSON": "text frames of JSON"}


def _too_often(limit: str, most: int, window_s: int, retry_s: int) -> str:
    span = f"{window_s // 60} minutes" if window_s > 60 else "a minute"
    return f"Too many {RATES[limit]}: the limit is {most} in {span}. Try again later."


def _banned(contact: str | None) -> str:
    return "This account has been banned." + (f" To ask about it: {contact}" if contact else "")


_BY_CODE: dict[ErrorCode, dict[str, English]] = {
    "bad_message": {
        "bad_daily_day": "day goes with daily, and is a day such as 2026-12-25.",
        "bad_encoding": "This is not valid {encoding}.",
        "bad_host": "The Host header is not a host's name.",
        "bad_push_keys": "p256dh is a point of P-256 and auth is 16 bytes, both in URL-safe Base64.",
        "bad_seed": "A seed is 1 to 64 characters from a-z, 0-9 and -.",
        "bad_subprotocol": lambda protocols: f"The subprotocols are {' and '.join(protocols)}.",
        "bad_websocket_version": "This route takes a WebSocket of version {version}.",
        "bad_why": "why has at most {most} characters, all printable.",
        "body_incomplete": "The body did not arrive whole.",
        "code_or_party_needed": "Give the code or the id of a party.",
        "conflicting_fields": lambda fields: f"Give only one of {' and '.join(fields)}.",
        "connection_closed": "The connection has closed.",
        "daily_is_classic": "The daily deal is played under the classic rules.",
        "deal_has_non_card": "Card {place} of the deal is not a card such as 9S or TH.",
        "deal_lacks_cards": lambda cards: f"The deal lacks {' '.join(cards)}.",
        "deal_repeats_cards": lambda cards: f"The deal repeats {' '.join(cards)}.",
        "ghost_needs_source": "A ghost race needs a source.",
        "invalid_field": lambda field, detail: detail,
        "name_character": "A name cannot hold the {kind} character {code_point}.",
        "name_length": "A name has 1 to {most} characters.",
        "nested_too_deep": "A message may nest {most} levels deep at most.",
        "no_such_seat": "This race's seats are 0 to {last}.",
        "offline_action_refused": lambda n, cause, **params: (
            f"Action {n} cannot be made: {english(cause, params)}"
        ),
        "offline_times_disordered": "The actions' times must run from 0 to clock_ms, and never backwards.",
        "open_needs_friend": "open is for friend races only.",
        "party_too_far_ahead": "A party may start at most {days} days from now.",
        "password_length": "A password has {least} to {most} characters.",
        "player_not_in_game": "That player did not play in that game.",
        "practice_not_offered": "practice is for solo games only, and not for the daily deal.",
        "race_or_party_needed": "Give either a race or a party.",
        "solo_only": "{field} is for solo games only.",
        "source_not_offered": "source is for solo games and ghost races only.",
        "sparring_needs_bot": "sparring is for bot races only, in place of a level.",
        "to_needs_friend": "to is for friend races only, and not for open ones.",
        "too_few_actions": "That seat made only {actions} actions.",
        "websocket_needed": "This route takes a WebSocket.",
        "wrong_frame_type": lambda encoding: f"This socket's subprotocol takes {_FRAMES[encoding]}.",
        "unknown_push_service": "This server does not send to that push service.",
    },
    "unauthorized": {
        "account_changed": "The account has just changed. Try again.",
        "bad_token": "That token is not valid. It may have expired or been revoked.",
        "banned": _banned,
        "other_player_signed_in": "This browser is now signed in as somebody else. Nothing was done.",
        "player_deleted": "This player has been deleted.",
        "session_needed": "This needs a session. Sign in, or start as a guest.",
        "signed_out": "You have been signed out.",
        "socket_only_watches": "A socket without credentials may only watch.",
        "wrong_name_or_password": "That name and password do not match.",
        "wrong_name_or_recovery_code": "That name and recovery code do not match.",
    },
    "account_needed": {
        "bots_need_account": "Only a member has bots. Sign up first.",
        "password_needs_account": "Only an account has a password. Sign up first.",
        "racing_needs_account": "On this server you need an account to race. Solo games are open to all.",
        "rated_needs_account": "Rated races need an account.",
        "recovery_code_needs_account": "Only an account has a recovery code. Sign up first.",
    },
    "no_such_race": {
        "no_such_race": "There is no such race.",
    },
    "race_full": {
        "contest_full": "This contest's {size} places are taken.",
        "race_full": "Every seat is taken. You may watch.",
        "race_has_worker": "Another worker plays this race.",
        "seat_played_elsewhere": "Another socket plays this seat.",
    },
    "no_such_party": {
        "no_such_party": "There is no such party.",
        "wrong_party_code": "No party has that code. It may be mistyped, or the party over.",
    },
    "party_full": {
        "party_full": "This party's {seats} seats are taken.",
        "party_size_too_small": "That would be more players than the party's {seats} seats.",
        "series_begun": "This series has begun, and its seats are kept for its two players.",
    },
    "not_seated": {
        "contest_needs_invite": "You need this contest's invite to take a place in it.",
        "go_not_started": "You can see how the others did once your own go has begun.",
        "challenge_for_another": "This race is kept for another player. You may watch it.",
        "invite_needed": "You have no seat in this race, and no invite. You may watch it.",
        "not_entered": "You have no place in this contest.",
        "not_seated": "You have no seat in this race.",
        "seat_not_named": "Join again, and name your seat.",
        "worker_needs_seat": "In a party's round, a worker names the seat that it was assigned.",
        "wrong_invite": "That is not this race's invite. You may watch it.",
    },
    "not_running": {
        "contest_over": "This contest is over.",
        "game_over": "This game is over.",
        "no_round_under_way": "No round is under way.",
        "party_over": "This party is over.",
        "race_not_started": "This race has not started yet.",
        "seat_finished": "Your part in this race is over.",
    },
    "not_allowed": {
        "already_signed_up": "You are signed in as a {kind}. Only a guest can sign up.",
        "block_of_self": "You cannot block yourself.",
        "blocked_by_you": "You have blocked that player.",
        "bot_banned": "This bot has been banned.",
        "bot_token_only_plays": "A bot's token can play, and do nothing else.",
        "claim_too_early": "You may claim once your opponent has been away for {seconds} seconds.",
        "contest_not_watched": "A go has no spectators until its contest has finished.",
        "daily_not_watched": "A daily game has no spectators until its day is over.",
        "deal_like_contest": "These cards are too like the deal of a contest that is still open.",
        "deal_like_daily": "These cards are too like today's daily deal. Try again after 00:00 UTC.",
        "deal_like_own_game": "These cards are too like a game that you are playing. Finish that one first.",
        "foreign_origin": "Pages from another site may not use this server.",
        "ghost_had_head_start": "That game was played on from another, so it has no pace to race.",
        "ghost_needs_win": "A ghost is a recorded win, and that seat did not solve its deal.",
        "ghost_withdrawn": "That win no longer stands, so it has no ghost.",
        "hint_outrun": "The position kept changing while the solver thought. Ask again.",
        "host_must_be_person": "Only a person in this party can become its host.",
        "host_only": "Only the party's host may do that.",
        "host_removing_self": "A host cannot remove themselves, but may leave.",
        "house_bot": "That is one of the server's own bots.",
        "inviter_only": "Only the player who sent an invite may free its seat.",
        "knockout_closed": "A knockout takes no new players once its second round has begun.",
        "merge_into_banned": "That account is banned, so no games can be taken to it.",
        "merge_needs_guest": "Only a guest's games can be taken along.",
        "merge_while_racing": "You are in a race with that account. Finish or leave it first.",
        "metrics_need_token": "The metrics need the server's --metrics-token as a bearer token.",
        "moderator_must_be_member": "{name} is a {kind}. Only a member can moderate.",
        "moderators_only": "Only a moderator may do that.",
        "no_bots": "This server has no bots.",
        "no_hints_in_contest": "There are no hints in a contest.",
        "no_hints_in_daily": "The daily deal has no hints until its day is over.",
        "no_hints_in_race": "There are no hints in a race.",
        "no_hints_on_bots_board": "This game counts for the bots' board. A practice game has hints.",
        "no_rematch_in_party": "A party's round has no rematch. Its host starts the next.",
        "nobody_to_claim_from": "There is nobody to claim this game from.",
        "not_a_rival": "You can challenge only somebody whom you have played. Send them an invite.",
        "offline_deal_not_raced": "That deal was given out for offline play, so it cannot be raced.",
        "operator_only": "Only the operator can do that to a moderator.",
        "opponent_gone": "Your opponent no longer plays here.",
        "party_format_fixed": "The format and target are fixed once the first round has begun.",
        "party_locked": "The host has locked this party. You may watch.",
        "party_needs_code": "This party is not listed, so you need its code.",
        "party_not_over": "You may play again once this party is over.",
        "player_not_in_party": "That player is not in this party.",
        "position_won": "That position is already won. Choose an earlier one.",
        "rated_is_classic": "Rated races are played under the classic rules.",
        "rated_race_under_way": "Finish your rated race before you look for another.",
        "reaction_needs_membership": "Only a party's members may react in it.",
        "rematch_called_off": "The rematch was called off while its deal was being found.",
        "rematch_needs_one_opponent": "A rematch needs one opponent.",
        "rematch_too_early": "You may ask for a rematch once the race is over.",
        "removed_from_party": "The host has removed you from this party.",
        "report_of_self": "You cannot report yourself.",
        "round_needs_two": "A round needs two players who are here.",
        "round_under_way": "A round is under way.",
        "seat_fixed": "A seat can be freed only before the start.",
        "sign_in_banned": _banned,
        "source_contest_secret": "A go stays secret until its contest has finished.",
        "source_daily_secret": "A daily game stays secret until its day is over, at 00:00 UTC.",
        "source_not_over": "This game is not over yet.",
        "too_many_actions": "A game has at most {most} actions.",
        "too_many_party_changes": "A party has at most {most} changes. Open a new one.",
        "worker_not_assigned": "A bot worker plays only the races that it is assigned.",
        "wrong_method": lambda methods: f"This route takes {', '.join(methods)}.",
        "wrong_password": "That is not your password.",
    },
    "illegal_move": {
        "already_in_column": "{card} is already in column {column}.",
        "card_not_face_up": "{card} is not face up on the table.",
        "empty_column_needs_king": "Only a King may fill an empty column.",
        "king_needs_empty_column": "A King goes only into an empty column.",
        "not_a_move": "A move looks like 9S>3, or is reserve, undo or restart.",
        "nothing_to_undo": "There is no move to take back.",
        "reserve_spent": "The reserve has already been dealt.",
        "wrong_target": "{card} goes on {target}, not on {found}.",
    },
    "out_of_order": {
        "action_contradicted": "Action {n} is stored as another move. Join again.",
        "action_out_of_order": "The next action is number {expected}, not {n}.",
        "seat_moved": "Your seat has moved elsewhere. Join again.",
    },
    "unwinnable_deal": {
        "deal_unproved": "That deal could not be proved winnable, and a race needs a winnable one.",
        "deal_unwinnable": "That deal cannot be won, and a race needs a winnable one.",
    },
    "rate_limited": {
        "messages_too_fast": lambda most, retry_s: f"A socket may send {most} messages a second.",
        "one_has_too_many_races": "One of you has {most} unfinished races. Finish or resign one first.",
        "solver_still_working": "The solver is still working on what you asked before.",
        "too_many_blocks": "You may block {most} players. Unblock one first.",
        "too_many_bots": "A member may have {most} bots. Delete one first.",
        "too_many_contests": "You have opened {most} contests that are not over. Wait for one to finish.",
        "too_many_challenges": "That player has not answered {most} challenges. Wait until you meet again.",
        "too_many_challenges_today": "That player has not answered {most} challenges today. Try tomorrow.",
        "too_many_followed": "A socket may follow {most} races and parties. Leave one first.",
        "too_many_held_messages": "At most {most} messages wait for a bot's pace.",
        "too_many_hosted_parties": "You host {most} unfinished parties. End one first.",
        "too_many_party_bots": "A party may have {most} of the server's bots.",
        "too_many_races": "You have {most} unfinished races. Finish or resign one first.",
        "too_many_sockets_of_address": "One address may have {most} sockets.",
        "too_many_sockets_of_player": "One player may have {most} sockets. Close a tab.",
        "too_many_solo_games": "You have {most} unfinished solo games. Finish or resign one first.",
        "too_often": _too_often,
    },
    "server_full": {
        "archive_busy": "Too many finished games are being fetched. Try again soon.",
        "database_busy": "The database is busy. Try again in a moment.",
        "opening_busy": "Too many games are being opened just now. Try again in a moment.",
        "pictures_busy": "Too many pictures are being drawn. Try again soon.",
        "sign_ins_busy": "Too many people are signing in just now. Try again in a moment.",
        "solver_busy": "The solver is busy. Try again in a moment.",
        "too_many_games_held": "The server holds as many games as it can. Try again soon.",
        "too_many_sockets_held": "The server has as many connections as it can hold. Try again soon.",
    },
    "unavailable": {
        "game_reloading": "The server is loading this game again. Nothing is lost; try again.",
        "server_fault": "Something went wrong on the server.",
        "solver_stopped": "The solver has stopped. Try again.",
        "storage_unavailable": "The server cannot store games just now. Nothing is lost; try again.",
    },
    "not_found": {
        "day_not_come": "That day has not come yet.",
        "day_not_played": "Nobody played on that day, so it has no deal.",
        "malformed_party_code": "A party's code has six letters and digits.",
        "no_such_bot": "You have no such bot.",
        "no_such_contest": "There is no such contest.",
        "no_such_picture": "There is no such picture.",
        "no_such_player": "There is no such player.",
        "no_such_route": "There is no such route.",
        "no_time_to_beat": "That player did not solve the deal, so there is no time to beat.",
        "win_withdrawn": "That win no longer stands.",
    },
    "not_finished": {
        "contest_secret": "A go stays secret until its contest has finished.",
        "daily_secret": "A daily game stays secret until its day is over, at 00:00 UTC.",
        "game_not_over": "This game is not over yet.",
    },
    "name_taken": {
        "bot_name_taken": "You already have a bot of that name. You can renew its token.",
        "name_blocked": "That name has a word that this site does not allow.",
        "name_reserved": "That name is reserved.",
        "name_retired": "A moderator took away that name, or one like it. Choose another.",
        "name_taken": "Another player has that name, or one that looks like it.",
    },
    "too_large": {
        "body_too_large": "A body has at most {kib} KiB.",
    },
}

REASONS = {reason: (code, words) for code, reasons in _BY_CODE.items() for reason, words in reasons.items()}

#: Only the schema lists them, so that a program can still decode a reason that a later version adds.
RefusalReason: TypeAlias = Annotated[str, Meta(extra_json_schema={"enum": sorted(REASONS)})]


def english(reason: str, params: Mapping[str, Any]) -> str:
    _, words = REASONS[reason]
    return words.format_map(params) if isinstance(words, str) else words(**params)
