"""One JSON object a line, on standard error."""

import json
import logging
import traceback
from datetime import UTC, datetime

_logger = logging.getLogger("scorpion")
# Only a server keeps a log.
_logger.addHandler(logging.NullHandler())


def log(event: str, level: int = logging.INFO, **fields: object) -> None:
    _logger.log(level, event, extra={"fields": fields})


def log_bug(event: str, error: BaseException, **fields: object) -> None:
    _logger.error(event, exc_info=error, extra={"fields": fields})


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            # Libraries put what they were handling in the arguments, or on later lines.
            "event": str(record.msg).partition("\n")[0],
            **getattr(record, "fields", {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            # Where it happened, but not its text, which could quote a seed or a token.
            line["error"] = type(error).__name__
            line["traceback"] = [
                f"{at.filename}:{at.lineno}" for at in traceback.extract_tb(error.__traceback__)
            ]
        return json.dumps(line, default=str)


def _is_our_fault(record: logging.LogRecord) -> bool:
    # Slow to import, and the commands that share this module do not need it.
    from aiohttp.http_exceptions import HttpProcessingError
    from aiohttp.web import RequestPayloadError

    error = record.exc_info and record.exc_info[1]
    return not isinstance(error, HttpProcessingError | RequestPayloadError | ConnectionError)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    handler.addFilter(_is_our_fault)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    _logger.setLevel(logging.INFO)
    # The pool reports, with a traceback, each dead connection; the outage itself is logged once.
    logging.getLogger("sqlalchemy.pool").setLevel(logging.CRITICAL)
