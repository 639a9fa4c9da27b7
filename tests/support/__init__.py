from tests.support.redis_server import RedisServer
from tests.support.waiting import eventually

__all__ = ["RedisServer", "eventually"]
