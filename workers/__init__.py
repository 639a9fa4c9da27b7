"""The Celery app, its tasks, and the launcher behind `memhouse up`."""
