"""Flower, with every path behind the password. On its own it leaves /metrics open and takes any Host."""

import base64
import logging
import signal
import sys
from http import HTTPStatus
from typing import Any

from flower.app import Flower
from flower.options import options
from flower.urls import settings as flower_settings
from tornado.httputil import HTTPServerRequest
from tornado.web import RequestHandler

from memhouse.local.credentials import has_credentials, is_allowed_host
from memhouse.local.settings import Settings
from memhouse.transport.redis import connect
from memory.upkeep.heartbeats import FLOWER
from workers.app import app
from workers.heartbeat import HeartbeatThread

_TASKS_KEPT = 10_000


class _Refusal(RequestHandler):
    def initialize(self, status: HTTPStatus) -> None:
        self._refusal = status

    def check_xsrf_cookie(self) -> None:
        """Nothing is served here, so there is nothing to forge."""

    def prepare(self) -> None:
        self.set_status(self._refusal)
        self.set_header("WWW-Authenticate", 'Basic realm="flower"')
        self.finish(self._refusal.phrase)


def serve(settings: Settings, host: str, port: int, credentials: str) -> None:
    encoded = base64.b64encode(credentials.encode()).decode()

    class GuardedFlower(Flower):  # type: ignore[misc]
        def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> Any:
            if not is_allowed_host(request.host, settings):
                return self.get_handler_delegate(request, _Refusal, {"status": HTTPStatus.BAD_REQUEST})
            if not has_credentials(request.headers.get("Authorization", ""), "basic", encoded):
                return self.get_handler_delegate(request, _Refusal, {"status": HTTPStatus.UNAUTHORIZED})
            return super().find_handler(request, **kwargs)

    # Set here rather than through Flower's command, which would run a flowerconfig.py in the current folder.
    options.address, options.port, options.basic_auth = host, port, [credentials]
    options.max_tasks = _TASKS_KEPT
    options.enable_events = False
    logging.getLogger("tornado.access").disabled = True
    flower = GuardedFlower(capp=app, options=options, **flower_settings)
    flower.start_http_server()
    heartbeat = HeartbeatThread(connect(settings.required_redis_url()), FLOWER, [FLOWER])

    def stop(*_: object) -> None:
        heartbeat.stop()
        sys.exit()

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, stop)
    heartbeat.start()
    flower.start()
