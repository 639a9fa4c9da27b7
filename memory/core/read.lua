#!lua flags=no-writes
-- Finds records through a lookup set and reads them in one step, so that no write falls in between.
-- Returns whether more may follow, and then member, JSON, member, JSON... with an empty string for a
-- record that cannot be read. It stops at `limit` records, or once it has `most_bytes`; -1 lifts either.
local lookup = KEYS[1]
local record_prefix, from, to = unpack(ARGV)
local limit, most_bytes = tonumber(ARGV[4]), tonumber(ARGV[5])

local members = redis.call('ZRANGEBYLEX', lookup, from, to, 'LIMIT', 0, limit)
local found, bytes = {#members == limit and 1 or 0}, 0
for _, member in ipairs(members) do
  if most_bytes >= 0 and bytes >= most_bytes then
    found[1] = 1
    break
  end
  local id = string.match(string.sub(member, -64), '[^|]*$')
  local document = redis.pcall('JSON.GET', record_prefix .. id)
  found[#found + 1] = member
  found[#found + 1] = type(document) == 'string' and document or ''
  bytes = bytes + #found[#found]
end
return found
