## The choices that go into a game

setup-rules = Rules
setup-rules-help-classic = Only a King fills an empty column. Finished suits stay.
setup-rules-help-clearing = Only a King fills an empty column. Finished suits leave the table.
setup-rules-help-wasp = Any card fills an empty column. Finished suits leave the table.
setup-grade = Difficulty
setup-grade-any = Any
setup-boards = Boards
# In an open race the players see each other's cards. In a blind one they do not.
setup-boards-name-open = Open
setup-boards-name-blind = Blind
setup-boards-help-open = You see each other’s cards as you play.
setup-boards-help-blind = You see only each other’s progress.
setup-time-limit = Time limit
setup-minutes = { $count } min

## Races

setup-bot-title = Race a bot
setup-bot-submit = Start the race
setup-bot-is-public = A bot race is shown in the lobby, and anyone may watch it.
setup-opponent = Opponent
# A short label for the bot whose speed follows the player's.
setup-sparring = Your speed
setup-sparring-help = It matches your speed, judging by your results.
setup-sparring-pace = It matches your speed, judging by your results. It now moves about every { $seconds } seconds.
setup-level-help = { $name } moves about every { $seconds } seconds.
setup-level-help-beaten = { $name } moves about every { $seconds } seconds. You have beaten it.
# Said of a bot that the player has beaten.
setup-beaten = beaten
setup-friend-title = Invite a friend
setup-friend-submit = Get the link
# Followed by a choice of 1, 3, 5 and so on.
setup-best-of = Best of
setup-best-of-help = { $wins ->
    [1] One race.
   *[other] The first to { $wins } wins. If the difficulty is Any, the deals are easy.
}
setup-listed = Show in the lobby
setup-listed-help = Anyone may watch.
setup-challenge-title = Open a challenge
setup-challenge-submit = Open it
setup-challenge-is-public = The lobby lists it while you are on the site. Anyone may take it, or watch.

## Solo games

setup-new-deal = New Deal
# A verb: deal the cards.
setup-deal-submit = Deal
# A noun: the kind of deal.
setup-kind = Deal
setup-kind-name-winnable = Winnable
setup-kind-name-shuffle = Any shuffle
setup-kind-name-seed = Play seed…
setup-kind-help-winnable = The solver has proved that it can be won.
setup-kind-help-shuffle = As with real cards, there may be no way to win.
setup-kind-help-seed = A seed always gives the same deal. The game is not ranked.
setup-seed = Seed
setup-seed-help = Up to 64 letters, digits and hyphens, such as 42.
setup-practice = Practice
setup-practice-help = A coach points out mistakes. Not ranked.
setup-gives-up = The game on the table will be given up.
setup-give-up-and-review = Give up and review
setup-no-coach = The coach needs a connection. To play offline, turn Practice off under New Deal.
setup-last-game-kept = There is no connection, so your last game is kept in the lobby, under Continue.
