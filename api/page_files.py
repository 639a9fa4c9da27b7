"""Serves the owner's page: static files that hold no data, and so need no token."""

from pathlib import Path

from fastapi import APIRouter, Response

from memhouse.errors import NotFound

_FOLDER = Path(__file__).with_name("page")
# Not guessed: on Windows the registry may call a script text/plain, which a browser will not run.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    # The browser itself then refuses innerHTML and its like, so no stored text can become markup.
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def page_router() -> APIRouter:
    # Listed once, so that no request's path ever reaches the file system.
    files = {
        path.relative_to(_FOLDER).as_posix(): path for path in _FOLDER.rglob("*") if path.suffix in _TYPES
    }
    router = APIRouter(include_in_schema=False)

    @router.get("/page/{name:path}")
    def file(name: str) -> Response:
        if name not in files:
            raise NotFound("The page has no such file.")
        return Response(files[name].read_bytes(), headers=_HEADERS, media_type=_TYPES[files[name].suffix])

    @router.get("/")
    def index() -> Response:
        return file("index.html")

    return router
