"""The parts of the server that routes use, each under a key of the application."""

from aiohttp.web import AppKey

from scorpion_server.accounts.accounts import Accounts
from scorpion_server.cluster.rate_limiter import RateLimiter
from scorpion_server.creation.contest_creator import ContestCreator
from scorpion_server.languages import Languages
from scorpion_server.lobby.cache import LobbyCache
from scorpion_server.metrics import Metrics
from scorpion_server.node.node import Node
from scorpion_server.offline.deals import OfflineDeals
from scorpion_server.offline.games import OfflineGames
from scorpion_server.previews.pictures import Pictures
from scorpion_server.push.pusher import Pusher
from scorpion_server.settings import Settings
from scorpion_server.solving.analyses import Analyses
from scorpion_server.solving.progress import ProgressTracker
from scorpion_server.store.clubs.totals import SeasonTotals
from scorpion_server.store.database import Database
from scorpion_server.store.games.archive import Archive
from scorpion_server.store.games.published import PublishedGames
from scorpion_server.store.standings.deal_tables import DealTables
from scorpion_server.web.club_gate import ClubGate
from scorpion_server.web.online import OnlineCounter
from scorpion_server.web.sockets.attendance import Attendance
from scorpion_server.web.sockets.notice_board import NoticeBoard

ACCOUNTS = AppKey("accounts", Accounts)
ANALYSES = AppKey("analyses", Analyses)
ARCHIVE = AppKey("archive", Archive)
CONTESTS = AppKey("contests", ContestCreator)
ATTENDANCE = AppKey("attendance", Attendance)
CLUB_GATE = AppKey("club_gate", ClubGate)
DATABASE = AppKey("database", Database)
DEAL_TABLES = AppKey("deal_tables", DealTables)
LANGUAGES = AppKey("languages", Languages)
LIMITER = AppKey("limiter", RateLimiter)
LOBBY = AppKey("lobby", LobbyCache)
METRICS = AppKey("metrics", Metrics)
NODE = AppKey("node", Node)
NOTICES = AppKey("notices", NoticeBoard)
OFFLINE_DEALS = AppKey("offline_deals", OfflineDeals)
OFFLINE_GAMES = AppKey("offline_games", OfflineGames)
ONLINE = AppKey("online", OnlineCounter)
PICTURES = AppKey("pictures", Pictures)
PROGRESS = AppKey("progress", ProgressTracker)
PUBLISHED_GAMES = AppKey("published_games", PublishedGames)
PUSHER = AppKey("pusher", Pusher)
SEASONS = AppKey("seasons", SeasonTotals)
SETTINGS = AppKey("settings", Settings)
#: Proxies on this machine that have been seen to write no `X-Forwarded-For`.
SILENT_PROXIES = AppKey("silent_proxies", set[str])
WARNED_PEERS = AppKey("warned_peers", set[str])
