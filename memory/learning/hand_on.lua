#!lua flags=allow-oom
-- Moves a queued write to its next stage: another task, lane and queue, under the same receipt.
-- It keeps its place in line, so it goes ahead of whatever was sent after it.
-- An empty `target` is the queue that it first came on.
local callers_time, owner, receipt, task, fields, lane, target = unpack(ARGV)
local entry, reference = ENTRY:format(owner, receipt), REFERENCE:format(owner, receipt)
local queue, order = queue_of(owner, receipt)
local old_lane, once, origin = unpack(redis.call('HMGET', entry, 'lane', 'once', 'origin'))
if target == '' then target = origin end

redis.call('ZREM', WAITING:format(queue), reference)
redis.call('ZREM', SENT:format(queue), reference)
redis.call('ZREM', READY:format(owner, queue), receipt)
redis.call('SREM', ON_QUEUE:format(owner, queue), receipt)
redis.call('ZREM', LANE:format(owner, old_lane), receipt)
if once then redis.call('ZREM', LANE:format(owner, once), receipt) end
redis.call('DEL', TRIES:format(owner, receipt))

redis.call('HDEL', entry, 'once', 'known', 'done', 'down')
redis.call('HSET', entry, 'task', task, 'fields', fields, 'lane', lane, 'origin', origin or queue)
redis.call('ZADD', LANE:format(owner, lane), order, receipt)
redis.call('ZADD', WAITING:format(target), order, reference)

for _, each in ipairs({old_lane, lane}) do
  for _, id in ipairs(redis.call('ZRANGE', LANE:format(owner, each), 0, LOOKAHEAD - 1)) do
    local its_queue, its_order = queue_of(owner, id)
    if its_queue and not redis.call('ZSCORE', SENT:format(its_queue), REFERENCE:format(owner, id)) then
      redis.call('ZADD', READY:format(owner, its_queue), 'NX', its_order, id)
    end
  end
end
local now = house_time(callers_time)
for _, each in ipairs(QUEUES) do send_ready(owner, each, now) end
