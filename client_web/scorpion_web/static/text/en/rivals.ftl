rivals-title = Rivals
# Each score has the reader's wins first.
rivals-score = { $wins }–{ $losses }
rivals-score-ahead = You lead { $name } { $wins }–{ $losses }
rivals-score-behind = You trail { $name } { $wins }–{ $losses }
rivals-score-level = You and { $name } are level at { $wins }–{ $losses }
rivals-draws = { $count ->
    [one] { $count } draw
   *[other] { $count } draws
}
rivals-online = Online
rivals-your-turn = Your turn
rivals-their-turn = Their turn
rivals-play = Play
rivals-view = View
# A verb, on a small button.
rivals-challenge = Challenge
rivals-challenge-name = Challenge { $name }
rivals-challenges-you = { $name } challenges you to a race.
rivals-challenge-stands = The challenge is open for ten minutes. The race starts when it is accepted.
rivals-challenged = Challenged
rivals-declined = { $name } declined the challenge.
rivals-declined-by-you = You declined the challenge.

blocks-title = Blocked players
blocks-block = Block
blocks-unblock = Unblock
blocks-ask = Block { $name }?
blocks-about = A blocked player cannot challenge you, see you online or be matched with you. They are not told.
blocks-is-blocked = You have blocked this player.
