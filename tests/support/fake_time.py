"""Moves the clock of a process, through a small library that is loaded first. Needs Linux and cc."""

import subprocess

import redis

from tests.support.redis_server import RedisServer

_SOURCE = """
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static long offset(void) {
    char seconds[32] = {0};
    int file = open(getenv("CLOCK_OFFSET_FILE"), O_RDONLY);
    if (read(file, seconds, sizeof seconds - 1) < 0) abort();
    close(file);
    return atol(seconds);
}

int gettimeofday(struct timeval *result, void *zone) {
    int status = syscall(SYS_gettimeofday, result, zone);
    result->tv_sec += offset();
    return status;
}

/* Python reads this one. Redis keeps the true one, since its threads set the kernel's timers by it. */
int clock_gettime(clockid_t clock, struct timespec *result) {
    int status = syscall(SYS_clock_gettime, clock, result);
    if (clock == CLOCK_REALTIME && getenv("CLOCK_OF_PYTHON")) result->tv_sec += offset();
    return status;
}
"""


class FakeTime:
    def __init__(self, folder):
        self._file, library = folder / "offset", folder / "fake_time.so"
        self._server = None
        self.move_to(0)
        command = ["cc", "-shared", "-fPIC", "-x", "c", "-o", library, "-"]
        subprocess.run(command, input=_SOURCE, text=True, check=True)
        self.environment = {"LD_PRELOAD": str(library), "CLOCK_OFFSET_FILE": str(self._file)}
        self.python_environment = self.environment | {"CLOCK_OF_PYTHON": "1"}

    def redis_server(self):
        self._server = RedisServer(environment=self.environment)
        return self._server

    def move_to(self, seconds_ahead):
        self.offset = seconds_ahead
        partial = self._file.with_suffix(".new")
        partial.write_text(str(seconds_ahead))
        partial.replace(self._file)
        if self._server:
            # Redis 8.8 walks its statistics over the whole jump, which takes seconds for a decade.
            with redis.Redis.from_url(self._server.url, protocol=2, socket_timeout=120) as patient:
                patient.ping()
