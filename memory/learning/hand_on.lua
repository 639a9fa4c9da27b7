#!lua flags=allow-oom
-- Moves a queued write to its next stage: another task, lane and queue, under the same receipt.
-- It keeps its place in line, so it goes ahead of whatever was sent after it.
-- An empty `target` is the queue that it first came on.
local callers_time, owner, receipt, task, fields, lane, target = unpack(ARGV)
local entry = ENTRY:format(owner, receipt)
local queue, order = queue_of(owner, receipt)
local origin = redis.call('HGET', entry, 'origin')
if target == '' then target = origin end

local old_lane = withdraw(owner, receipt)
redis.call('HDEL', entry, 'once', 'known', 'done', 'down')
redis.call('HSET', entry, 'task', task, 'fields', fields, 'lane', lane, 'origin', origin or queue)
redis.call('ZADD', LANE:format(owner, lane), order, receipt)
redis.call('ZADD', WAITING:format(target), order, REFERENCE:format(owner, receipt))

ready_front(owner, old_lane)
ready_front(owner, lane)
local now = house_time(callers_time)
for _, each in ipairs(QUEUES) do send_ready(owner, each, now) end
