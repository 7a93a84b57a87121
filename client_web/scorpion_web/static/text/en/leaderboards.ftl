leaders-one = Leaderboard
leaders-board-score = Scores
leaders-board-daily = Daily
leaders-board-rating = Ratings
leaders-board-bots = Bots
leaders-rules = Rules
leaders-period = Period
leaders-period-day = Today
leaders-period-week = This week
leaders-period-all = All time
leaders-day-back = The day before
leaders-day-forward = The day after
leaders-help-rating = A question mark means provisional, until ten races are really played against at least four opponents. Those ratings rank below the rest.
leaders-help-bots = Members’ bots, by mean actions over their last 100 solo Classic games. A game given up or left counts as 500.
leaders-standings = Standings
leaders-value = { $board ->
    [rating] Rating
    [bots] Actions
   *[other] Score
}
leaders-previous = Previous page
leaders-next = Next page
leaders-levels = The site’s own bots
leaders-levels-help = For reference: each level’s mean actions, measured on winnable deals.
leaders-level = { $level } { $name }

## An empty board

leaders-too-far = The list is not this long.
leaders-to-top = Go to the top
leaders-no-rating = Nobody has a rating yet.
leaders-play-rated = { $kind ->
    [member] Play a rated race
   *[other] Sign up to play rated races
}
leaders-no-bot = No bot has played the 20 games that it takes.
leaders-make-bot = { $kind ->
    [member] Make a bot
   *[other] Sign up to make a bot
}
leaders-no-score = No score yet. Daily deals have a board of their own.
leaders-play-solo = Play solo
leaders-no-win = Nobody won that day’s deal.
leaders-no-win-yet = Nobody has won today’s deal yet.
leaders-play-daily = Play the daily deal

## Any table of players

ranking-rank = Rank
ranking-player = Player
ranking-you = You
ranking-review-of = Review the game of { $name }
