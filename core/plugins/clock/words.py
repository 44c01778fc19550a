"""Times and dates, written so that they read well and are spoken well."""

from datetime import datetime


def time_of(moment: datetime) -> str:
    return f"{moment.hour % 12 or 12}:{moment:%M} {'AM' if moment.hour < 12 else 'PM'}"


def date_of(moment: datetime) -> str:
    return f"{moment:%A, %B} {moment.day}, {moment.year}"
