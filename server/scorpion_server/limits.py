"""How much one client may ask. docs/hosting.md states each figure."""

from typing import NamedTuple

from scorpion_core.wire.errors import RefusalError

ACTIONS_PER_SEAT = 5000
#: It is stored in one transaction, for which moves wait on SQLite.
ACTIONS_PER_OFFLINE_GAME = 1000
OFFLINE_GAME_BYTES = 64 * 1024
#: Of a bot that is held to a pace: more than it can play in a race of ten minutes.
HELD_MESSAGES = 1000
BOTS_PER_MEMBER = 5
BLOCKS_PER_PLAYER = 500
#: To one rival, since the two last played. Those who keep each other have the second figure anew each day.
UNANSWERED_CHALLENGES = 3
UNANSWERED_CHALLENGES_A_DAY = 10
UNSENT_BYTES = 1024 * 1024
SOLVER_QUEUE = 64
#: Two full rounds that end together, and some to spare.
ANALYSIS_QUEUE = 256
HASHING_QUEUE = 100
CREATES_UNDER_WAY = 500
WRITE_QUEUE = 500
#: Different games that are being read, and the readers of them all.
ARCHIVE_QUEUE = 64
ARCHIVE_READERS = 1000
#: Of all public games.
BULK_READERS = 8
BULK_READERS_PER_ADDRESS = 2
PICTURE_QUEUE = 16
FINISHED_ROOMS = 20_000
ROUNDS_PER_PARTY = 100
CHANGES_PER_PARTY = 10_000
PARTY_DAYS_AHEAD = 30
REACTIONS_SHOWN_PER_SECOND = 5
WHY_CHARACTERS = 500
#: An inbox keeps its newest items, and so many of them from any one player.
INBOX_ITEMS = 200
INBOX_ITEMS_PER_SENDER = 20
INBOX_DAYS = 90
CLUB_MEMBERS = 500
CLUBS_PER_PLAYER = 20
EVENTS_PER_SEASON = 500
SCHEDULES_PER_CLUB = 10
CLUB_DAYS_AHEAD = 366
PUSH_BROWSERS_PER_PLAYER = 10
PUSHES_AT_ONCE_PER_SERVICE = 32
PUSH_TRIES = 6
PUSH_DAYS = 3

# `--no-rate-limits` lifts all that follow.
MESSAGES_PER_SECOND = 50
MESSAGE_BURST = 300
SOCKETS_PER_PLAYER = 20
SOCKETS_PER_ADDRESS = 500
FOLLOWED_PER_SOCKET = 50
OPEN_SOLO_GAMES = 100
OPEN_RACES = 20
HOSTED_PARTIES = 10
OPEN_CONTESTS = 30
BOTS_PER_PARTY = 20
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
