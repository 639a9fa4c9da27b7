"""A real decay worker in which decaying a place raises, takes a second, or hangs."""

import sys
import time

from memory.verticals.places.service import Places
from workers import run

fault = sys.argv[1]


def decayed(self, record, now):
    if fault == "broken":
        raise ValueError(f"cannot decay {record.name}")
    time.sleep(1 if fault == "slow" else 3600)
    return record


Places.decayed = decayed
sys.argv[1:] = ["worker", "--name", "faulty", "--queues", "decay"]
run.main()
