-- Notices jumps that `house_time` cannot see through, because the callers' clocks made them too.
local LEAST_GAP, DAY = 3600e6, 86400e6

-- Gives the queued writes that are dated ahead the present time, in the order that they had.
local function redate_queued(now)
  local ahead = {}
  for _, queue in ipairs(QUEUES) do
    local found = redis.call('ZRANGE', WAITING:format(queue), digits(now), '+inf', 'BYSCORE', 'WITHSCORES')
    for i = 1, #found, 2 do ahead[#ahead + 1] = {tonumber(found[i + 1]), found[i], queue} end
    for _, reference in ipairs(redis.call('ZRANGE', SENT:format(queue), digits(now), '+inf', 'BYSCORE')) do
      redis.call('ZADD', SENT:format(queue), digits(now), reference)
      redis.call('HDEL', TRIES:format(reference:match('([^:]*):(.*)')), 'not_before')
    end
  end
  table.sort(ahead, function(a, b) return a[1] < b[1] end)
  for i, write in ipairs(ahead) do
    local order, reference, queue = digits(now + i), write[2], write[3]
    local owner, receipt = reference:match('([^:]*):(.*)')
    local entry = ENTRY:format(owner, receipt)
    local lane, once, sent_at = unpack(redis.call('HMGET', entry, 'lane', 'once', 'sent_at'))
    if lane then
      sent_at = digits(math.min(tonumber(sent_at), now + i))
      redis.call('HSET', entry, 'order', order, 'sent_at', sent_at)
      redis.call('ZADD', PENDING:format(owner), sent_at, receipt)
      for _, set in ipairs({LANE:format(owner, lane), LANE:format(owner, once or lane), READY:format(owner, queue)}) do
        redis.call('ZADD', set, 'XX', order, receipt)
      end
    end
    redis.call('ZADD', WAITING:format(queue), order, reference)
  end
  return now + #ahead
end

-- Records that it is `now`, and gives the last time that a write was given.
local function note_time(now)
  local last = tonumber(redis.call('GET', CLOCK) or 0)
  local marks = redis.call('HMGET', JUMPS, 'seen', 'ahead_at', 'ahead_by')
  local seen, ahead_at, ahead_by = tonumber(marks[1] or now), tonumber(marks[2] or 0), tonumber(marks[3] or 0)
  local latest = math.max(last, seen)

  if now - seen > LEAST_GAP then
    -- A jump ahead, or a house that was switched off. Nothing tells the two apart yet.
    if now - seen < DAY and now - ahead_at < DAY then
      redis.call('HSET', JUMPS, 'ahead_by', digits(ahead_by + now - seen))
    else
      redis.call('HSET', JUMPS, 'ahead_at', digits(now), 'ahead_by', digits(now - seen))
    end
  elseif latest - now > SKEW then
    -- Only a return from a jump ahead is believed. A clock that falls back to 1970 must redate nothing.
    local back = seen - now
    if back <= SKEW or (back >= ahead_by / 2 and back <= ahead_by + SKEW) then
      last, seen = redate_queued(now), now
      redis.call('SET', CLOCK, digits(last))
      redis.call('DEL', JUMPS, MENDED)
      redis.call('HSET', JUMPS, 'back_at', digits(now), 'back_by', digits(latest - now), 'mending', '')
    end
  end
  redis.call('HSET', JUMPS, 'seen', digits(math.max(now, seen)))
  return math.max(last, seen)
end
