## The choices that go into a game

setup-rules = Rules
setup-rules-help-classic = Only a King fills an empty column. Finished suits stay.
setup-rules-help-clearing = Only a King fills an empty column. Finished suits leave the table.
setup-rules-help-wasp = Any card fills an empty column. Finished suits leave the table.
setup-grade = Difficulty
setup-grade-any = Any
setup-boards = Boards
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
setup-sparring = Your size
setup-sparring-help = Your results set its pace before each race.
setup-sparring-pace = Your results set its pace before each race: now a move about every { $seconds } seconds.
setup-level-help = { $name } moves about every { $seconds } seconds.
setup-level-help-beaten = { $name } moves about every { $seconds } seconds. You have beaten it.
setup-beaten = beaten
setup-friend-title = Invite a friend
setup-friend-submit = Get the link
setup-best-of = Best of
setup-best-of-help = { $wins ->
    [1] One race.
   *[other] The first to { $wins } wins. Difficulty Any deals easy ones.
}
setup-listed = Show in the lobby
setup-listed-help = Anyone may watch.
setup-challenge-title = Open a challenge
setup-challenge-submit = Open it
setup-challenge-is-public = The lobby lists it while you are on the site. Anyone may take it, or watch.

## Solo games

setup-new-deal = New Deal
setup-deal-submit = Deal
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
setup-last-game-kept = With no connection, your last game stays under Carry on.
