"""The route for the log's latest lines."""

from starlette.routing import Route

from appliance.recent_log import RecentLog
from appliance.web.endpoints import endpoint


def log_routes(recent: RecentLog) -> list[Route]:
    return [Route("/api/logs", endpoint(lambda *_: {"lines": recent.lines()}))]
