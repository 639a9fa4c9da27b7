-- Decides when a write's task goes on Celery's queue, so that users take turns.
--
-- A write is held until it is near the front of its lane. It is then ready, and is sent once fewer than
-- WINDOW of its user's messages wait on that queue. A worker that takes one of them sends the next, to the
-- back of the queue. So a flood keeps every worker busy, and yet is only WINDOW messages ahead of anyone.
local WINDOW = 2
-- More than one, so that other workers can embed the next writes of a lane while the first is applied.
local LOOKAHEAD = 3

-- A Celery task message (protocol 2, in the envelope of Celery's Redis transport), behind a stamp that tells
-- the sweeper when it was sent. It is built here so that one atomic step stores a write and queues its task.
local function message(task, queue, owner, receipt, now)
  local reference = REFERENCE:format(owner, receipt)
  return '{"sent": ' .. digits(now) .. ', ' .. cjson.encode({
    body = cjson.encode({{reference}, {}, {}}),
    ['content-encoding'] = 'utf-8',
    ['content-type'] = 'application/json',
    headers = {lang = 'py', task = task, id = receipt, retries = 0, ignore_result = true},
    properties = {
      correlation_id = receipt,
      delivery_info = {exchange = '', routing_key = queue},
      delivery_mode = 2,
      delivery_tag = reference .. ':' .. digits(now),
      priority = 0,
    },
  }):sub(2)
end

local function send_ready(owner, queue, now)
  local ready, on_queue = READY:format(owner, queue), ON_QUEUE:format(owner, queue)
  if redis.call('EXISTS', ready) == 0 then return end
  -- Messages that were lost must not keep their places.
  if redis.call('LLEN', queue) == 0 then redis.call('DEL', on_queue) end
  while redis.call('SCARD', on_queue) < WINDOW do
    local receipt = redis.call('ZPOPMIN', ready)[1]
    if not receipt then return end
    local task = redis.call('HGET', ENTRY:format(owner, receipt), 'task')
    if task then
      redis.call('SADD', on_queue, receipt)
      redis.call('ZADD', SENT:format(queue), digits(now), REFERENCE:format(owner, receipt))
      redis.call('LPUSH', queue, message(task, queue, owner, receipt, now))
    end
  end
end

-- A queued write's queue, and its place in line.
local function queue_of(owner, receipt)
  for _, queue in ipairs(QUEUES) do
    local order = redis.call('ZSCORE', WAITING:format(queue), REFERENCE:format(owner, receipt))
    if order then return queue, order end
  end
end

-- Makes a queued write ready, unless its message is out already.
local function make_ready(owner, receipt)
  local queue, order = queue_of(owner, receipt)
  if queue and not redis.call('ZSCORE', SENT:format(queue), REFERENCE:format(owner, receipt)) then
    redis.call('ZADD', READY:format(owner, queue), 'NX', order, receipt)
  end
end

local function ready_front(owner, lane)
  for _, receipt in ipairs(redis.call('ZRANGE', LANE:format(owner, lane), 0, LOOKAHEAD - 1)) do
    make_ready(owner, receipt)
  end
end

-- Takes a write out of its lanes and off its queue. Gives those lanes, or false for each that it lacks.
local function withdraw(owner, receipt)
  local lane, once = unpack(redis.call('HMGET', ENTRY:format(owner, receipt), 'lane', 'once'))
  local queue, reference = queue_of(owner, receipt), REFERENCE:format(owner, receipt)
  if lane then redis.call('ZREM', LANE:format(owner, lane), receipt) end
  if once then redis.call('ZREM', LANE:format(owner, once), receipt) end
  if queue then
    redis.call('ZREM', WAITING:format(queue), reference)
    redis.call('ZREM', SENT:format(queue), reference)
    redis.call('ZREM', READY:format(owner, queue), receipt)
    redis.call('SREM', ON_QUEUE:format(owner, queue), receipt)
  end
  redis.call('DEL', TRIES:format(owner, receipt))
  return lane, once
end

-- For a write whose message is gone, or has been used up.
local function send_again(owner, receipt, queue, order, now)
  redis.call('ZREM', SENT:format(queue), REFERENCE:format(owner, receipt))
  redis.call('SREM', ON_QUEUE:format(owner, queue), receipt)
  redis.call('ZADD', READY:format(owner, queue), order, receipt)
  send_ready(owner, queue, now)
end
