## A game in a sentence or two

coach-looking = The coach is looking at your game…
coach-unavailable = The coach cannot look at your game just now. Try the review later.
coach-clean-win = A clean win: no move was taken back.
coach-unwinnable = This deal cannot be won, whatever is played.
coach-no-move = No move was made.
coach-no-loss = No move lost this deal.
coach-unsettled = No losing move was found, but some positions were too hard to analyse.
coach-still-winnable = The deal could still be won at the end.
coach-lost-by-mistake = A mistake lost this deal, and it could be seen at the time.
coach-lost-by-risk = A risk lost this deal: another move had better odds.
coach-lost-by-luck = Bad luck lost this deal: no move was much safer.
coach-lost-by-unjudged = One move lost this deal.
# $losses is a list of the counts below, and $count is their sum.
coach-taken-back = { $count ->
    [one] { $losses } was taken back.
   *[other] { $losses } were taken back.
}
coach-taken-back-earlier = { $count ->
    [one] Earlier, { $losses } was taken back.
   *[other] Earlier, { $losses } were taken back.
}
coach-count-mistake = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
coach-count-risk = { $count ->
    [one] { $count } failed risk
   *[other] { $count } failed risks
}
coach-count-luck = { $count ->
    [one] { $count } unlucky move
   *[other] { $count } unlucky moves
}
coach-count-unjudged = { $count ->
    [one] { $count } losing move
   *[other] { $count } losing moves
}

## One losing move

coach-blame-mistake = Mistake
coach-blame-risk = Risk
coach-blame-luck = Bad luck
coach-blame-unjudged = Losing move
# These two are $odds and $best below. $move is a move, such as "9 of spades to column 3".
coach-odds-under = under { $percent }
coach-odds-about = about { $percent }
coach-odds-unsettled = The solver could not work out its odds.
coach-odds-none = It had no chance, judging by the cards already seen.
coach-odds-none-found = Judging by the cards already seen, the coach found no way to win after it.
coach-odds-risk = Its odds of keeping the win were { $odds }; the best move’s were { $best }.
coach-odds-best = Its odds of keeping the win were { $odds }, the best of any move. The hidden cards were unlucky.
coach-odds-near-best = Its odds of keeping the win were { $odds }, close to the best of any move. The hidden cards were unlucky.
coach-best-keeps = “{ $move }” had odds of { $odds }, and would have kept the deal winnable.
coach-better-keeps = With these hidden cards, “{ $move }” would have kept the deal winnable.
coach-best-odds = “{ $move }” had the best odds.
coach-best-waits = The best odds came from moving a whole column, and choosing later.
coach-no-sign = Nothing on the table showed that it was needed.
coach-warning = “{ $move }” was a mistake.

## Why a position is lost. A card is written as K♥, and $cards and $blockers are lists of $count cards.

coach-no-way = Judging by the cards you have seen, the coach finds no way to win from here.
coach-no-short-reason = Every move from here loses, but the coach found no simple reason why.
coach-too-many = This game has too many losing moves to explain them all.
coach-hindsight = The hidden cards show why.
coach-reserve-blocks = There is no safe moment left to deal the reserve: whenever the { $cards } come, they block the win.
coach-kings-need-space = { $count ->
    [1] The { $cards } needs an empty column, and no column can be emptied until it moves.
   *[other] The { $cards } need an empty column, and no column can be emptied until one of them moves.
}
coach-target-stuck = { $where ->
    [target_in_pile] The { $card } needs the { $target }, which lies on it. Nothing can free it until the { $card } moves.
   *[other] The { $card } needs the { $target }, which is face down. Nothing can free it until the { $card } moves.
}
coach-blockers-wait = { $count ->
    [1] The { $other } has to wait for the { $card }.
   *[other] Each of those has to wait for the { $card }.
}
coach-no-space-to-help = No column can be emptied to help.
coach-step-no-space = { $count ->
    [0] No column can be emptied.
   *[other] No column can be emptied until the { $blockers } moves.
}
coach-step-face-down = The { $card } is face down under the { $blockers }.
coach-step-needs-space = { $count ->
    [0] The { $card } needs an empty column.
   *[other] The { $card } needs an empty column, and its suit cannot leave until the { $blockers } moves.
}
# $by says whether the only blocker is the card itself, or its target.
coach-step-covered = { $by ->
    [card] The { $card } needs the { $target }, which it covers.
   *[other] The { $card } needs the { $target }, which the { $blockers } covers.
}
coach-step-hidden = { $by ->
    [card] The { $card } needs the { $target }, which is face down under it.
   *[other] The { $card } needs the { $target }, which is face down under the { $blockers }.
}
coach-step-unseen = The { $card } needs the { $target }, which stays face down until the { $blockers } moves.
coach-step-in-pile = { $by ->
    [target] The { $card } needs the { $target }, which lies on it.
   *[other] The { $card } needs the { $target }, which lies on it until the { $blockers } moves.
}
