"""The steps that Redis must take atomically. KEYS[1] is always the nodes, scored by when their leases end."""

# Leases are timed by Redis's clock alone, so the nodes' clocks need not agree.
_PRELUDE = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
local function is_alive(node)
    return node and redis.call('ZSCORE', KEYS[1], node)
end
"""

#: ARGV: node, lease in milliseconds, 1 if the lease is new. Returns the living nodes.
HOLD_LEASE = f"""{_PRELUDE}
if ARGV[3] == '1' or is_alive(ARGV[1]) then
    redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
end
return redis.call('ZRANGE', KEYS[1], 0, -1)
"""

#: KEYS[2]: owners. ARGV: node, races. Returns the owners, or nothing if the node is dead.
CLAIM = f"""{_PRELUDE}
local owners = {{}}
if is_alive(ARGV[1]) then
    for i = 2, #ARGV do
        local owner = redis.call('HGET', KEYS[2], ARGV[i])
        if not is_alive(owner) then
            owner = ARGV[1]
            redis.call('HSET', KEYS[2], ARGV[i], owner)
        end
        owners[i - 1] = owner
    end
end
return owners
"""

#: KEYS[2]: owners. ARGV: node, races. Forgets the owner of each race that is this node or a dead one.
RELEASE = f"""{_PRELUDE}
for i = 2, #ARGV do
    local owner = redis.call('HGET', KEYS[2], ARGV[i])
    if owner == ARGV[1] or not is_alive(owner) then
        redis.call('HDEL', KEYS[2], ARGV[i])
    end
end
"""

#: KEYS[2]: the queue. ARGV: a player and a ticket, by turns.
TAKE_TICKETS = """
for i = 1, #ARGV, 2 do
    if redis.call('HGET', KEYS[2], ARGV[i]) ~= ARGV[i + 1] then
        return 0
    end
end
for i = 1, #ARGV, 2 do
    redis.call('HDEL', KEYS[2], ARGV[i])
end
return 1
"""

#: KEYS[2]: the counter. ARGV: seconds.
COUNT = """
local count = redis.call('INCR', KEYS[2])
if count == 1 then
    redis.call('EXPIRE', KEYS[2], ARGV[1])
end
return count
"""
