#!lua
-- Stores one write in the inbox and queues its task, atomically. Running it twice does nothing more.
local format, clock, entry, outcome, lane, pending, waiting, sent, queue, all_failed = unpack(KEYS)
local version, receipt, reference, task, lane_name, fields, message, first_sent = unpack(ARGV)

if tonumber(redis.call('GET', format) or 0) > tonumber(version) then return 'newer' end

local replay = first_sent ~= ''
if replay then
  -- It leaves the list, but its stored copy stays until it is applied: a forget that is already
  -- queued deletes that copy, and so cancels the replay.
  if redis.call('SREM', all_failed, reference) == 0 then return 'known' end
  redis.call('DEL', outcome)
elseif redis.call('EXISTS', entry, outcome) > 0 then
  return 'known'
end

-- The time in microseconds is also the write's place in line, so it never repeats or runs back.
local time = redis.call('TIME')
local order = string.format('%.0f', math.max(time[1] * 1e6 + time[2], (redis.call('GET', clock) or 0) + 1))
redis.call('SET', clock, order)
local sent_at = replay and first_sent or order

redis.call('HSET', entry, 'task', task, 'lane', lane_name, 'fields', fields, 'order', order, 'sent_at', sent_at)
if replay then redis.call('HSET', entry, 'replay', 1) end
redis.call('ZADD', lane, order, receipt)
redis.call('ZADD', pending, sent_at, receipt)
redis.call('ZADD', waiting, order, reference)
redis.call('ZADD', sent, order, reference)
if message ~= '' then
  -- The stamp tells the sweeper how far the workers have got. Celery ignores it.
  redis.call('LPUSH', queue, '{"sent": ' .. order .. ', ' .. string.sub(message, 2))
end
return 'queued'
