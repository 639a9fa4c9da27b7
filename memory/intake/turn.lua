#!lua
-- Says what a worker that was handed one write should do next.
-- A write cannot be applied before an earlier one in its lane, or an earlier erase, so the answer
-- may be another write: applying that one first is what makes the order of delivery irrelevant.
local format, version, entries, tries, lanes, erase_lane, receipt, claim_micros, may_help = unpack(ARGV)

local function answer(state, id, number)
  return {state, id, number or 0, redis.call('HMGET', entries .. id, 'task', 'lane', 'fields', 'sent_at', 'replay')}
end

local function first_in(lane)
  while true do
    local id = redis.call('ZRANGE', lanes .. lane, 0, 0)[1]
    if not id or redis.call('EXISTS', entries .. id) == 1 then return id end
    redis.call('ZREM', lanes .. lane, id)
  end
end

if tonumber(redis.call('GET', format) or 0) > tonumber(version) then return answer('newer', receipt) end

local lane, order = unpack(redis.call('HMGET', entries .. receipt, 'lane', 'order'))
if not lane then return answer('done', receipt) end
if lane ~= erase_lane and redis.call('ZCOUNT', lanes .. erase_lane, '(' .. order, '+inf') > 0 then
  return answer('overtaken', receipt)
end

local head = first_in(erase_lane) or first_in(lane) or receipt
local time = redis.call('TIME')
local now = time[1] * 1e6 + time[2]
local started, starts, not_before = unpack(redis.call('HMGET', tries .. head, 'started', 'starts', 'not_before'))

if not_before and tonumber(not_before) > now then return answer('backoff', receipt, not_before - now) end
if head ~= receipt and may_help == '0' then return answer('behind', receipt) end
-- The claim only saves doing the work twice. The transaction is what makes a write apply once.
-- It lasts longer each time, so that many workers joining in on a slow write do not count as crashes.
if started and math.abs(now - started) < claim_micros * starts then return answer('busy', receipt) end
redis.call('HSET', tries .. head, 'started', string.format('%.0f', now))
return answer('turn', head, redis.call('HINCRBY', tries .. head, 'starts', 1))
