## One day

daily-today = Today, { $day }
daily-no-such-day = The day in this link has no deal, so here is today’s deal.
daily-no-deal = That day had no daily deal.
daily-go-to-today = Go to today’s
daily-terms = The same deal for everybody, new at 00:00 UTC. Only your first game is ranked.
daily-terms-over = That day is over, so a game on this deal is not ranked and does not change your streak.
daily-play-today = Play today’s deal
daily-play-again = Play again
daily-no-wins = { $count ->
    [0] No times yet.
    [one] 0 wins from { $count } player.
   *[other] 0 wins from { $count } players.
}
daily-outcome-won = Won
daily-outcome-solved = Solved unranked
daily-outcome-playing = Unfinished
daily-outcome-voided = Voided
daily-outcome-tried = Not solved
daily-timed = { $outcome ->
    [won] Won in { $time }
   *[solved] Solved unranked in { $time }
}

## A win

daily-counting = Counting the day’s wins…
daily-show-rank = Show my rank
daily-win-voided = This win no longer counts.
daily-rank = Rank by score
# $place is an ordinal, such as "4th".
daily-rank-of = { $place } of { $count }
daily-current-streak = Current streak
daily-streak = { $count }-day streak
daily-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
daily-result = Result
daily-result-copied = Result copied.
# A link follows it.
daily-share-text = 🦂 { $site }, daily deal of { $day }
    { $result }
    Beat my time:

## The chart of winning times

daily-spread = Winning times. { $bars }
daily-bar-times = { $from } to { $to }
daily-bar-slowest = { $from } or more
# $times is one of the two ranges above.
daily-bar = { $count ->
    [one] { $times }: { $count } win
   *[other] { $times }: { $count } wins
}
daily-bar-own = { $count ->
    [one] { $times }: { $count } win, with yours
   *[other] { $times }: { $count } wins, with yours
}
daily-turnout = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
} from { $players ->
    [one] { $players } player
   *[other] { $players } players
}

## The calendar

daily-calendar = Calendar
daily-month-before = The month before
daily-month-after = The month after
daily-day = { $day }: { $outcome }
daily-not-played = Not played
daily-won-on-its-day = Won on its day
daily-streaks = { $count ->
    [one] Streak: { $count } day · Best: { $best }
   *[other] Streak: { $count } days · Best: { $best }
}
