"""The tables of today's format. Every change to them needs a migration.

`events` is the truth about each game. `races`, `seats`, `stats`, `bests` and `ratings` are kept in step
with it, in the same transactions, so that lists need no replay.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)

# Alembic's batch mode on SQLite drops constraints that have no name.
metadata = MetaData(naming_convention={"pk": "pk_%(table_name)s"})


def _partial_index(name: str, *columns: str, where: str, unique: bool = False) -> Index:
    return Index(name, *columns, unique=unique, sqlite_where=text(where), postgresql_where=text(where))


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    # A digest of the name with case and Unicode form folded away; null once the player is deleted.
    Column("name_key", Text),
    # Digests of what the name looks like. Not unique: lookalikes from the first format keep their names.
    Column("skeleton", Text),
    Column("lower_skeleton", Text),
    Column("kind", Text, nullable=False),
    Column("password_hash", Text),
    Column("recovery_digest", Text),
    # For a lasting bot, the member who answers for it.
    Column("owner", Text),
    # "moderator", "house" for one of the server's own bots, or null.
    Column("role", Text),
    Column("created_at", BigInteger, nullable=False),
    # A node that may have missed news finds by this whose name changed, or whose token was revoked.
    Column("changed_at", BigInteger),
    Column("banned_at", BigInteger),
    Column("deleted_at", BigInteger),
    # When a guest who has never had a seat is forgotten.
    Column("expires_at", BigInteger),
    Index("ix_players_name_key", "name_key", unique=True),
    Index("ix_players_skeleton", "skeleton"),
    Index("ix_players_lower_skeleton", "lower_skeleton"),
    _partial_index("ix_players_owner", "owner", where="owner IS NOT NULL"),
    _partial_index("ix_players_changed", "changed_at", where="changed_at IS NOT NULL"),
    _partial_index("ix_players_banned", "banned_at", "id", where="banned_at IS NOT NULL"),
    _partial_index("ix_players_expiring", "expires_at", where="expires_at IS NOT NULL"),
)

# Rows are only appended and emptied: see `stored_names.py`.
names = Table(
    "names",
    metadata,
    Column("player", Text),
    # Empty for the name that the player goes by. For one that was reported, the kind of that flag.
    Column("purpose", Text),
    Column("name", Text),
    _partial_index("ix_names_player", "player", "purpose", where="player IS NOT NULL", unique=True),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    # On a token given at sign-up and on the guest's before it, the latter's digest. They sign out as one.
    Column("pair", Text),
    Index("ix_tokens_player", "player"),
    Index("ix_tokens_expiry", "expires_at"),
)

events = Table(
    "events",
    metadata,
    Column("race", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("body", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
    # Filled and emptied to prove that the database has room.
    Column("space_probe", LargeBinary),
)

#: The finished games that may be public, and have no `published_at` yet: see `published.py`.
TO_BE_PUBLISHED = "ended_at IS NOT NULL AND published_at IS NULL AND (listed OR ranked)"

races = Table(
    "races",
    metadata,
    Column("id", Text, primary_key=True),
    # What asked for the race, so that asking twice makes one.
    Column("origin", Text),
    Column("mode", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("boards", Text, nullable=False),
    Column("day", Text),
    Column("listed", Boolean, nullable=False),
    # Whether it is an open challenge.
    Column("open", Boolean, nullable=False, server_default=false()),
    Column("rated", Boolean, nullable=False),
    Column("ranked", Boolean, nullable=False),
    Column("status", Text, nullable=False),
    Column("seat_count", Integer, nullable=False, server_default="2"),
    Column("limit_ms", BigInteger),
    Column("created_at", BigInteger, nullable=False),
    Column("started_at", BigInteger),
    Column("wake_at", BigInteger),
    # Set while the lobby should show the race.
    Column("live_since", BigInteger),
    Column("clock_ms", BigInteger, nullable=False),
    Column("reason", Text),
    Column("score", Integer),
    # Set while a moderator holds that the game counts nowhere.
    Column("voided_at", BigInteger),
    # The same for all games on one deal: see `deal_key`.
    Column("deal", Text),
    Index("ix_races_deal", "deal"),
    # The win on whose table of first tries its player chose to be seen.
    Column("on_table_of", Text),
    # Whether a rated race was really played.
    Column("contested", Boolean),
    # Whether it establishes a rating however often its players have met, as all did before format 0005.
    Column("no_pair_limit", Boolean, nullable=False, server_default=false()),
    # Set until the game has been screened for cheating: the earliest time at which a node may take it.
    Column("screen_at", BigInteger),
    _partial_index("ix_races_unscreened", "status", "screen_at", where="screen_at IS NOT NULL"),
    # While it is an open challenge that can be taken, the node that sees its creator connected.
    Column("advertised_by", Text),
    _partial_index("ix_races_advertised", "advertised_by", where="advertised_by IS NOT NULL"),
    _partial_index("ix_races_origin", "origin", where="origin IS NOT NULL", unique=True),
    _partial_index("ix_races_wake", "wake_at", where="wake_at IS NOT NULL"),
    _partial_index("ix_races_solved", "created_at", where="reason = 'solved'"),
    _partial_index("ix_races_live", "live_since", where="live_since IS NOT NULL"),
    Column("ended_at", BigInteger),
    Column("published_at", BigInteger),
    _partial_index("ix_races_unpublished", "ended_at", where=TO_BE_PUBLISHED),
    _partial_index("ix_races_published", "published_at", where="published_at IS NOT NULL"),
)

# One row: the latest `published_at`, which must outlast its game.
last_published = Table(
    "last_published",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("race", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player", Text, nullable=False),
    Column("finished_at", BigInteger),
    Column("opponent", Text),
    Column("outcome", Text),
    Column("place", Integer),
    Column("moves", Integer),
    Column("rating", Integer),
    Column("rating_change", Integer),
    # Its best progress and, if it solved the whole deal unaided on the server's clock, how long that took.
    Column("best", Integer),
    Column("time_ms", BigInteger),
    Column("solved", Boolean),
    # In nanoseconds, when the result was counted, which gives the order. Null before format 0005.
    Column("counted_at", BigInteger),
    # The factor by which this game's guesses raise the evidence that its player knows hidden cards.
    Column("luck", Double),
    # How well a first try was played. Null until it is measured: see `performances.py`.
    Column("performance", LargeBinary),
    # For a go in a contest, when it reached its best progress, and each earlier best with its time.
    Column("best_ms", BigInteger),
    Column("gains", LargeBinary),
    Index("ix_seats_history", "player", "finished_at", "race"),
    _partial_index("ix_seats_rated", "player", "finished_at", where="rating IS NOT NULL"),
    sqlite_with_rowid=False,
)

# The score of each two people who have met one against one, from either side: see `rivals/scores.py`.
rivalries = Table(
    "rivalries",
    metadata,
    Column("player", Text, primary_key=True),
    Column("rival", Text, primary_key=True),
    Column("wins", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
    Column("draws", Integer, nullable=False),
    # Null while all their games are voided.
    Column("last_at", BigInteger),
    # Whether they have met by an invite or a challenge, and so see each other online.
    Column("is_kept", Boolean, nullable=False),
    # The player's challenges to the rival since they last met, and the time of the latest.
    Column("unanswered", Integer, nullable=False),
    Column("challenged_at", BigInteger),
    Index("ix_rivalries_latest", "player", "last_at", "rival"),
    sqlite_with_rowid=False,
)

# For a contest of two, what `seats` says of a duel. `race` and `rivals_race` are their goes.
contest_meetings = Table(
    "contest_meetings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("rival", Text, primary_key=True),
    Column("race", Text, primary_key=True),
    Column("rivals_race", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

blocks = Table(
    "blocks",
    metadata,
    Column("player", Text, primary_key=True),
    Column("blocked", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Index("ix_blocks_blocked", "blocked"),
    sqlite_with_rowid=False,
)

# A party's events are in `events` too, under its id.
parties = Table(
    "parties",
    metadata,
    Column("id", Text, primary_key=True),
    Column("origin", Text),
    # Null once the party is over, so that another may have it.
    Column("code", Text),
    Column("host", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("format", Text, nullable=False),
    Column("target", Integer, nullable=False),
    Column("rules", Text, nullable=False),
    Column("round", Integer, nullable=False),
    Column("player_count", Integer, nullable=False),
    Column("size", Integer, nullable=False),
    Column("starts_at", BigInteger),
    Column("in_lobby", Boolean, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("wake_at", BigInteger),
    _partial_index("ix_parties_origin", "origin", where="origin IS NOT NULL", unique=True),
    _partial_index("ix_parties_code", "code", where="code IS NOT NULL", unique=True),
    _partial_index("ix_parties_host", "host", where="code IS NOT NULL"),
    _partial_index("ix_parties_wake", "wake_at", where="wake_at IS NOT NULL"),
    Index("ix_parties_lobby", "in_lobby", "player_count"),
)

members = Table(
    "members",
    metadata,
    Column("party", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("has_left", Boolean, nullable=False),
    Index("ix_members_player", "player"),
    sqlite_with_rowid=False,
)

# A contest's goes are the first tries at its deal.
contests = Table(
    "contests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("origin", Text),
    Column("maker", Text),
    Column("invite", Text),
    Column("rules", Text, nullable=False),
    Column("grade", Text),
    Column("seed", Text, nullable=False),
    Column("deal", Text, nullable=False),
    # While it is open, what finds a copy of its cards: see `secret_deals.py`.
    Column("sketch", LargeBinary),
    Column("size", Integer, nullable=False),
    Column("limit_ms", BigInteger, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger, nullable=False),
    Column("finished_at", BigInteger),
    _partial_index("ix_contests_origin", "origin", where="origin IS NOT NULL", unique=True),
    _partial_index("ix_contests_open", "maker", where="finished_at IS NULL"),
    Index("ix_contests_deal", "deal"),
)

entrants = Table(
    "entrants",
    metadata,
    Column("contest", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    # The order in which they entered.
    Column("number", Integer, nullable=False),
    Column("entered_at", BigInteger, nullable=False),
    Index("ix_entrants_player", "player", "entered_at"),
    sqlite_with_rowid=False,
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("invite", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("closed_at", BigInteger),
    # The number of the present season, and how many of each player's events count in it.
    Column("season", Integer, nullable=False),
    Column("best", Integer),
)

club_members = Table(
    "club_members",
    metadata,
    Column("club", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("role", Text, nullable=False),
    Column("joined_at", BigInteger, nullable=False),
    # The secret in their calendar's address. Null once they have gone.
    Column("calendar", Text),
    Index("ix_club_members_player", "player"),
    Index("ix_club_members_calendar", "calendar", unique=True),
    sqlite_with_rowid=False,
)

club_schedules = Table(
    "club_schedules",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club", Text, nullable=False),
    # JSON: see `clubs/plans.py`.
    Column("plan", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # Why, if it has.
    Column("stopped", Text),
    Index("ix_club_schedules_club", "club"),
)

club_events = Table(
    "club_events",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("starts_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger),
    # Which occurrence of which schedule it is, if of any, and why it was skipped.
    Column("schedule", Text),
    Column("number", Integer),
    Column("why", Text),
    # Once it has opened, its party or contest, and the season for which it counts.
    Column("game", Text),
    Column("season", Integer),
    # How often its placings have been saved, and how many those are.
    Column("counts", Integer, nullable=False, server_default="0"),
    Column("players", Integer, nullable=False, server_default="0"),
    Column("placings", LargeBinary),
    Index("ix_club_events_time", "club", "starts_at"),
    Index("ix_club_events_status", "club", "status"),
    Index("ix_club_events_season", "club", "season", "counts"),
    Index("ix_club_events_schedule", "schedule", "starts_at"),
    Index("ix_club_events_game", "game", unique=True),
)

# The last table of each closed season.
club_finals = Table(
    "club_finals",
    metadata,
    Column("club", Text, primary_key=True),
    Column("season", Integer, primary_key=True, autoincrement=False),
    Column("player", Text, primary_key=True),
    # Null while all their games are voided.
    Column("rank", Integer),
    Column("points", Integer, nullable=False),
    Column("played", Integer, nullable=False),
    Column("best", Integer),
    Column("closed_at", BigInteger, nullable=False),
    Index("ix_club_finals_rank", "club", "rank"),
    sqlite_with_rowid=False,
)

# Work that falls due: see `agenda.py`.
agenda = Table(
    "agenda",
    metadata,
    Column("subject", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("due_at", BigInteger, nullable=False),
    Index("ix_agenda_due", "due_at"),
    sqlite_with_rowid=False,
)

# The races and parties in which a guest's id now stands for a member: see `handovers.py`.
handovers = Table(
    "handovers",
    metadata,
    Column("room", Text, primary_key=True),
    Column("guest", Text, primary_key=True),
    Column("member", Text, nullable=False),
    Index("ix_handovers_guest", "guest"),
    Index("ix_handovers_member", "member", "guest"),
)

# Deleted players whose solo games are still being deleted: see `erasing.py`.
erasures = Table("erasures", metadata, Column("player", Text, primary_key=True))

stats = Table(
    "stats",
    metadata,
    Column("player", Text, primary_key=True),
    Column("solo_played", Integer, nullable=False),
    Column("solo_won", Integer, nullable=False),
    Column("best_score", Integer),
    Column("fastest_ms", BigInteger),
    Column("races_played", Integer, nullable=False),
    Column("races_won", Integer, nullable=False),
    Column("races_drawn", Integer, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("best_streak", Integer, nullable=False),
    Column("daily_streak", Integer, nullable=False),
    Column("best_daily_streak", Integer, nullable=False),
    Column("last_daily", Text),
)

ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("races", Integer, nullable=False),
    Column("uncounted", Integer, nullable=False, server_default="0"),
    Column("opponents", JSON, nullable=False, server_default="[]"),
)

# A row for each player on each leaderboard. Rows rank by `standing`, lowest first, then by who came first.
bests = Table(
    "bests",
    metadata,
    Column("board", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("standing", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("value", Integer, nullable=False),
    Column("provisional", Boolean, nullable=False),
    Column("race", Text, nullable=False),
    Index("ix_bests_order", "board", "standing", "at", "player"),
    Index("ix_bests_player", "player"),
    sqlite_with_rowid=False,
)

# The games that count for the bots' board.
bot_games = Table(
    "bot_games",
    metadata,
    Column("player", Text, primary_key=True),
    Column("created_at", BigInteger, primary_key=True),
    Column("race", Text, primary_key=True),
    # As it counts. Null while it is in play.
    Column("actions", Integer),
    sqlite_with_rowid=False,
)

dailies = Table(
    "dailies",
    metadata,
    Column("day", Text, primary_key=True),
    Column("seed", Text, nullable=False),
)

# From where each daily game was opened. These rows and their day's salt are deleted after the next day.
daily_addresses = Table(
    "daily_addresses",
    metadata,
    Column("race", Text, primary_key=True),
    Column("day", Text, nullable=False),
    Column("address_hash", Text, nullable=False),
    # Null once the player is deleted.
    Column("player", Text),
    Column("opened_at", BigInteger, nullable=False),
    Index("ix_daily_addresses_hash", "day", "address_hash", "opened_at"),
    Index("ix_daily_addresses_player", "player"),
)

site_notice = Table(
    "site_notice",
    metadata,
    Column("text", Text, primary_key=True),
    Column("ends_at", BigInteger),
)

salts = Table(
    "salts",
    metadata,
    Column("day", Text, primary_key=True),
    Column("salt", Text, nullable=False),
)

analyses = Table(
    "analyses",
    metadata,
    Column("race", Text, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

# The moderators' queue: a row for each reason to look at a player, or at one of their games.
flags = Table(
    "flags",
    metadata,
    Column("player", Text, primary_key=True),
    # Empty if it concerns no one game.
    Column("race", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    # Empty for a signal.
    Column("reporter", Text, primary_key=True),
    Column("reason", Text, nullable=False),
    Column("params", JSON, nullable=False, server_default="{}"),
    Column("created_at", BigInteger, nullable=False),
    # The row outlasts a moderator's decision, so that the same reason does not come back.
    Column("closed_at", BigInteger),
    _partial_index("ix_flags_open", "created_at", where="closed_at IS NULL"),
    Index("ix_flags_reporter", "reporter"),
    sqlite_with_rowid=False,
)

# It holds names, so no row may be deleted or grow: see `stored_names.py`.
moderation_log = Table(
    "moderation_log",
    metadata,
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    # Null for the operator, at the command line.
    Column("moderator", Text),
    Column("act", Text, nullable=False),
    Column("player", Text),
    Column("race", Text),
    Column("old_name", Text),
    Column("why", Text, nullable=False),
    # Unused since format 0007. To drop it would rewrite the rows, and leave copies of names behind.
    Column("seen", Boolean),
    Column("club", Text),
    Index("ix_moderation_log_player", "player"),
)

inbox = Table(
    "inbox",
    metadata,
    Column("player", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    # What it tells of, so that telling twice stores one.
    Column("key", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    # JSON: the item's kind, and that kind's own fields.
    Column("facts", Text, nullable=False),
    Column("sender", Text),
    Column("lapses_at", BigInteger),
    Column("read", Boolean, nullable=False),
    Index("ix_inbox_key", "key", "player", unique=True),
    Index("ix_inbox_sender", "sender", "player", "id"),
    Index("ix_inbox_at", "at"),
    sqlite_with_rowid=False,
)

# The one VAPID key of all nodes.
push_key = Table(
    "push_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private_key", Text, nullable=False),
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    # The digest of the token that the browser is signed in with.
    Column("token", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("endpoint", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("subject", Text, nullable=False),
    # The kinds of item that are switched off.
    Column("muted", JSON, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # From the service's last `Retry-After`.
    Column("held_until", BigInteger, nullable=False),
    Index("ix_push_subscriptions_player", "player"),
    Index("ix_push_subscriptions_endpoint", "endpoint", unique=True),
)

# The items that have yet to be posted to each subscription.
pushes = Table(
    "pushes",
    metadata,
    Column("token", Text, primary_key=True),
    Column("item", Text, primary_key=True),
    Column("due_at", BigInteger, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Column("tries", Integer, nullable=False),
    Index("ix_pushes_due", "due_at"),
)

# Names that a moderator took away: see `retired_names.py`.
retired_names = Table("retired_names", metadata, Column("digest", Text, primary_key=True))
