-- The key is a hash of buckets, each stored as "COUNT LAST_USE".
-- The script returns 0 if the uses were counted, or else the milliseconds to wait.
local now, bucket, length = tonumber(ARGV[1]), ARGV[2], tonumber(ARGV[3])
local limit, count = tonumber(ARGV[4]), tonumber(ARGV[5])

local fields, current, total = redis.call("HGETALL", KEYS[1]), {}, count
for at = 1, #fields, 2 do
  local used, last = string.match(fields[at + 1], "(%d+) (%d+)")
  if now < tonumber(last) + length and tonumber(used) > 0 then
    table.insert(current, { name = fields[at], used = tonumber(used), last = tonumber(last) })
    total = total + tonumber(used)
  else
    redis.call("HDEL", KEYS[1], fields[at])
  end
end
table.sort(current, function(a, b) return a.last < b.last end)

if count > 0 and total > limit then
  for _, it in ipairs(current) do
    total = total - it.used
    if total <= limit then return it.last + length - now end
  end
  return length
end

local newest = current[#current]
if count > 0 and (newest == nil or newest.name ~= bucket) then
  newest = { name = bucket, used = 0, last = now }
end
if newest ~= nil then
  local last = count > 0 and now or newest.last
  redis.call("HSET", KEYS[1], newest.name, string.format("%d %d", math.max(newest.used + count, 0), last))
  redis.call("PEXPIRE", KEYS[1], length)
end
return 0
