#!lua flags=allow-oom
-- Notes the time while no write does, and says whether the clock has just come back from a jump.
-- KEYS are locks that last ARGV[2] milliseconds. One that was taken during a jump ahead would outlast it.
note_time(house_time(ARGV[1]))
for _, lock in ipairs(KEYS) do
  if redis.call('PTTL', lock) > tonumber(ARGV[2]) then redis.call('PEXPIRE', lock, ARGV[2]) end
end
return redis.call('HEXISTS', JUMPS, 'mending')
