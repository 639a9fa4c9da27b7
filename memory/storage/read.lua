#!lua flags=no-writes
-- Finds records through a lookup set and reads them in one step, so that no write falls in between.
-- Returns member, JSON, member, JSON... with an empty string for a record that cannot be read.
local lookup = KEYS[1]
local record_prefix, from, to, limit = unpack(ARGV)

local found = {}
for _, member in ipairs(redis.call('ZRANGEBYLEX', lookup, from, to, 'LIMIT', 0, limit)) do
  local id = string.match(string.sub(member, -64), '[^|]*$')
  local document = redis.pcall('JSON.GET', record_prefix .. id)
  found[#found + 1] = member
  found[#found + 1] = type(document) == 'string' and document or ''
end
return found
