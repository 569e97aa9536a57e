"""The error that srl addresses to its users."""


class SrlError(Exception):
    """Input or set-up that srl cannot use. The message names the place and the cause."""
