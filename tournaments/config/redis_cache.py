"""A cache in Redis that acts as an empty one while Redis is down. It holds only counts."""

from typing import Any

from django.core.cache.backends.redis import RedisCache
from redis import RedisError


class ForgivingRedisCache(RedisCache):
    def add(self, *args: Any, **kwargs: Any) -> bool:
        return bool(self._or_else(True, "add", *args, **kwargs))

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        return self._or_else(default, "get", key, default, version)

    def set(self, *args: Any, **kwargs: Any) -> None:
        self._or_else(None, "set", *args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> bool:
        return bool(self._or_else(False, "delete", *args, **kwargs))

    def incr(self, key: Any, delta: int = 1, version: int | None = None) -> int:
        return int(self._or_else(delta, "incr", key, delta, version))

    def _or_else(self, answer: object, method: str, *args: Any, **kwargs: Any) -> Any:
        try:
            return getattr(super(), method)(*args, **kwargs)
        except RedisError:
            return answer
