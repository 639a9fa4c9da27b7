#!lua flags=no-writes
-- For each conversation and agent under the prefix ARGV[1] of the lookup set KEYS[1]: how many members it
-- has, its first and its last. It jumps from one to the next, so its time does not grow with their sizes.
local prefix, most = ARGV[1], tonumber(ARGV[3])
local found, from = {}, ARGV[2] == '' and '[' .. prefix or '(' .. ARGV[2]
while #found < most do
  local first = redis.call('ZRANGEBYLEX', KEYS[1], from, '(' .. prefix .. '\255', 'LIMIT', 0, 1)[1]
  if not first then break end
  local start, stop = '[' .. first, '(' .. first:match('^[^|]*|[^|]*|[^|]*|') .. '\255'
  local last = redis.call('ZREVRANGEBYLEX', KEYS[1], stop, start, 'LIMIT', 0, 1)[1]
  found[#found + 1] = {redis.call('ZLEXCOUNT', KEYS[1], start, stop), first, last}
  from = stop
end
return found
