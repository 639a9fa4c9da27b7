-- A run is the writes that one task applies: the one that its message names, and those that it takes along.
-- The worker claims each of them. A claim only saves doing the work twice: it is the transaction that makes a
-- write apply once.
local CLAIM_MICROS = 1500000
-- Embedding takes time by the character, so this keeps a run short, and leaves a long text to itself.
local RUN_BYTES = 6000
-- How many runs of one lane may be embedded while an earlier one is applied.
local RUNS_AHEAD = 3

local function first_in(owner, lane)
  while true do
    local id = redis.call('ZRANGE', LANE:format(owner, lane), 0, 0)[1]
    if not id or redis.call('EXISTS', ENTRY:format(owner, id)) == 1 then return id end
    redis.call('ZREM', LANE:format(owner, lane), id)
  end
end

-- The write that must be applied next if this one is to be. Each step leads to an earlier one, so this ends.
local function earliest_before(owner, id)
  while true do
    local lane, once = unpack(redis.call('HMGET', ENTRY:format(owner, id), 'lane', 'once'))
    local earlier = first_in(owner, lane) or id
    if earlier == id and once then earlier = first_in(owner, once) or id end
    if earlier == id then return id end
    id = earlier
  end
end

local function claim(owner, id, worker)
  redis.call('HSET', TRIES:format(owner, id), 'started', digits(redis_time()), 'by', worker)
end

-- A live worker keeps renewing its claim. It lasts longer each time, in case the worker is too busy for that.
local function is_anothers(owner, id, worker)
  local started, starts, by = unpack(redis.call('HMGET', TRIES:format(owner, id), 'started', 'starts', 'by'))
  return started and by ~= worker and math.abs(redis_time() - started) < CLAIM_MICROS * (starts or 1)
end

local function unclaim(owner, id, worker)
  local tries = TRIES:format(owner, id)
  if redis.call('HGET', tries, 'by') == worker then redis.call('HDEL', tries, 'started', 'by') end
end

-- A write that is claimed, has failed a try, or was in the hands of a worker that died, joins no run. So one
-- that kills or hangs its worker is soon alone, and no other is blamed.
local function is_untouched(owner, id)
  return redis.call('EXISTS', TRIES:format(owner, id)) == 0
end

-- Whether a single write waits that a run of this user's on this queue would hold up.
local function holds_others_up(owner, queue)
  for _, each in ipairs(redis.call('LRANGE', SINGLES, -2 * WINDOW, -1)) do
    if queue ~= SINGLES or not each:find(owner, 1, true) then return true end
  end
  return false
end

-- Up to `most` writes of one task that the user sent one after the other. So a run passes no earlier write.
local function take_run(owner, receipt, queue, most, worker, now)
  local run, pending = {receipt}, PENDING:format(owner)
  local place = most > 1 and redis.call('ZRANK', pending, receipt)
  if not place or not is_untouched(owner, receipt) or first_in(owner, ERASE) or holds_others_up(owner, queue) then
    return run
  end
  -- Half of what is left at most, so that the workers finish a backlog together.
  most = math.min(most, math.ceil((redis.call('ZCARD', pending) - place) / 2))
  local task = redis.call('HGET', ENTRY:format(owner, receipt), 'task')
  local bytes = redis.call('HSTRLEN', ENTRY:format(owner, receipt), 'fields')
  for _, id in ipairs(redis.call('ZRANGE', pending, place + 1, place + most)) do
    local entry = ENTRY:format(owner, id)
    local its_task, lane, replay = unpack(redis.call('HMGET', entry, 'task', 'lane', 'replay'))
    if its_task ~= task or replay or queue_of(owner, id) ~= queue or not is_untouched(owner, id) then break end
    bytes = bytes + redis.call('HSTRLEN', entry, 'fields')
    if #run == most or bytes > RUN_BYTES then
      -- The start of the next run. If it must wait for this one, another worker can embed it meanwhile.
      if (redis.call('ZRANK', LANE:format(owner, lane), id) or 0) < RUNS_AHEAD * #run then make_ready(owner, id) end
      break
    end
    run[#run + 1] = id
    claim(owner, id, worker)
    -- It counts as sent, so that the sweeper sends it again if this worker dies.
    redis.call('ZREM', READY:format(owner, queue), id)
    redis.call('ZADD', SENT:format(queue), digits(now), REFERENCE:format(owner, id))
  end
  return run
end

-- For a write of a run that its worker did not get to. The end of the one ahead in its lane sends it again.
local function give_back(owner, id, queue, worker)
  unclaim(owner, id, worker)
  redis.call('ZREM', SENT:format(queue), REFERENCE:format(owner, id))
  redis.call('SREM', ON_QUEUE:format(owner, queue), id)
  if first_in(owner, redis.call('HGET', ENTRY:format(owner, id), 'lane')) == id then make_ready(owner, id) end
end
