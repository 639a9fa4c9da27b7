"""A real worker is killed in the middle of a run of writes."""

import os
import signal

from memhouse import writes


def test_each_write_of_a_run_lands_once_though_its_worker_is_killed(group, sender, user, marker):
    texts = [f"Entry {number} of the log" for number in range(60)]
    texts[6] = marker
    with group.trap("stall", marker):
        receipts = sender.submit_many([writes.NoteDiscovery(user=user, text=text) for text in texts])
        os.kill(group.stalled(), signal.SIGKILL)
    assert {receipt.wait(120).status for receipt in receipts} == {"created"}
    assert [(note.text, note.times_confirmed) for note in sender.discoveries.list()] == [
        (t, 1) for t in texts
    ]
