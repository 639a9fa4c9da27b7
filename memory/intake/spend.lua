#!lua flags=allow-oom
-- Adds ARGV[1] seconds to the time that the write at KEYS[1] has taken, and gives the sum.
if redis.call('EXISTS', KEYS[1]) == 0 then return '0' end
return redis.call('HINCRBYFLOAT', KEYS[2], 'spent', ARGV[1])
