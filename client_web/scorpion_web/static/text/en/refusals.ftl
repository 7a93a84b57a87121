### Why the server says no. Each id holds a reason of the protocol, and its values are that reason's parameters.

# For what only a program can meet, and for a reason that is newer than this page. $detail is the server's English.
refusal-other = The server refused this request. { $detail }
refusal-invalid_field = Something that you typed, or a part of the link, is not valid.
refusal-no_such_route = The server does not know this request. Reload the page.
refusal-unknown_push_service = This site does not send notifications through your browser’s service.

## Names and accounts

refusal-name_character = { $kind ->
    [invisible] A name cannot hold the invisible character { $code_point }.
   *[unknown] A name cannot hold the unknown character { $code_point }.
}
refusal-name_length = A name has 1 to { $most } characters.
refusal-name_blocked = That name has a word that this site does not allow.
refusal-name_reserved = That name is reserved.
refusal-name_retired = A moderator took away that name, or one like it. Choose another.
refusal-name_taken = Another player has that name, or one that looks like it.
refusal-password_length = A password has { $least } to { $most } characters.
refusal-wrong_password = That is not your password.
refusal-wrong_name_or_password = That name and password do not match.
refusal-wrong_name_or_recovery_code = That name and recovery code do not match.
refusal-account_changed = The account has just changed. Try again.
refusal-already_signed_up = You are already signed in. Only a guest can sign up.
refusal-bad_token = Your session has ended. Sign in again.
refusal-session_needed = Sign in first, or start as a guest.
refusal-socket_only_watches = Until you sign in or start as a guest, you can only watch.
refusal-signed_out = You have been signed out.
refusal-other_player_signed_in = This browser is now signed in as somebody else. Nothing was done.
refusal-player_deleted = This player has been deleted.
refusal-no_such_contest = There is no such contest.
refusal-no_such_player = There is no such player.
refusal-banned = { $contact ->
    [none] This account has been banned.
   *[other] This account has been banned. To ask about it: { $contact }
}
refusal-sign_in_banned = { $contact ->
    [none] This account has been banned.
   *[other] This account has been banned. To ask about it: { $contact }
}
refusal-password_needs_account = Only an account has a password. Sign up first.
refusal-recovery_code_needs_account = Only an account has a recovery code. Sign up first.
refusal-racing_needs_account = On this server you need an account to race. Solo games are open to all.
refusal-rated_needs_account = Rated races need an account.
refusal-merge_into_banned = That account is banned, so no games can be taken to it.
refusal-merge_needs_guest = Only a guest’s games can be taken along.
refusal-merge_while_racing = You are in a race with that account. Finish or leave it first.
refusal-bots_need_account = Only a member has bots. Sign up first.
refusal-bot_banned = This bot has been banned.
refusal-bot_name_taken = You already have a bot of that name. You can renew its token.
refusal-no_such_bot = You have no such bot.
refusal-too_many_bots = A member may have { $most } bots. Delete one first.

## Reports and moderation

refusal-bad_why = The explanation may have { $most } characters at most, and no invisible ones.
refusal-house_bot = That is one of the server’s own bots.
refusal-moderators_only = Only a moderator may do that.
refusal-operator_only = Only the operator can do that to a moderator.
refusal-player_not_in_game = That player did not play in that game.
refusal-block_of_self = You cannot block yourself.
refusal-blocked_by_you = You have blocked that player.
refusal-too_many_blocks = You may block { $most } players. Unblock one first.
refusal-not_a_rival = You can challenge only somebody whom you have played. Send them an invite.
refusal-challenge_for_another = This race is kept for another player. You may watch it.
refusal-too_many_challenges = That player has not answered { $most } challenges. Wait until you meet again.
refusal-too_many_challenges_today = That player has not answered { $most } challenges today. Try tomorrow.
refusal-report_of_self = You cannot report yourself.

## Opening a game

