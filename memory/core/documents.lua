#!lua flags=no-writes
-- The JSON at each of KEYS: nil for a missing record, and an empty string for one that cannot be read.
-- JSON.MGET would give nil for both. The reply ends early once it holds ARGV[1] bytes.
local documents, bytes = {}, 0
for i, key in ipairs(KEYS) do
  local document = redis.pcall('JSON.GET', key)
  documents[i] = type(document) == 'table' and '' or document
  bytes = bytes + #(documents[i] or '')
  if bytes >= tonumber(ARGV[1]) then break end
end
return documents
