# The same parts as `memhouse up`, on Redis's own image. docs/running.md has the steps.
name: memhouse

x-part: &part
  build: .
  init: true
  restart: unless-stopped
  environment:
    MEMHOUSE_REDIS_URL: redis://redis:6379/0
    MEMHOUSE_REDIS_PASSWORD: ${MEMHOUSE_REDIS_PASSWORD:?set it in .env}
    MEMHOUSE_TOKEN: ${MEMHOUSE_TOKEN:?set it in .env}
    MEMHOUSE_API_URL: http://api:8000
    # The link that the owner's page shows, so it is the host's address.
    MEMHOUSE_FLOWER_URL: http://memhouse:${MEMHOUSE_TOKEN}@127.0.0.1:${MEMHOUSE_FLOWER_PORT:-5555}
    MEMHOUSE_ALLOWED_HOSTS: ${MEMHOUSE_ALLOWED_HOSTS:-localhost},127.0.0.1,api
    MEMHOUSE_MODEL: ${MEMHOUSE_MODEL:-}
    MEMHOUSE_DECAY_INTERVAL: ${MEMHOUSE_DECAY_INTERVAL:-}
    MEMHOUSE_MESSAGE_DAYS: ${MEMHOUSE_MESSAGE_DAYS:-}
    MEMHOUSE_HISTORY_DAYS: ${MEMHOUSE_HISTORY_DAYS:-}
    MEMHOUSE_DISCOVERY_PURGE_BELOW: ${MEMHOUSE_DISCOVERY_PURGE_BELOW:-}
    MEMHOUSE_KEEP_REPLIES: ${MEMHOUSE_KEEP_REPLIES:-}
    MEMHOUSE_LLM_URL: ${MEMHOUSE_LLM_URL:-}
    MEMHOUSE_LLM_MODEL: ${MEMHOUSE_LLM_MODEL:-}
    MEMHOUSE_LLM_KEY: ${MEMHOUSE_LLM_KEY:-}
    MEMHOUSE_LLM_OPTIONS: ${MEMHOUSE_LLM_OPTIONS:-}
    MEMHOUSE_LLM_SECONDS: ${MEMHOUSE_LLM_SECONDS:-}
    MEMHOUSE_UPSTREAM_URL: ${MEMHOUSE_UPSTREAM_URL:-}
    MEMHOUSE_UPSTREAM_KEY: ${MEMHOUSE_UPSTREAM_KEY:-}
    MEMHOUSE_USER_MEGABYTES: ${MEMHOUSE_USER_MEGABYTES:-}
    MEMHOUSE_COMPACT: "1"
    MEMHOUSE_REDIS_FOLDER: /data
  volumes:
    - cache:/cache
  depends_on:
    prepare:
      condition: service_completed_successfully
  logging: &logging
    driver: local

x-checked: &checked
  interval: 15s
  timeout: 10s
  start_period: 60s

services:
  redis:
    image: redis/redis-stack-server:7.4.0-v8
    restart: unless-stopped
    # A rewrite that is killed leaves a copy of the data, which Redis never deletes and no forget reaches.
    # The password is added here, since Compose would split it at its spaces in `command`.
    entrypoint: [sh, -c, 'rm -f /data/temp-*.aof; exec "$$@" --requirepass "$$REDISCLI_AUTH"', sh]
    # workers/launcher/redis_config.py gives the reason for each of these.
    command: >-
      /opt/redis-stack/bin/redis-server
      --loadmodule /opt/redis-stack/lib/redisearch.so ON_TIMEOUT FAIL TIMEOUT 3000 FORK_GC_CLEAN_THRESHOLD 1
      --loadmodule /opt/redis-stack/lib/rejson.so
      --dir /data
      --appendonly yes
      --save ""
      --appendfsync no
      --rdbcompression no
      --maxmemory-policy noeviction
      --slowlog-log-slower-than -1
      --crash-log-enabled no
    environment:
      REDISCLI_AUTH: ${MEMHOUSE_REDIS_PASSWORD:?set it in .env}
    ports:
      - 127.0.0.1:${MEMHOUSE_REDIS_PORT:-6379}:6379
    volumes:
      - data:/data
    stop_grace_period: 30s
    logging: *logging
    healthcheck:
      <<: *checked
      test: /opt/redis-stack/bin/redis-cli ping | grep -q PONG
      interval: 2s
      start_period: 10m

  # Checks the store, compiles the model into the shared cache and creates the index, then ends.
  prepare:
    <<: *part
    command: python -m workers.run prepare
    restart: "no"
    depends_on:
      redis:
        condition: service_healthy

  worker:
    <<: *part
    command: python -m workers.run worker
    deploy:
      replicas: ${MEMHOUSE_WORKERS:-2}

  worker-decay:
    <<: *part
    command: python -m workers.run worker --name worker-decay --queues decay

  worker-learning:
    <<: *part
    command: python -m workers.run worker --name worker-learning --queues learning

  beat:
    <<: *part
    command: python -m workers.run beat

  # Flushes Redis's files to disk before a caller is given an outcome.
  flusher:
    <<: *part
    command: python -m workers.run flusher
    volumes:
      - data:/data:ro

  api:
    <<: *part
    command: python -m api --host 0.0.0.0 --port 8000
    ports:
      - 127.0.0.1:${MEMHOUSE_API_PORT:-8000}:8000
    # Only whether this process answers. `memhouse status` is red for faults that no restart of it would mend.
    healthcheck:
      <<: *checked
      test:
        - CMD
        - python
        - -c
        - >-
          import sys, urllib3;
          sys.exit(urllib3.request("GET", "http://127.0.0.1:8000/alive", timeout=5).status != 200)

  flower:
    <<: *part
    command: python -m workers.run flower --host 0.0.0.0 --port 5555
    ports:
      - 127.0.0.1:${MEMHOUSE_FLOWER_PORT:-5555}:5555
    healthcheck:
      <<: *checked
      test:
        - CMD
        - python
        - -c
        - >-
          import os, sys, urllib.parse; from memhouse.local.folder import flower_answers;
          token = urllib.parse.quote(os.environ["MEMHOUSE_TOKEN"], safe="");
          sys.exit(not flower_answers(f"http://memhouse:{token}@127.0.0.1:5555"))

volumes:
  data:
  cache:
