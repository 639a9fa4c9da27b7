#!lua flags=allow-oom
-- Says what a worker should do next about the writes that it holds, which are the last values of ARGV.
-- A write cannot be applied before an earlier one in its lane, an earlier one in its second lane, or an
-- earlier erase, so the answer may be another write: applying that one first is what makes the order of
-- delivery irrelevant.
-- `stage` is 'arrived' for a message just taken, then 'working', and 'leaving' when the worker's time is up.
local callers_time, owner, worker, stage, most, grace_micros, learning = unpack(ARGV, 1, 7)
local ELSEWHERE_MICROS = 100000

local run = {}
-- `ids` are the writes to work on now.
local function answer(state, ids, number)
  local entries = {}
  for i, id in ipairs(ids or {}) do
    entries[i] = {id, unpack(redis.call('HMGET', ENTRY:format(owner, id), 'task', 'lane', 'fields', 'sent_at', 'replay'))}
  end
  local mend = redis.call('HEXISTS', JUMPS, 'mending') == 1 and redis.call('SISMEMBER', MENDED, owner) == 0
  return {state, run, entries, number or 0, mend}
end

if tonumber(redis.call('GET', FORMAT) or 0) > VERSION then return answer('newer') end
local now = house_time(callers_time)

local queue, is_elsewhere
for _, id in ipairs({unpack(ARGV, 8)}) do
  if redis.call('HEXISTS', ENTRY:format(owner, id), 'lane') == 1 then
    local its_queue = queue_of(owner, id) or SINGLES
    -- It may have been handed on to or from the learning queue, whose work must hold up no other worker.
    local is_ours = (its_queue == LEARNING) == (learning == '1')
    if is_ours then queue = queue or its_queue end
    if is_ours and stage == 'arrived' then redis.call('SREM', ON_QUEUE:format(owner, queue), id) end
    if is_ours and not is_anothers(owner, id, worker) then run[#run + 1] = id else is_elsewhere = true end
  end
end
if stage == 'arrived' and queue then
  if run[1] then
    run = take_run(owner, run[1], queue, tonumber(most), worker, now)
    claim(owner, run[1], worker)
  end
  send_ready(owner, queue, now)
end
if not run[1] then return is_elsewhere and answer('later', {}, ELSEWHERE_MICROS) or answer('done') end

if stage == 'working' and #run > 1 and holds_others_up(owner, queue) then stage = 'leaving' end
local receipt = run[1]
local lane, order = unpack(redis.call('HMGET', ENTRY:format(owner, receipt), 'lane', 'order'))
if lane ~= ERASE and redis.call('ZCOUNT', LANE:format(owner, ERASE), '(' .. order, '+inf') > 0 then
  return answer('overtaken', {receipt})
end

-- The worker turns to other users. With no `micros`, the first write is sent again at once. Otherwise the end
-- of the write ahead in its lane sends it, or else the sweeper.
local function leave(micros)
  local sent, reference = SENT:format(queue), REFERENCE:format(owner, receipt)
  unclaim(owner, receipt, worker)
  for i = 2, #run do give_back(owner, run[i], queue_of(owner, run[i]) or queue, worker) end
  if not micros then
    send_again(owner, receipt, queue, lane == ERASE and 0 or order, now)
  elseif (first_in(owner, lane) or receipt) ~= receipt then
    redis.call('ZREM', sent, reference)
  else
    redis.call('ZADD', sent, digits(now + micros - grace_micros), reference)
  end
  send_ready(owner, queue, now)
  return answer('later', {}, micros)
end

local head = first_in(owner, ERASE) or earliest_before(owner, receipt)
local not_before = tonumber(redis.call('HGET', TRIES:format(owner, head), 'not_before') or 0)
if not_before > now then return leave(not_before - now) end
if head ~= receipt and stage == 'arrived' then return answer('behind', run) end
if is_anothers(owner, head, worker) then return stage == 'leaving' and leave(0) or answer('busy') end
if stage == 'leaving' then return leave() end

-- The writes of a run that wait for no other can share a transaction. One that has failed a try goes alone.
local function is_clean(id)
  local starts, errors = unpack(redis.call('HMGET', TRIES:format(owner, id), 'starts', 'errors'))
  return not (starts or errors)
end
local together = {head}
for i = 2, head == receipt and is_clean(head) and #run or 1 do
  if not is_clean(run[i]) or earliest_before(owner, run[i]) ~= run[i] then break end
  together[i] = run[i]
end
for _, id in ipairs(together) do claim(owner, id, worker) end
return answer('turn', together, redis.call('HINCRBY', TRIES:format(owner, head), 'starts', 1))
