#!lua flags=allow-oom
-- Takes writes out of the inbox, publishes their outcomes, and sends the writes that were held behind them.
-- After three values for the call, ARGV has a receipt and an outcome for each write.
local callers_time, owner, seconds = unpack(ARGV, 1, 3)

-- The number by which a caller knows when the outcomes are on disk.
local start = '{'
if redis.call('EXISTS', FLUSHER) == 1 then start = '{"number":' .. digits(redis.call('INCR', OUTCOMES)) .. ',' end

local lanes = {}
for i = 4, #ARGV, 2 do
  local receipt, outcome = ARGV[i], ARGV[i + 1]
  local entry, lane, second_lane = ENTRY:format(owner, receipt), withdraw(owner, receipt)
  local bytes = redis.call('HGET', entry, 'bytes')
  if bytes then redis.call('HINCRBY', QUEUED_BYTES, owner, -bytes) end
  if second_lane then lanes[#lanes + 1] = second_lane end
  if lane then
    lanes[#lanes + 1] = lane
    redis.call('RPUSH', OUTCOME:format(owner, receipt), start .. outcome:sub(2))
    redis.call('EXPIRE', OUTCOME:format(owner, receipt), seconds)
  end
  redis.call('DEL', entry)
  redis.call('ZREM', PENDING:format(owner), receipt)
end
if redis.call('EXISTS', PENDING:format(owner)) == 0 then redis.call('HDEL', QUEUED_BYTES, owner) end

for _, lane in ipairs(lanes) do ready_front(owner, lane) end
local now = house_time(callers_time)
for _, queue in ipairs(QUEUES) do send_ready(owner, queue, now) end
