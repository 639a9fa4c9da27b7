"""Serves the API: `python -m api --host H --port P`."""

import argparse
import gc
import sys

import uvicorn

from api.app import create_app
from memhouse.errors import MemhouseError
from memhouse.local.settings import Settings
from memory.bootstrap import Backend

_MODEL_THREADS = 2


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m api", description="Serve the HTTP API.")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8765)
    options = parser.parse_args()
    try:
        settings = Settings.from_env().with_local_house()
        backend = Backend.open(
            settings.model_copy(update={"model_threads": settings.model_threads or _MODEL_THREADS})
        )
        app = create_app(backend)
        backend.warm()
    except MemhouseError as error:
        sys.exit(str(error))
    # The models' and tables' objects last for ever. No request should wait while they are looked over again.
    gc.freeze()
    # Connections are kept across the pauses of a conversation.
    uvicorn.run(
        app,
        host=options.host,
        port=options.port,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="none",
        timeout_keep_alive=600,
        timeout_graceful_shutdown=2,
    )


if __name__ == "__main__":
    main()
