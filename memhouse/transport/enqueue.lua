#!lua
-- Stores one user's writes in the inbox, atomically. Running it twice does nothing more.
-- ARGV has six values for the call, and then five for each write.
-- `mode` is 'send', 'adopt' for a write whose task is already running, or a failed write's first time.
-- `most_pending` is empty, and `adds` is 0, for a call that is not held to that limit.
local callers_time, owner, queue, mode, most_pending, adds = unpack(ARGV, 1, 6)
local pending = PENDING:format(owner)

if tonumber(redis.call('GET', FORMAT) or 0) > VERSION then return 'newer' end

local first_sent = tonumber(mode)
local function is_new(receipt)
  local outcome = OUTCOME:format(owner, receipt)
  if not first_sent then return redis.call('EXISTS', ENTRY:format(owner, receipt), outcome) == 0 end
  -- Its stored copy stays until it is applied: a forget that is already queued deletes that copy, and so
  -- cancels the replay.
  if redis.call('SMOVE', FAILED, REPLAYING, REFERENCE:format(owner, receipt)) == 0 then return false end
  redis.call('DEL', outcome)
  return true
end

if most_pending ~= '' and redis.call('ZCARD', pending) > tonumber(most_pending) and is_new(ARGV[7]) then
  return 'overloaded'
end
if adds == '1' then
  local limit = tonumber(redis.call('GET', STORAGE_LIMIT) or USER_BYTES)
  local stored = tonumber(redis.call('ZSCORE', STORED_BYTES, owner) or 0)
  -- What is queued counts too, or a flood would be past the limit before any of it was stored.
  if stored + (redis.call('HGET', QUEUED_BYTES, owner) or 0) >= limit and is_new(ARGV[7]) then
    if stored >= limit then return limit end
    -- A task that is running has no caller to send it again later.
    if mode == 'send' then return 'filling' end
  end
end

local now = house_time(callers_time)
local last = note_time(now)
for i = 7, #ARGV, 5 do
  local receipt, task, lane, once, fields = unpack(ARGV, i, i + 4)
  if is_new(receipt) then
    -- The time in microseconds is also the write's place in line, so it never repeats or runs back.
    last = math.max(now, last + 1)
    local order, entry, reference = digits(last), ENTRY:format(owner, receipt), REFERENCE:format(owner, receipt)
    local sent_at = digits(math.min(first_sent or last, last))
    redis.call('HSET', entry, 'task', task, 'lane', lane, 'fields', fields, 'order', order, 'sent_at', sent_at)
    redis.call('HSET', entry, 'bytes', #fields + WRITE_BYTES)
    redis.call('HINCRBY', QUEUED_BYTES, owner, #fields + WRITE_BYTES)
    if first_sent then redis.call('HSET', entry, 'replay', 1) end
    if once ~= '' then
      -- A second lane. Writes that share a token share one, so that the first of them wins.
      redis.call('HSET', entry, 'once', once)
      redis.call('ZADD', LANE:format(owner, once), order, receipt)
    end
    redis.call('ZADD', LANE:format(owner, lane), order, receipt)
    redis.call('ZADD', pending, sent_at, receipt)
    redis.call('ZADD', WAITING:format(queue), order, reference)
    if mode == 'adopt' then
      redis.call('ZADD', SENT:format(queue), digits(now), reference)
    elseif redis.call('ZCARD', LANE:format(owner, lane)) <= LOOKAHEAD then
      -- An erase overtakes its user's other writes, so it does not wait behind them.
      redis.call('ZADD', READY:format(owner, queue), lane == ERASE and 0 or order, receipt)
    end
  end
end
redis.call('SET', CLOCK, digits(last))
send_ready(owner, queue, now)
return 'queued'
