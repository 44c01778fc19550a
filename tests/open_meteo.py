"""Answers on loopback as the source of the `open-meteo` client says that Open-Meteo does."""

import json
import threading
import time
from datetime import datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit
from zoneinfo import ZoneInfo

PLACES = [
    ("Leeds", "England", "United Kingdom", 53.8, -1.55, "Europe/London"),
    ("Portland", "Oregon", "United States", 45.52, -122.68, "America/Los_Angeles"),
    ("Portland", "Maine", "United States", 43.66, -70.26, "America/New_York"),
    ("Tokyo", "Tokyo", "Japan", 35.69, 139.69, "Asia/Tokyo"),
]


def mild(day, hour):
    """From 4 °C at midnight to 10 °C at noon. It rains on the second day, from 3 to 6 PM."""
    raining = day == 1 and 15 <= hour < 18
    return {
        "temperature_2m": 10 - abs(hour - 12) / 2,
        "weather_code": 63 if raining else 2,
        "precipitation_probability": 80 if raining else 5,
    }


class OpenMeteoStandIn(ThreadingHTTPServer):
    def __init__(self, clock=time.time):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.clock, self.weather, self.fault, self.asked = clock, mild, None, []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def search(self, query):
        name, _, region = (part.strip() for part in query["name"].lower().partition(","))
        keys = ("name", "admin1", "country", "latitude", "longitude", "timezone")
        results = [
            dict(zip(keys, place, strict=True), id=number, feature_code="PPL")
            for number, place in enumerate(PLACES)
            if place[0].lower().startswith(name) and region in ("", *map(str.lower, place[1:3]))
        ]
        found = {"results": results[: int(query["count"])]} if results else {}
        return found | {"generationtime_ms": 0.5}

    def forecast(self, query):
        local = datetime.fromtimestamp(self.clock(), ZoneInfo(query["timezone"]))
        midnight = local.replace(hour=0, minute=0)

        def value(name, day, hour):
            found = self.weather(day, hour)[name]
            fahrenheit = name == "temperature_2m" and query["temperature_unit"] == "fahrenheit"
            return found * 1.8 + 32 if fahrenheit else found

        hours = [divmod(count, 24) for count in range(24 * int(query["forecast_days"]))]
        times = [f"{midnight + timedelta(days=d, hours=h):%Y-%m-%dT%H:%M}" for d, h in hours]
        hourly = {name: [value(name, *at) for at in hours] for name in query["hourly"].split(",")}
        current = {name: value(name, 0, local.hour) for name in query["current"].split(",")}
        quarter = local.replace(minute=local.minute // 15 * 15)
        return {
            "latitude": float(query["latitude"]),
            "longitude": float(query["longitude"]),
            "elevation": 50.0,
            "generationtime_ms": 0.5,
            "utc_offset_seconds": int(local.utcoffset().total_seconds()),
            "timezone": query["timezone"],
            "timezone_abbreviation": local.tzname(),
            "current_units": {"time": "iso8601", "interval": "seconds"},
            "current": {"time": f"{quarter:%Y-%m-%dT%H:%M}", "interval": 900} | current,
            "hourly_units": {"time": "iso8601"},
            "hourly": {"time": times} | hourly,
        }


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        self.server.asked.append(query)
        answer = {"/v1/search": self.server.search, "/v1/forecast": self.server.forecast}
        status, body = self.server.fault or (200, answer[address.path](query))
        content = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass
