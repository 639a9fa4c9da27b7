"""The FastAPI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

import anyio.to_thread
from fastapi import APIRouter, FastAPI, Request, Response, Security
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.exceptions import HTTPException
from starlette.routing import Route

from api.gate import MCP_PATH, PROXY_FOLDER, Gate, grant_in
from api.mcp_route import McpRoute
from api.metrics import metrics_of
from api.page_files import page_router
from api.problems import problem_response
from api.proxy.route import ProxyRoute
from api.routes import router_for
from api.tool_route import tool_router
from memhouse.contract.admin import Health
from memhouse.contract.fields import describe_problems
from memhouse.errors import InvalidInput, NotFound, SetupError
from memhouse.version import VERSION
from memory.bootstrap import Backend

# A request that waits for an outcome holds a thread, and must not leave reads without one.
_THREADS = 1000


def create_app(backend: Backend) -> FastAPI:
    if not backend.settings.token:
        raise SetupError("MEMHOUSE_TOKEN is not set, and the API is not served without one.")
    # No /docs or /redoc: those pages load scripts from outside.
    app = FastAPI(title="Memhouse", version=VERSION, docs_url=None, redoc_url=None, lifespan=_lifespan)
    app.add_middleware(Gate, backend=backend, token=backend.settings.token)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        if isinstance(error.body, dict):
            grant_in(request.scope).check_user(error.body.get("user"))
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
    app.include_router(router_for(backend), dependencies=bearer)
    app.include_router(tool_router(backend), dependencies=bearer)
    app.include_router(_monitoring(backend), dependencies=bearer)
    app.router.routes.append(Route(MCP_PATH, McpRoute(backend)))
    app.router.routes.append(Route(PROXY_FOLDER + "{path:path}", ProxyRoute(backend)))
    app.include_router(page_router())
    return app


def _monitoring(backend: Backend) -> APIRouter:
    router = APIRouter(tags=["health"])

    @router.get("/health", responses={HTTPStatus.SERVICE_UNAVAILABLE.value: {"model": Health}})
    def health(response: Response) -> Health:
        report = backend.inspector.health()
        response.status_code = HTTPStatus.OK if report.ok else HTTPStatus.SERVICE_UNAVAILABLE
        return report

    @router.get("/metrics", response_class=Response)
    def metrics() -> Response:
        return Response(metrics_of(backend.inspector.health()), media_type=CONTENT_TYPE_LATEST)

    return router


@asynccontextmanager
async def _lifespan(_: FastAPI) -> AsyncIterator[None]:
    anyio.to_thread.current_default_thread_limiter().total_tokens = _THREADS
    yield
