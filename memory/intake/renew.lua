#!lua flags=allow-oom
-- Renews the claim at KEYS[1], unless its write has ended meanwhile.
if redis.call('HEXISTS', KEYS[1], 'started') == 1 then redis.call('HSET', KEYS[1], 'started', digits(redis_time())) end
