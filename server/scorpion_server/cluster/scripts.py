"""The steps that Redis must take atomically. KEYS[1] is the nodes, scored by when their leases end."""

# Leases are timed by Redis's clock alone, so the nodes' clocks need not agree.
_PRELUDE = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
local function is_alive(node)
    return node and redis.call('ZSCORE', KEYS[1], node)
end
"""

INBOX = "scorpion:inbox:"

#: ARGV: node, lease in milliseconds, 1 if the lease is new. Returns the living nodes.
#: A node that no longer listens to its inbox was killed, or has given its lease up on losing that connection.
#: One that is busy or frozen keeps the connection, and so its lease.
HOLD_LEASE = f"""{_PRELUDE}
for _, node in ipairs(redis.call('ZRANGE', KEYS[1], 0, -1)) do
    if redis.call('PUBSUB', 'NUMSUB', '{INBOX}' .. node)[2] == 0 then
        redis.call('ZREM', KEYS[1], node)
    end
end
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

# A ticket is a msgpack array, in which the node is sixth and the id eighth.

#: KEYS[2]: the queue. Returns the tickets of living nodes, and removes the others.
LIVING_TICKETS = f"""{_PRELUDE}
local living, tickets = {{}}, {{}}
for _, node in ipairs(redis.call('ZRANGE', KEYS[1], 0, -1)) do
    living[node] = true
end
for _, stored in ipairs(redis.call('HVALS', KEYS[2])) do
    local ticket = cmsgpack.unpack(stored)
    if living[ticket[6]] then
        tickets[#tickets + 1] = stored
    else
        redis.call('HDEL', KEYS[2], ticket[1])
    end
end
return tickets
"""

#: KEYS[2]: the queue. ARGV: groups of [player, ticket id], in msgpack. Returns 1 for each group that it took.
TAKE_TICKETS = """
local taken = {}
for i, group in ipairs(cmsgpack.unpack(ARGV[1])) do
    taken[i] = 1
    for _, wanted in ipairs(group) do
        local stored = redis.call('HGET', KEYS[2], wanted[1])
        if not stored or cmsgpack.unpack(stored)[8] ~= wanted[2] then
            taken[i] = 0
        end
    end
    for _, wanted in ipairs(taken[i] == 1 and group or {}) do
        redis.call('HDEL', KEYS[2], wanted[1])
    end
end
return taken
"""

#: KEYS[2]: who is online, by node. ARGV: node, ids between spaces. Forgets the lists of dead nodes.
PUT_ONLINE = f"""{_PRELUDE}
redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
for _, node in ipairs(redis.call('HKEYS', KEYS[2])) do
    if not is_alive(node) then
        redis.call('HDEL', KEYS[2], node)
    end
end
"""

#: KEYS[2]: who is online, by node. Returns how many different ids the living nodes list.
COUNT_ONLINE = f"""{_PRELUDE}
local seen, count = {{}}, 0
for _, node in ipairs(redis.call('ZRANGE', KEYS[1], 0, -1)) do
    for player in string.gmatch(redis.call('HGET', KEYS[2], node) or '', '%S+') do
        if not seen[player] then
            seen[player], count = true, count + 1
        end
    end
end
return count
"""

#: KEYS[2]: who has a socket at one node. ARGV: its seconds, and who came and who left, between spaces.
PUT_CONNECTED = """
for player in string.gmatch(ARGV[2], '%S+') do
    redis.call('SADD', KEYS[2], player)
end
for player in string.gmatch(ARGV[3], '%S+') do
    redis.call('SREM', KEYS[2], player)
end
redis.call('EXPIRE', KEYS[2], ARGV[1])
"""

#: KEYS[2]: how the name of each node's set begins. ARGV: ids. Returns those that a living node has.
CONNECTED_AMONG = f"""{_PRELUDE}
local found = {{}}
for _, node in ipairs(redis.call('ZRANGE', KEYS[1], 0, -1)) do
    for _, player in ipairs(ARGV) do
        if redis.call('SISMEMBER', KEYS[2] .. node, player) == 1 then
            table.insert(found, player)
        end
    end
end
return found
"""

#: KEYS: the salt, and no other. ARGV: a new one and its seconds, in case there is none.
SALT = """
redis.call('SET', KEYS[1], ARGV[1], 'NX', 'EX', ARGV[2])
return redis.call('GET', KEYS[1])
"""

#: KEYS: the counters, and no others. ARGV: the seconds of each.
COUNT = """
local counts = {}
for i, key in ipairs(KEYS) do
    counts[i] = redis.call('INCR', key)
    if counts[i] == 1 then
        redis.call('EXPIRE', key, ARGV[i])
    end
end
return counts
"""
