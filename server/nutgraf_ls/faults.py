"""Report a bug without its exception's message, which may quote the draft."""

import logging
import traceback

from nutgraf.errors import NutgrafError

_log = logging.getLogger(__name__)


def log_fault(error: BaseException) -> None:
    frames = "".join(traceback.format_tb(error.__traceback__))
    _log.error("internal error: %s\n%s", type(error).__name__, frames)


def presentable(error: Exception) -> NutgrafError:
    """An error that is safe to show: this one, or a stand-in for a bug, which is logged."""
    if isinstance(error, NutgrafError):
        return error
    log_fault(error)
    return NutgrafError(f"an internal error ({type(error).__name__}); the server's log has more")
