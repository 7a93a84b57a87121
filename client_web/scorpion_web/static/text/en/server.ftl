### What the server words itself. Only ids that start with "server-" reach it, and no browser fetches them.

## The page and the installed app. $site is the site's name.

server-description = Race a friend or a bot on the same deal of Scorpion solitaire.
server-no-script = { $site } needs JavaScript.

## The preview of a link in a chat: a title and a text. $name, $first and $second are players, and $time is such as 3:12.

server-bot = { $name } (bot)
server-ghost = { $name }’s ghost
server-versus = { $first } vs { $second }
server-racers = { $count ->
    [one] { $count } racer
   *[other] { $count } racers
}
server-invite-title = { $name } invites you to a race
server-invite-text = You both get the same deal of Scorpion solitaire, and the first to solve it wins.
server-solo-title = { $name } plays Scorpion solitaire
server-solo-text = Watch the game.
server-race-text = Watch a race on one deal of Scorpion solitaire.
# $day is the date of a daily deal, or "none". $time may be "none" too.
server-beat-title = { $day ->
    [none] { $time ->
        [none] { $name } solved this deal. Can you?
       *[other] { $name } solved this deal in { $time }. Can you beat that?
    }
   *[other] { $time ->
        [none] { $name } solved the daily deal of { $day }. Can you?
       *[other] { $name } solved the daily deal of { $day } in { $time }. Can you beat that?
    }
}
server-beat-text = Play the same cards of Scorpion solitaire. Your first try counts.
server-party-title = { $name }’s party
server-party-no-host = A party
server-party-invite = { $kind ->
    [series] { $name } invites you to a series of races
   *[party] { $name } invites you to a party
}
server-party-invite-no-host = { $kind ->
    [series] You are invited to a series of races
   *[party] You are invited to a party
}
server-party-terms = { $format ->
    [knockout] A knockout of Scorpion solitaire.
    [wins] { $count ->
        [one] First to { $count } win at Scorpion solitaire.
       *[other] First to { $count } wins at Scorpion solitaire.
    }
   *[points] { $count ->
        [one] { $count } round of Scorpion solitaire.
       *[other] { $count } rounds of Scorpion solitaire.
    }
}
server-party-same-deals = Everybody races the same deals.
server-party-on = { $count ->
    [one] Watch { $count } racer.
   *[other] Watch { $count } racers.
}
server-party-over = { $count ->
    [one] See the results of { $count } racer.
   *[other] See the results of { $count } racers.
}
server-contest-invite = { $name } invites you to play the same deal
server-contest-invite-no-maker = You are invited to play the same deal
server-contest-invite-text = Everybody has one try at one deal of Scorpion solitaire, whenever it suits them. The fastest wins.
server-contest-title = A contest at Scorpion solitaire
server-contest-text = One deal, and one try each. See how everybody did.
server-club-title = You are invited to the club { $club }
server-club-text = Its members race the same deals of Scorpion solitaire.
server-player-title = { $name } on { $site }
server-player-wins = Games of Scorpion solitaire won: { $wins } of { $games }.
server-player-rating = Rating: { $rating }.
server-player-provisional = Provisional rating: { $rating }.
server-player-fastest = Fastest win: { $time }.
server-daily-title = The daily deal of { $day }
server-daily-text = One deal of Scorpion solitaire, the same for everybody. How fast can you solve it?
server-review-text = Replay this game of Scorpion solitaire move by move, with the coach’s comments.
server-review-daily-text = The daily deal of { $day }. Its games can be replayed once that day is over.
# $racers is a name, server-versus or server-racers.
server-review-title = Review: { $racers }
server-review-solved = { $time ->
    [none] { $name } solved a deal
   *[other] { $name } solved a deal in { $time }
}
server-review-beat = { $time ->
    [none] { $first } beat { $second }
   *[other] { $first } beat { $second } in { $time }
}
server-review-first = { $time ->
    [none] { $name } came first of { $count }
   *[other] { $name } came first of { $count } in { $time }
}

## The title of a club's event in a member's calendar

server-calendar-event = { $kind ->
    [contest] { $club }: contest
   *[party] { $club }: party
}
