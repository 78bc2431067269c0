api = 1
variables = { gems = 0 }

local function dig(world, key)
    local from = world:find("miner")
    local to = world:next(from, key)
    if world:has(to, "solid", "rock", "falling") then return end
    world:take(to, "earth")
    if world:take(to, "gem") then world.gems = world.gems + 1 end
    world:move("miner", from, to)
    if world:has(to, "exit") and world:count("gem") == 0 then world:win() end
end

-- A rock that rests on the miner is harmless. One that is falling already is not.
local function drop(world, cell)
    local below = world:next(cell, "down")
    if world:has(below, "air") then
        world:put(cell, "air")
        world:put(below, "falling")
    elseif world:take(cell, "falling") then
        world:put(cell, "rock")
        if world:has(below, "miner") then world:lose("A rock fell on the miner.") end
    end
end

function step(world, key)
    dig(world, key)
    -- Both kinds of rock have the role "hazard". The lowest goes first, to make room for the next.
    for cell in world:each("hazard", true) do drop(world, cell) end
end

function check(world)
    for rock in world:each("rock") do
        if world:has(world:next(rock, "down"), "air") then
            world:problem("This rock falls as soon as the level starts.", rock, "warning")
        end
    end
end

function status(world)
    return "Gems " .. world.gems .. " of " .. world.gems + world:count("gem")
end

-- Optional: it tells the solver which positions to look at first.
function estimate(world)
    local gems = world:count("gem")
    world:flood(world:find("miner"), "solid", "hazard")
    local nearest = world.width * world.height
    for cell in world:each(gems > 0 and "gem" or "exit") do
        nearest = math.min(nearest, world:steps(cell) or nearest)
    end
    return gems * (world.width + world.height) + nearest, gems
end
