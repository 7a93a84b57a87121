review-title = Review
review-not-yet = No review yet
review-view = View
review-view-game = The game
review-view-solver = The solver’s line
review-whose-game = Whose game
review-placed = { $place }: { $racer }
review-played-on = Played on from move { $move }
review-link = Review link
review-link-copied = Review link copied.
review-solver = The solver
review-unwinnable = This deal cannot be won.
review-unsettled = The solver could not tell whether this deal can be won.

## The replay

review-replay = Replay
review-play-on = Play on from here
review-opening = The opening position
# $text is a move, or what the coach says of a game.
review-of-racer = { $racer }: { $text }
review-graph = Progress through the game
review-timeline = Timeline
review-to-start = To the start
review-step-back = Step back
# Starts the replay.
review-play = Play
review-pause = Pause
review-step-forward = Step forward
review-to-end = To the end
review-speed = Speed
# The replay's speed, such as "2×".
review-times = { $speed }×

## Losing moves

review-looking = The coach is looking at every move…
review-turning-points = Turning points
review-show-me = Show me
review-odds-method = The coach tries the ways that the unseen cards could lie, and keeps those that can be won. A move’s odds are the share of them that can still be won after it, with perfect play.
review-instead-of = Instead of { $move }
review-instead-of-dealing = Instead of dealing the reserve
review-try-from-here = Try again from here
review-why-it-lost = Why it lost
review-better-move = Better move
review-proof = Proof
review-proof-title = Why it is lost
review-proof-text = Each of these cards waits for another, so none can move first.

## Times. $from and $to are percentages of progress.

review-time = Where the time went
review-time-progress = Progress
review-time-stage = { $from } to { $to }
review-time-lost = In lost positions
review-time-pause = Longest pause
review-time-wasted = { $racer } spent { $time } in positions that could not be won.
review-time-gained = { $racer } was { $time } quicker from { $from } to { $to }.

## The deal

review-deal = The deal
review-download = Download the record
review-no-seed = These cards were chosen one by one, so there is no seed.
# The text from which a deal is shuffled.
review-seed = Seed
review-seed-none = None
review-seed-wrong = The seed does not match this deal and its commitment.
review-seed-not-kept = The seed gives this deal. This browser kept no commitment from before the end, so it cannot confirm that the deal was fixed in advance.
review-seed-kept-before = The seed gives this deal, and matches the commitment that this browser kept before the first move.
review-seed-kept-during = The seed gives this deal, and matches the commitment that this browser kept during the game.
review-commitment-kept = Commitment (SHA-256 of the seed), as kept in this browser
review-commitment-given = Commitment (SHA-256 of the seed), as given now
