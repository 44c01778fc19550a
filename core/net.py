"""HTTP for plugins, as `requests` does it."""

from requests import delete, get, post, put, request

__all__ = ["delete", "get", "post", "put", "request"]
