"""How much one client may ask. `make reference` lists each figure with its `#:` comment."""

from typing import NamedTuple

from scorpion_core.wire.errors import RefusalError

#: Actions of one seat in one game.
ACTIONS_PER_SEAT = 5000
# It is stored in one transaction, for which moves wait on SQLite.
#: Actions of a game that was played offline.
ACTIONS_PER_OFFLINE_GAME = 1000
#: Bytes of such a game.
OFFLINE_GAME_BYTES = 64 * 1024
# This is more than a bot can play in a race of ten minutes.
#: Messages that wait for an outside bot's pace in one race.
HELD_MESSAGES = 1000
#: Lasting bots of a member.
BOTS_PER_MEMBER = 5
#: Players whom one player has blocked.
BLOCKS_PER_PLAYER = 500
#: Unanswered challenges to one rival, since the two last played.
UNANSWERED_CHALLENGES = 3
#: The same in one day, between two rivals who keep each other.
UNANSWERED_CHALLENGES_A_DAY = 10
#: Bytes that a socket has not read, before it is dropped.
UNSENT_BYTES = 1024 * 1024
#: Hints that wait on a node. Checks of a chosen deal or an offline game may be as many.
SOLVER_QUEUE = 64
# This is two full rounds that end together, and some to spare.
#: Analyses that wait on a node.
ANALYSIS_QUEUE = 256
#: Passwords that wait to be hashed on a node.
HASHING_QUEUE = 100
#: Games that a node is opening at once.
CREATES_UNDER_WAY = 500
#: Other writes that wait for the database on a node.
WRITE_QUEUE = 500
#: Different finished games that a node is reading at once.
ARCHIVE_QUEUE = 64
#: Readers of all those games.
ARCHIVE_READERS = 1000
#: Downloads of all public games from a node at once.
BULK_READERS = 8
#: The same from one address.
BULK_READERS_PER_ADDRESS = 2
#: Pictures for link previews that wait to be drawn on a node.
PICTURE_QUEUE = 16
#: Finished games that a node keeps in memory for those who follow them.
FINISHED_ROOMS = 20_000
#: Rounds of a party.
ROUNDS_PER_PARTY = 100
#: Changes to a party.
CHANGES_PER_PARTY = 10_000
#: Days until a party's start time.
PARTY_DAYS_AHEAD = 30
#: Reactions that a race or a party shows to everybody in a second.
REACTIONS_SHOWN_PER_SECOND = 5
#: Characters in a moderator's reason.
WHY_CHARACTERS = 500
#: Items in an inbox, which keeps the newest.
INBOX_ITEMS = 200
#: Items in an inbox from any one player.
INBOX_ITEMS_PER_SENDER = 20
#: Days for which an item is kept, unless it is an unread act of moderation.
INBOX_DAYS = 90
#: Members of a club.
CLUB_MEMBERS = 500
#: Clubs that one player is in.
CLUBS_PER_PLAYER = 20
#: Events in a club's season.
EVENTS_PER_SEASON = 500
#: Schedules of a club.
SCHEDULES_PER_CLUB = 10
#: Days until the start of a club's event.
CLUB_DAYS_AHEAD = 366
#: Browsers of one player that get notifications.
PUSH_BROWSERS_PER_PLAYER = 10
#: Posts that a node has under way to one push service.
PUSHES_AT_ONCE_PER_SERVICE = 32
#: Tries at one push.
PUSH_TRIES = 6
#: Days for which a push is tried.
PUSH_DAYS = 3

# `--no-rate-limits` lifts all that follow.
#: Messages on a socket in a second.
MESSAGES_PER_SECOND = 50
#: Messages on a socket in one burst. As many again close it.
MESSAGE_BURST = 300
#: Sockets of one player on a node.
SOCKETS_PER_PLAYER = 20
#: Sockets from one address on a node.
SOCKETS_PER_ADDRESS = 500
#: Races and parties that a socket follows. A finished one makes way for a new one.
FOLLOWED_PER_SOCKET = 50
#: Unfinished solo games of a player.
OPEN_SOLO_GAMES = 100
#: Unfinished races of a player.
OPEN_RACES = 20
#: Unfinished parties that a player hosts.
HOSTED_PARTIES = 10
#: Open contests that a player has made.
OPEN_CONTESTS = 30
#: The server's own bots in a party.
BOTS_PER_PARTY = 20
#: Hints, checks or analyses that one player has waiting, of each kind.
SOLVER_JOBS_PER_ASKER = 2


class Rate(NamedTuple):
    #: One of `RATES` in `wire/reasons.py`.
    name: str
    most: int
    seconds: int

    def check(self, count: int) -> None:
        if count > self.most:
            # A count starts again within one window, so that is the longest wait.
            raise RefusalError(
                "too_often", limit=self.name, most=self.most, window_s=self.seconds, retry_s=self.seconds
            )


REQUESTS_PER_ADDRESS = Rate("requests_per_address", 6000, 60)
GUESTS_PER_ADDRESS = Rate("guests_per_address", 200, 600)
SIGN_INS_PER_ADDRESS = Rate("sign_ins_per_address", 200, 600)
SIGN_INS_PER_NAME = Rate("sign_ins_per_name", 10, 60)
# Higher than one address may try, so that one stranger cannot lock a member out.
SIGN_INS_PER_NAME_ANYWHERE = Rate("sign_ins_per_name_anywhere", 60, 60)
GAMES_PER_PLAYER = Rate("games_per_player", 60, 60)
OFFLINE_GAMES_PER_PLAYER = Rate("offline_games_per_player", 30, 600)
GHOST_OFFERS_PER_PLAYER = Rate("ghost_offers_per_player", 20, 60)
PROGRESS_PER_PLAYER = Rate("progress_per_player", 120, 60)
EXPORTS_PER_PLAYER = Rate("exports_per_player", 5, 600)
RENAMES_PER_PLAYER = Rate("renames_per_player", 10, 60)
BOT_CHANGES_PER_PLAYER = Rate("bot_changes_per_player", 30, 600)
INBOX_CHANGES_PER_PLAYER = Rate("inbox_changes_per_player", 60, 60)
BLOCK_CHANGES_PER_PLAYER = Rate("block_changes_per_player", 30, 60)
CLUB_CHANGES_PER_PLAYER = Rate("club_changes_per_player", 60, 60)
CLUB_PAGES_PER_PLAYER = Rate("club_pages_per_player", 300, 60)
READS_PER_CALENDAR = Rate("reads_per_calendar", 20, 600)
REPORTS_PER_PLAYER = Rate("reports_per_player", 10, 600)
REPORTS_PER_ADDRESS = Rate("reports_per_address", 50, 600)
PARTY_CHANGES_PER_PLAYER = Rate("party_changes_per_player", 200, 60)
WRONG_CODES_PER_PLAYER = Rate("wrong_codes_per_player", 10, 60)
WRONG_CODES_PER_ADDRESS = Rate("wrong_codes_per_address", 200, 600)
REACTIONS_PER_PLAYER = Rate("reactions_per_player", 20, 60)
BULK_READS_PER_ADDRESS = Rate("bulk_reads_per_address", 60, 60)
TABLES_PER_ADDRESS = Rate("tables_per_address", 600, 60)
PREVIEWS_PER_ADDRESS = Rate("previews_per_address", 600, 60)
PICTURES_PER_ADDRESS = Rate("pictures_per_address", 30, 60)
QR_CODES_PER_ADDRESS = Rate("qr_codes_per_address", 300, 60)
