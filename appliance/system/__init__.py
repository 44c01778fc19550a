"""Hearth as an installed service: what it tells systemd, and what it may ask of the machine."""

import os


def is_installed() -> bool:
    """True in the service that `systemd/install` set up, which its unit says."""
    return os.environ.get("HEARTH_INSTALLED") == "1"
