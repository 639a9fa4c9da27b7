#!lua flags=allow-oom
-- Says in the stream KEYS[1] that the outcomes up to number ARGV[1] are on disk, which wakes those who wait.
local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
if tonumber(ARGV[1]) > tonumber(last and last[1]:match('%d+') or 0) then
  redis.call('XADD', KEYS[1], 'MAXLEN', 1, ARGV[1] .. '-0', 'flushed', 1)
end
