"""The FastAPI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from importlib.metadata import version

import anyio.to_thread
from fastapi import APIRouter, FastAPI, Request, Response, Security
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.exceptions import HTTPException

from api.gate import Gate
from api.metrics import metrics_of
from api.page_files import page_router
from api.problems import problem_response
from api.routes import router_for
from memhouse.errors import InvalidInput, NotFound, SetupError
from memhouse.fields import describe_problems
from memhouse.results import Health
from memory.home import Home

# A request that waits for an outcome holds a thread, and must not leave reads without one.
_THREADS = 1000


def create_app(home: Home) -> FastAPI:
    if not home.settings.token:
        raise SetupError("MEMHOUSE_TOKEN is not set, and the API is not served without one.")
    # No /docs or /redoc: those pages load scripts from outside.
    app = FastAPI(
        title="Memhouse", version=version("memhouse"), docs_url=None, redoc_url=None, lifespan=_lifespan
    )
    app.add_middleware(Gate, settings=home.settings, token=home.settings.token)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        problems = [{**problem, "loc": problem["loc"][1:] or problem["loc"]} for problem in error.errors()]
        return problem_response(InvalidInput(describe_problems(problems)))

    @app.exception_handler(HTTPException)
    async def unroutable(_: Request, error: HTTPException) -> Response:
        kind = NotFound if error.status_code == HTTPStatus.NOT_FOUND else InvalidInput
        response = problem_response(kind(error.detail), error.status_code)
        response.headers.update(error.headers or {})
        return response

    @app.get("/alive", tags=["health"], status_code=HTTPStatus.OK)
    async def alive() -> bool:
        """Says only that the API process answers."""
        return True

    # The gate checks the token. This only declares it in the OpenAPI document.
    bearer = [Security(HTTPBearer(auto_error=False))]
    app.include_router(router_for(home), dependencies=bearer)
    app.include_router(_monitoring(home), dependencies=bearer)
    app.include_router(page_router())
    return app


def _monitoring(home: Home) -> APIRouter:
    router = APIRouter(tags=["health"])

    @router.get("/health", responses={HTTPStatus.SERVICE_UNAVAILABLE.value: {"model": Health}})
    def health(response: Response) -> Health:
        report = home.inspector.health()
        response.status_code = HTTPStatus.OK if report.ok else HTTPStatus.SERVICE_UNAVAILABLE
        return report

    @router.get("/metrics", response_class=Response)
    def metrics() -> Response:
        return Response(metrics_of(home.inspector.health()), media_type=CONTENT_TYPE_LATEST)

    return router


@asynccontextmanager
async def _lifespan(_: FastAPI) -> AsyncIterator[None]:
    anyio.to_thread.current_default_thread_limiter().total_tokens = _THREADS
    yield
