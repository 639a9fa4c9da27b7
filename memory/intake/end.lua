#!lua flags=allow-oom
-- Takes writes out of the inbox, publishes their outcome, and sends the writes that were held behind them.
local callers_time, owner, outcome, seconds = unpack(ARGV, 1, 4)

-- The number by which a caller knows when the outcome is on disk.
if redis.call('EXISTS', FLUSHER) == 1 then
  outcome = '{"number":' .. digits(redis.call('INCR', OUTCOMES)) .. ',' .. outcome:sub(2)
end

local lanes = {}
for i = 5, #ARGV do
  local receipt = ARGV[i]
  local entry, reference = ENTRY:format(owner, receipt), REFERENCE:format(owner, receipt)
  local lane, once, bytes = unpack(redis.call('HMGET', entry, 'lane', 'once', 'bytes'))
  if bytes then redis.call('HINCRBY', QUEUED_BYTES, owner, -bytes) end
  if lane then
    lanes[#lanes + 1] = LANE:format(owner, lane)
    redis.call('ZREM', lanes[#lanes], receipt)
    if once then redis.call('ZREM', LANE:format(owner, once), receipt) end
    redis.call('RPUSH', OUTCOME:format(owner, receipt), outcome)
    redis.call('EXPIRE', OUTCOME:format(owner, receipt), seconds)
  end
  redis.call('DEL', entry, TRIES:format(owner, receipt))
  redis.call('ZREM', PENDING:format(owner), receipt)
  local queue = queue_of(owner, receipt)
  if queue then
    redis.call('ZREM', WAITING:format(queue), reference)
    redis.call('ZREM', SENT:format(queue), reference)
    redis.call('ZREM', READY:format(owner, queue), receipt)
    redis.call('SREM', ON_QUEUE:format(owner, queue), receipt)
  end
end

if redis.call('EXISTS', PENDING:format(owner)) == 0 then redis.call('HDEL', QUEUED_BYTES, owner) end

for _, lane in ipairs(lanes) do
  for _, receipt in ipairs(redis.call('ZRANGE', lane, 0, LOOKAHEAD - 1)) do
    local queue, order = queue_of(owner, receipt)
    if queue and not redis.call('ZSCORE', SENT:format(queue), REFERENCE:format(owner, receipt)) then
      redis.call('ZADD', READY:format(owner, queue), 'NX', order, receipt)
    end
  end
end
local now = house_time(callers_time)
for _, queue in ipairs(QUEUES) do send_ready(owner, queue, now) end
