"""What a widget says when a request from its page meets an error that nobody foresaw."""

import logging


def unforeseen(error: Exception, asker: str) -> str:
    """Words for the page. The error is logged too, as Jupyter shows nothing of a handler's."""
    logging.getLogger(__name__).error("A request from %s failed", asker, exc_info=error)
    return f"Something went wrong in Python: {type(error).__name__}: {error}"
