## Cards. $rank is A, J, Q, K or a number, and $suit is S, H, D or C.
## CARD($card) gives one of these names. A language that declines them writes, say, CARD($card, case: "dative"),
## and selects on $case here. The default variant is the name as it stands alone.

card-name-S = { $rank ->
    [A] Ace of spades
    [J] Jack of spades
    [Q] Queen of spades
    [K] King of spades
   *[other] { $rank } of spades
}
card-name-H = { $rank ->
    [A] Ace of hearts
    [J] Jack of hearts
    [Q] Queen of hearts
    [K] King of hearts
   *[other] { $rank } of hearts
}
card-name-D = { $rank ->
    [A] Ace of diamonds
    [J] Jack of diamonds
    [Q] Queen of diamonds
    [K] King of diamonds
   *[other] { $rank } of diamonds
}
card-name-C = { $rank ->
    [A] Ace of clubs
    [J] Jack of clubs
    [Q] Queen of clubs
    [K] King of clubs
   *[other] { $rank } of clubs
}
card-suit = { $suit ->
   *[S] spades
    [H] hearts
    [D] diamonds
    [C] clubs
}

## Actions

action-move = { CARD($card) } to column { $column }
# The reserve is the three spare cards, which are dealt once in a game.
action-reserve = Deal the reserve
# Also in the toolbar, which has room for about 8 letters.
action-undo = Undo
# Also in the toolbar, which has room for about 8 letters.
action-restart = Restart
# $action is one of the actions above, said as a sentence.
action-made = { $action }.

## The board, as a screen reader says it

board-yours = Your board
board-of = Board of { $name }
board-veiled = This board is hidden until the race ends.
board-turned-up = { CARD($card) } turned up in column { $column }.
board-suit-finished = { $suit ->
   *[S] The spades are finished.
    [H] The hearts are finished.
    [D] The diamonds are finished.
    [C] The clubs are finished.
}
# $down is the number of face-down cards.
board-column = { $down ->
    [0] Column { $column }
   *[other] Column { $column }, { $down } face down
}
# Said of a column.
board-empty = empty
board-space = Empty column { $column }
# $load is the number of cards on top of it. "Free" means that there are none.
board-card = { $load ->
    [0] { CARD($card) }, free
    [one] { CARD($card) }, under { $load } card
   *[other] { CARD($card) }, under { $load } cards
}
board-reserve = Reserve, 3 cards
board-reserve-dealt = Reserve, dealt
board-suits = Finished suits: { $suits }
board-no-suits = Finished suits: none

## Why a card cannot go there

board-card-absent = The { CARD($card) } is not on the table.
board-own-column = A card cannot move within its own column.
board-only-a-king = Only a King may fill an empty column.
board-king-needs-space = A King goes only into an empty column.
board-goes-on = The { CARD($card) } goes on the { CARD($higher) }.
board-goes-on-hidden = The { CARD($card) } goes on the { CARD($higher) }, which is not face up.
board-goes-on-same-column = The { CARD($card) } goes on the { CARD($higher) }, which is in the same column.
board-goes-on-covered = The { CARD($card) } goes on the { CARD($higher) }, which is covered.
