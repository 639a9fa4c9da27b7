#!lua flags=allow-oom
-- Says what a worker that was handed one write should do next.
-- A write cannot be applied before an earlier one in its lane, an earlier one with its `once` token, or an
-- earlier erase, so the answer may be another write: applying that one first is what makes the order of
-- delivery irrelevant.
-- `stage` is 'arrived' for a message just taken, then 'working', and 'leaving' when its time is up.
local callers_time, owner, receipt, stage, claim_micros, grace_micros, learning = unpack(ARGV)
local HANDED_ON_MICROS = 200000

local function answer(state, id, number)
  local entry = redis.call('HMGET', ENTRY:format(owner, id), 'task', 'lane', 'fields', 'sent_at', 'replay')
  local mend = redis.call('HEXISTS', JUMPS, 'mending') == 1 and redis.call('SISMEMBER', MENDED, owner) == 0
  return {state, id, number or 0, entry, mend}
end

local function first_in(lane)
  while true do
    local id = redis.call('ZRANGE', LANE:format(owner, lane), 0, 0)[1]
    if not id or redis.call('EXISTS', ENTRY:format(owner, id)) == 1 then return id end
    redis.call('ZREM', LANE:format(owner, lane), id)
  end
end

-- Each step leads to an earlier write, so the search ends.
local function earliest_before(id)
  while true do
    local lane, once = unpack(redis.call('HMGET', ENTRY:format(owner, id), 'lane', 'once'))
    local earlier = first_in(lane) or id
    if earlier == id and once then earlier = first_in(once) or id end
    if earlier == id then return id end
    id = earlier
  end
end

if tonumber(redis.call('GET', FORMAT) or 0) > VERSION then return answer('newer', receipt) end

local lane, order = unpack(redis.call('HMGET', ENTRY:format(owner, receipt), 'lane', 'order'))
if not lane then return answer('done', receipt) end
local now = house_time(callers_time)
local queue = queue_of(owner, receipt) or QUEUES[1]
-- It was handed on to or from the learning queue, whose work no other worker may be held up by.
if (queue == LEARNING) ~= (learning == '1') then return answer('later', receipt, HANDED_ON_MICROS) end
local sent, reference = SENT:format(queue), REFERENCE:format(owner, receipt)
if stage == 'arrived' then
  redis.call('SREM', ON_QUEUE:format(owner, queue), receipt)
  send_ready(owner, queue, now)
end
if lane ~= ERASE and redis.call('ZCOUNT', LANE:format(owner, ERASE), '(' .. order, '+inf') > 0 then
  return answer('overtaken', receipt)
end

local head = first_in(ERASE) or earliest_before(receipt)
local tries = TRIES:format(owner, head)
local started, starts, not_before = unpack(redis.call('HMGET', tries, 'started', 'starts', 'not_before'))

-- The worker turns to other users. The end of the write ahead in the lane, or else the sweeper, sends this
-- one again.
local function come_back(micros)
  if (first_in(lane) or receipt) ~= receipt then
    redis.call('ZREM', sent, reference)
  else
    redis.call('ZADD', sent, digits(now + micros - grace_micros), reference)
  end
  return answer('later', receipt, micros)
end

if not_before and tonumber(not_before) > now then return come_back(not_before - now) end
if head ~= receipt and stage == 'arrived' then return answer('behind', receipt) end
-- The claim only saves doing the work twice. The transaction is what makes a write apply once. A live
-- worker keeps renewing its claim. It lasts longer each time, in case the worker is too busy even for that.
if started and math.abs(redis_time() - started) < claim_micros * starts then
  if stage == 'leaving' then return come_back(0) end
  return answer('busy', receipt)
end
if stage == 'leaving' then
  send_again(owner, receipt, queue, lane == ERASE and 0 or order, now)
  return answer('later', receipt)
end
redis.call('HSET', tries, 'started', digits(redis_time()))
return answer('turn', head, redis.call('HINCRBY', tries, 'starts', 1))