refusal-bad_seed = A seed is 1 to 64 characters from a-z, 0-9 and -.
refusal-day_not_come = That day has not come yet.
refusal-day_not_played = Nobody played on that day, so it has no deal.
refusal-deal_like_daily = These cards are too similar to today’s daily deal. Try again after 00:00 UTC.
refusal-deal_like_contest = These cards are too similar to the deal of a contest that is still open.
refusal-deal_like_own_game = These cards are too similar to a game that you are playing. Finish that one first.
refusal-deal_unproved = That deal could not be proved winnable, and a race needs a winnable one.
refusal-deal_unwinnable = That deal cannot be won, and a race needs a winnable one.
refusal-ghost_had_head_start = That game started from the middle of another game, so you cannot race its ghost.
refusal-ghost_needs_win = A ghost is a recorded win, and that player did not solve the deal.
refusal-ghost_withdrawn = That win no longer counts, so it has no ghost.
refusal-no_bots = This server has no bots.
refusal-offline_deal_not_raced = That deal was given out for offline play, so it cannot be raced.
refusal-position_won = That position is already won. Choose an earlier one.
refusal-rated_race_under_way = Finish your rated race before you look for another.
refusal-source_contest_secret = A game in a contest stays secret until the contest has finished.
refusal-source_daily_secret = A daily game stays secret until its day is over, at 00:00 UTC.
refusal-source_not_over = This game is not over yet.
refusal-one_has_too_many_races = One of you has { $most } unfinished races. Finish or resign one first.
refusal-too_many_contests = You have made { $most } contests that are still open. Wait for one to finish.
refusal-too_many_races = You have { $most } unfinished races. Finish or resign one first.
refusal-too_many_solo_games = You have { $most } unfinished solo games. Finish or resign one first.

## In a game

refusal-no_such_race = There is no such race.
refusal-no_such_seat = This race has no such seat.
refusal-race_full = Every seat is taken. You may watch.
refusal-invite_needed = You have no seat in this race, and no invite. You may watch it.
refusal-wrong_invite = That is not this race’s invite. You may watch it.
refusal-not_entered = You have no place in this contest.
refusal-not_seated = You have no seat in this race.
refusal-inviter_only = Only the player who sent an invite may free its seat.
refusal-seat_fixed = A seat can be freed only before the start.
refusal-race_not_started = This race has not started yet.
refusal-game_over = This game is over.
refusal-seat_finished = Your part in this race is over.
refusal-too_many_actions = A game has at most { $most } actions.
refusal-claim_too_early = You may claim once your opponent has been away for { $seconds } seconds.
refusal-nobody_to_claim_from = There is nobody to claim this game from.
refusal-daily_not_watched = A daily game has no spectators until its day is over.
refusal-hint_outrun = The position kept changing while the solver thought. Ask again.
refusal-go_not_started = You can see how the others did once you have started your own game.
refusal-no_hints_in_contest = There are no hints in a contest.
refusal-no_hints_in_daily = The daily deal has no hints until its day is over.
refusal-no_hints_in_race = There are no hints in a race.
refusal-solver_still_working = The solver is still working on what you asked before.

## After a game

refusal-opponent_gone = Your opponent no longer plays here.
refusal-rematch_called_off = The rematch was called off while its deal was being found.
refusal-rematch_too_early = You may ask for a rematch once the race is over.
refusal-daily_secret = A daily game stays secret until its day is over, at 00:00 UTC.
refusal-game_not_over = This game is not over yet.
refusal-no_time_to_beat = That player did not solve the deal, so there is no time to beat.
refusal-offline_action_refused = One of its moves is not allowed.
refusal-offline_times_disordered = The times of its moves are not in order.
refusal-win_withdrawn = That win no longer counts.

## Parties

refusal-no_such_party = There is no such party.
refusal-malformed_party_code = A party’s code has six letters and digits.
refusal-wrong_party_code = No party has that code. It may be mistyped, or the party over.
refusal-party_needs_code = This party is not listed, so you need its code.
refusal-party_full = This party’s { $seats } seats are taken.
refusal-party_locked = The host has locked this party. You may watch.
refusal-series_begun = This series has begun, and its seats are kept for its two players.
refusal-knockout_closed = A knockout takes no new players once its second round has begun.
refusal-removed_from_party = The host has removed you from this party.
refusal-party_over = This party is over.
refusal-party_not_over = You may play again once this party is over.
refusal-party_size_too_small = That would be more players than the party’s { $seats } seats.
refusal-party_too_far_ahead = A party may start at most { $days } days from now.
refusal-party_format_fixed = The format and target are fixed once the first round has begun.
refusal-host_only = Only the party’s host may do that.
refusal-host_must_be_person = Only a person in this party can become its host.
refusal-player_not_in_party = That player is not in this party.
refusal-reaction_needs_membership = Only a party’s members may react in it.
refusal-round_needs_two = A round needs two players who are here.
refusal-round_under_way = A round is under way.
refusal-no_round_under_way = No round is under way.
refusal-too_many_hosted_parties = You host { $most } unfinished parties. End one first.
refusal-too_many_party_bots = A party may have { $most } of the server’s bots.
refusal-too_many_party_changes = A party has at most { $most } changes. Open a new one.

