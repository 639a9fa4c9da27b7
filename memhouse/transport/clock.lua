-- The house's time in microseconds. It is Redis's, unless Redis's clock has jumped. The caller's own
-- clock and the last time that was seen are the witnesses of that.
local function digits(number) return string.format('%.0f', number) end

local function redis_time()
  local time = redis.call('TIME')
  return time[1] * 1e6 + time[2]
end

local function house_time(callers_time)
  local now, witness = redis_time(), tonumber(callers_time)
  if math.abs(now - witness) <= SKEW then return now end
  local seen = tonumber(redis.call('HGET', JUMPS, 'seen') or now)
  if math.abs(witness - seen) < math.abs(now - seen) then return math.max(witness, seen) end
  return now
end
