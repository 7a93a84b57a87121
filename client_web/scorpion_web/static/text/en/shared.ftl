## Shared controls

ui-close = Close
ui-cancel = Cancel
ui-copy = Copy
ui-not-copied = This browser would not copy it. Here it is:
ui-more-choices = More choices
ui-more-below = More below ↓
ui-loading = Loading…
ui-try-again = Try again
ui-go-to-lobby = Go to the lobby
ui-sign-in = Sign in
# A ghost is the recording of somebody's win, which a player races against.
ui-ghost = Ghost
ui-bot = Bot

## Figures

# Days and hours, as short as possible.
format-days = { $days }d { $hours }h
# $form is the plural category of the place as an ordinal.
format-ordinal = { $form ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
}

## Kinds of game

# Three rule sets, shown side by side on a phone. Wasp is a known variant of Scorpion. In Clearing, finished suits leave the table.
rules-classic = Classic
rules-clearing = Clearing
rules-wasp = Wasp
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
mode-solo = Solo game
mode-daily = Daily deal
mode-friend = Friend race
mode-quick = Quick match
mode-bot = Bot race
mode-ghost = Ghost race
mode-party = Party round
mode-contest = Play later
# A rated race changes the players' ratings. A ranked game counts for a leaderboard.
game-rated = Rated race
game-open = Open challenge
game-blind = Blind
game-best-of = Best of { $count }
game-party-of = { $name }’s party
game-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
game-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
game-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
party-format-knockout = Knockout
party-format-wins = { $count ->
    [one] First to { $count } win
   *[other] First to { $count } wins
}
party-format-points = { $count ->
    [one] { $count } round for points
   *[other] { $count } rounds for points
}

## Around every page

shell-site = Site
shell-leaderboards = Leaderboards
shell-how-to-play = How to play
shell-reminders = Reminders
shell-later = Later
shell-announcements = Announcements
shell-reconnecting = Connection lost. Reconnecting…
shell-server-busy = The server is busy. Retrying…
shell-ban-lifted = Your ban is lifted.
shell-signed-in-as = You are now signed in as { $name }.
shell-signed-out = You have been signed out.
shell-not-found-title = Page not found
shell-not-found = Nothing under this rock
shell-not-found-text = There is no page at this address.
shell-failed = This page did not load
shell-page-needs-connection = This page needs a connection. Try again in a moment.

## The language

# This language's own name, as the list of languages shows it.
language-name = English
language-title = Language
# On a button. $language is language-name.
language-current = Language: { $language }
language-automatic = Use my browser’s language
language-note = The translations were made by an AI model, and no native speaker has read them. To correct one, edit { $fileName } in the source code of Scorpion Race, or tell whoever runs this site.

## Names that the server gives: its own bots from the slowest to the fastest, all named after scorpions, and others

given-name-Hatchling = Hatchling
given-name-Scuttler = Scuttler
given-name-Pincer = Pincer
given-name-Stinger = Stinger
given-name-Deathstalker = Deathstalker
given-name-Sparring-Partner = Sparring Partner
given-name-Deleted-player = Deleted player

## Settings

settings-title = Settings
settings-theme = Theme
settings-theme-system = Automatic
settings-theme-light = Light
settings-theme-dark = Dark
settings-sound = Sound
settings-sound-off = Off
settings-sound-alerts = Race alerts
settings-sound-all = Everything
settings-switch-oneTap = One-tap moves
settings-help-oneTap = A tap sends a card straight to its place.
settings-switch-highlights = Highlight neighbours
settings-help-highlights = Show what a card goes on, and what goes on it.
settings-switch-fourColours = Four-colour suits
settings-help-fourColours = Blue diamonds and green clubs.
settings-switch-reducedMotion = Reduce motion
settings-help-reducedMotion = Cards jump instead of gliding.
settings-switch-reactions = Reactions
settings-help-reactions = Show other players’ reactions in races and parties.
settings-switch-letterKeys = Letter shortcuts
settings-help-letterKeys = Press ? at the table for the list.
