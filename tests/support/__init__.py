from tests.support.local_house import LocalHouse
from tests.support.redis_server import RedisServer
from tests.support.waiting import eventually

__all__ = ["LocalHouse", "RedisServer", "eventually"]
