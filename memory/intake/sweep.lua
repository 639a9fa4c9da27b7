#!lua flags=allow-oom
-- Sends again the writes of one queue whose messages are overdue, and gives their number.
local callers_time, queue, grace_micros, most = unpack(ARGV)
local PEEK = 20
local now = house_time(callers_time)

-- A queue is first in, first out: what was sent since its oldest message is only waiting its turn.
-- Other producers' messages carry no stamp.
local messages = redis.call('LRANGE', queue, -PEEK, -1)
local oldest
for _, each in ipairs(messages) do
  local stamp = tonumber(each:match('^{"sent": ?(%d+)'))
  if stamp then oldest = math.min(oldest or stamp, stamp) end
end
local horizon = math.min(now - grace_micros, (oldest or (#messages < PEEK and now or 0)) - 1)

local lost = redis.call('ZRANGE', SENT:format(queue), 0, digits(horizon), 'BYSCORE', 'LIMIT', 0, most)
for _, reference in ipairs(lost) do
  local owner, receipt = reference:match('([^:]*):(.*)')
  local order = redis.call('HGET', ENTRY:format(owner, receipt), 'order')
  if not order then redis.call('ZREM', WAITING:format(queue), reference) end
  send_again(owner, receipt, queue, order or 0, now)
end
return #lost
