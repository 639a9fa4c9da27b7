"""The Celery app. Only a worker includes the tasks, so that beat and Flower stay small."""

from celery import Celery

import celeryconfig

app = Celery("memhouse")
# The module itself, not its name: Celery would look for a name in the current folder first.
app.config_from_object(celeryconfig)
