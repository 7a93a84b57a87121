"""How the server says no."""

from scorpion_core.wire.reasons import REASONS, ErrorCode, Param, english


class RefusalError(Exception):
    """One of `REASONS`, with the values that its sentence needs. It is fit to show to the person refused."""

    def __init__(self, reason: str, /, **params: Param) -> None:
        super().__init__(reason)
        self.reason = reason
        self.params = params

    @property
    def code(self) -> ErrorCode:
        return REASONS[self.reason][0]

    @property
    def message(self) -> str:
        return english(self.reason, self.params)

    def __str__(self) -> str:
        return self.message
