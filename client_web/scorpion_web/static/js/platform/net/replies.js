/**
 * The client's names for the HTTP replies, whose types `npm run types` makes from the server's.
 *
 * @import { components } from "./generated/http.js"
 *
 * @typedef {components["schemas"]} Http
 * @typedef {Http["OpenGame"]} OpenGame
 * @typedef {Http["ListedParty"]} ListedParty
 * @typedef {Http["Me"]} Me
 * @typedef {Http["InboxPage"]["items"][number]} InboxItem
 * @typedef {Http["Rival"]} Rival
 * @typedef {Http["LastingBot"]} LastingBot
 * @typedef {Http["LiveRace"]} LiveRace
 * @typedef {Http["Challenge"]} Challenge
 * @typedef {Http["FeaturedRace"]} Featured
 * @typedef {Http["LobbyView"]} Lobby
 * @typedef {Http["OfflineDeal"]} OfflineDeal
 * @typedef {Http["RecordedAction"]} Action
 * @typedef {Http["ReviewedAction"]} Judgement
 * @typedef {Http["GameAnalysis"]} Analysis
 * @typedef {Http["Row"]} Standing
 * @typedef {Http["Leaderboard"]} Leaderboard
 * @typedef {Http["PublicStats"]} Stats
 * @typedef {Http["Profile"]} Profile
 * @typedef {Http["PastGame"]} PastGame
 * @typedef {Http["OwnDay"]} OwnDay
 * @typedef {Http["DayWithSpread"]} Day
 * @typedef {Http["Month"]} Month
 * @typedef {Http["Try"]} Try
 * @typedef {Http["TriesTable"]} Tries
 * @typedef {Http["NewContest"]} NewContest
 * @typedef {Http["Contest"]} Contest
 * @typedef {Http["ContestEntrant"]} ContestEntrant
 * @typedef {Http["EarlierGo"]} EarlierGo
 * @typedef {Http["Club"]} Club
 * @typedef {Http["ClubEvent"]} ClubEvent
 * @typedef {Http["ClubInvitation"]} ClubInvitation
 * @typedef {Http["Win"]} Win
 * @typedef {Http["Queue"]} Queue
 * @typedef {Http["QueueItem"]} QueueItem
 * @typedef {Http["LogPage"]} LogPage
 * @typedef {Http["Entry"]} Entry
 * @typedef {Http["FlaggedGame"]} FlaggedGame
 * @typedef {Http["Record"]} GameRecord
 */

export {};
