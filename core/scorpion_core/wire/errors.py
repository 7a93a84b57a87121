"""Every way in which the server says no."""

from typing import Literal, TypeAlias

ErrorCode: TypeAlias = Literal[
    "bad_message",
    "unauthorized",
    "account_needed",
    "no_such_race",
    "race_full",
    "no_such_party",
    "party_full",
    "not_seated",
    "not_running",
    "not_allowed",
    "illegal_move",
    "out_of_order",
    "unwinnable_deal",
    "rate_limited",
    "server_full",
    "unavailable",
    # Over HTTP only.
    "not_found",
    "not_finished",
    "name_taken",
    "too_large",
]


class RefusalError(Exception):
    """A refusal whose message is fit to show to the person refused."""

    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(code, message)
        self.code: ErrorCode = code
        self.message = message