## Limits, and a server in trouble

# $minutes is the parameter window_s, in minutes.
refusal-too_often = { $limit ->
    [guests_per_address] Too many new players from your address.
    [sign_ins_per_address] Too many sign-in attempts from your address.
    [sign_ins_per_name] Too many password attempts for that name.
    [sign_ins_per_name_anywhere] Too many password attempts for that name from all addresses.
    [games_per_player] Too many new games.
    [offline_games_per_player] Too many offline games sent.
    [ghost_offers_per_player] Too many searches for a ghost.
    [progress_per_player] Too many looks at your progress.
    [exports_per_player] Too many exports.
    [renames_per_player] Too many changes of name.
    [bot_changes_per_player] Too many changes to your bots.
    [inbox_changes_per_player] Too many changes to your inbox.
    [club_changes_per_player] Too many changes to clubs.
    [reports_per_player] Too many reports.
    [reports_per_address] Too many reports from your address.
    [party_changes_per_player] Too many changes to parties.
    [wrong_codes_per_player] Too many wrong codes.
    [wrong_codes_per_address] Too many wrong codes from your address.
    [reactions_per_player] Too many reactions.
   *[other] Too many requests from your address.
} { $minutes ->
    [one] The limit is { $most } in a minute.
   *[other] The limit is { $most } in { $minutes } minutes.
} Try again later.
refusal-messages_too_fast = That was too fast. The limit is { $most } actions a second.
refusal-too_many_followed = One tab may follow { $most } races and parties. Leave one first.
refusal-too_many_sockets_of_address = One address may have { $most } connections.
refusal-too_many_sockets_of_player = One player may have { $most } connections. Close a tab.
refusal-too_many_sockets_held = The server has as many connections as it can hold. Try again soon.
refusal-too_many_games_held = The server holds as many games as it can. Try again soon.
refusal-body_incomplete = The request did not arrive whole. Try again.
refusal-body_too_large = That is too much to send. The limit is { $kib } KiB.
refusal-connection_closed = The connection has closed.
refusal-foreign_origin = Pages from another site may not use this server.
refusal-archive_busy = Too many finished games are being fetched. Try again soon.
refusal-database_busy = The database is busy. Try again in a moment.
refusal-opening_busy = Too many games are being opened just now. Try again in a moment.
refusal-sign_ins_busy = Too many people are signing in just now. Try again in a moment.
refusal-solver_busy = The solver is busy. Try again in a moment.
refusal-solver_stopped = The solver has stopped. Try again.
refusal-game_reloading = The server is loading this game again. Nothing is lost; try again.
refusal-server_fault = Something went wrong on the server.
refusal-storage_unavailable = The server cannot store games just now. Nothing is lost; try again.
refusal-contest_full = Every place in this contest is taken.
refusal-contest_needs_invite = That is not this contest’s link. It may be cut short.
refusal-contest_not_watched = This game stays secret until its contest has finished.
refusal-contest_over = This contest is over.
refusal-contest_terms_fixed = This contest can no longer be changed, since somebody has entered it or played.
refusal-contest_secret = This game stays secret until its contest has finished.
refusal-bad_start = { $start } is not a local date and time, such as 2027-01-08T19:00.
refusal-club_closed = This club has been closed.
refusal-club_full = This club is full, with { $most } members.
refusal-club_members_only = This is only for the members of its club.
refusal-club_needs_account = You need an account to found a club. Sign up first.
refusal-event_over = That event is over.
refusal-last_organiser = A club needs an organiser. Add another first.
refusal-no_such_club = There is no such club. The link may be cut short.
refusal-no_such_event = This club has no such event or series.
refusal-organiser_needs_account = An organiser needs an account. Ask them to sign up.
refusal-organisers_only = Only the club’s organisers may do that.
refusal-player_not_in_club = That player is not in this club.
refusal-removed_from_club = An organiser has removed you from this club.
refusal-season_empty = No member has a result in this season yet.
refusal-season_full = A season has at most { $most } events. Close it first.
refusal-start_passed = { $start } has passed in that time zone.
refusal-start_too_far = { $start } is more than { $days } days from now.
refusal-too_many_clubs = You may be in { $most } clubs. Leave one first.
refusal-too_many_schedules = A club may have { $most } planned events or series. Cancel or stop one first.
refusal-unknown_zone = { $zone } is not a time zone’s name, such as Europe/Berlin.
refusal-wrong_club_invite = That is not this club’s link. It may be cut short, or have been renewed.
