## Par, on the result card

# Par is a deal's target time and number of moves, as in golf.
par-looking = Finding this deal’s par…
par-unavailable = The par could not be loaded.
par-none = This game has no par.
par-stated = Par { $time }, { $count } moves
# This and the five below are items in a list, and compare the player's game with par.
par-time-under = { $time } faster
par-time-over = { $time } slower
par-time-level = same time
par-moves-under = { $count ->
    [one] { $count } move fewer
   *[other] { $count } moves fewer
}
par-moves-over = { $count ->
    [one] { $count } move more
   *[other] { $count } moves more
}
par-moves-level = same moves
par-new-best-time = New personal best time!
par-new-best-moves = New best: fewest moves!
par-best = Personal best: { $time }.
par-skill = Skill { $skill }
par-skill-changed = Skill { $skill } ({ $change })

## On a player's own profile

progress-title = Your progress
progress-help = Only you see this. It counts your first try at each new deal, played online with no hint or coach. If you did not solve a deal, the progress that you made still counts.
progress-none = Finish a game or a race to get your skill figure.
progress-too-few = After four games, this will say whether you are getting faster.
# $change is a percentage, and $count is at least 2.
progress-trend-faster = You are getting better. Compared with par, your last { $count } games took { $change } less time than the { $count } before.
progress-trend-slower = You have slowed down. Compared with par, your last { $count } games took { $change } more time than the { $count } before.
progress-trend-level = You are steady. Compared with par, your last { $count } games took about as long as the { $count } before.
progress-cost-mistakes = Mistakes cost you most, about { $time } a game. Check that a move does not trap a card under the one that it needs.
progress-cost-dead_ends = Dead ends cost you most, about { $time } a game. Go back sooner when you are stuck.
progress-cost-undoing = Taking back good moves costs you most, about { $time } a game. Undo only as far as you must.
progress-cost-pauses = Long pauses cost you most, about { $time } a game. Try a move when you are unsure.
progress-cost-pace = Finding each move costs you most, about { $time } a game more than par. Look first at the last card of each column.
progress-no-cost = Nothing costs you more than a few seconds a game.
progress-of-skill = Skill: { $last }. Par is 100, and higher is better.
progress-of-percent_of_par = Time against par: { $last } in your last game. Lower is better.
progress-of-mistakes = Mistakes a game: { $last } in your last.
progress-graph = { $count ->
    [one] One game: { $to }
   *[other] Over { $count } games, from { $from } to { $to }
}
