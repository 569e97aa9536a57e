"""The error and the warning that srl addresses to its users."""


class SrlError(Exception):
    """Input or set-up that srl cannot use. The message names the place and the cause."""


class SrlWarning(UserWarning):
    """Input that srl can use, but that probably does not say what its author meant."""
