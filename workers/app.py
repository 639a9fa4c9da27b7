"""The Celery app. Only a worker includes the tasks, so that beat and Flower stay small."""

from celery import Celery

import celeryconfig
from memhouse.local.settings import Settings
from memhouse.transport.redis import new_client
from workers.headroom import give_celery_headroom

give_celery_headroom()
app = Celery("memhouse")
# The module itself, not its name: Celery would look for a name in the current folder first.
app.config_from_object(celeryconfig)
if _url := Settings.from_env().with_local_house().redis_url:
    # Redbeat would make its own client, from yet another spelling of the address.
    app.redbeat_redis = new_client(_url, **celeryconfig.redbeat_redis_options)  # type: ignore[attr-defined]
