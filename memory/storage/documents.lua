#!lua flags=no-writes
-- The JSON at each of KEYS: nil for a missing record, and an empty string for one that cannot be read.
-- JSON.MGET would give nil for both.
local documents = {}
for i, key in ipairs(KEYS) do
  local document = redis.pcall('JSON.GET', key)
  documents[i] = type(document) == 'table' and '' or document
end
return documents
