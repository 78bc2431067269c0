-- Sokoban: the player pushes one box at a time, and wins when every box is on a goal.
api = 1

function step(world, key)
    local from = world:find("player")
    local to = world:next(from, key)
    if world:has(to, "box") then
        local beyond = world:next(to, key)
        if world:has(beyond, "solid", "box") then return end
        world:move("box", to, beyond)
        -- Only a push wins. Some levels start with every box at home, and must be put back so.
        if world:has(beyond, "goal") and world:count("box") == world:count("box-on-goal") then
            world:win()
        end
    elseif world:has(to, "solid") then
        return
    end
    world:move("player", from, to)
end

function status(world)
    return ("%d / %d"):format(world:count("box-on-goal"), world:count("box"))
end

-- Whether a box can never be pushed along one line, if the boxes a, b and c stay where they are.
-- The second answer says whether one of the boxes that jam it is off the goals.
local function isJammed(world, box, line, across, depth, a, b, c)
    local one, other = world:next(box, line), world:next(box, line, -1)
    if one == a or one == c or other == a or other == c then return true end
    if world:has(one, "solid") or world:has(other, "solid") then return true end
    if not (world:pushes(one, "goal", "solid") or world:pushes(other, "goal", "solid")) then
        return true
    end
    for side = 1, depth > 0 and 2 or 0 do
        local beside = side == 1 and one or other
        if world:has(beside, "box") then
            local jammed, astray = isJammed(world, beside, across, line, depth - 1, box, a, b)
            if jammed then return true, astray or not world:has(beside, "goal") end
        end
    end
    return false
end

-- Whether the level cannot be won because of this box, or of those that it is jammed with.
local function isStuck(world, box)
    if not world:pushes(box, "goal", "solid") then return true end
    local sideways, astrayBeside = isJammed(world, box, "right", "down", 6)
    if not sideways then return false end
    local upright, astrayAbove = isJammed(world, box, "down", "right", 6)
    return upright and (astrayBeside or astrayAbove or not world:has(box, "goal"))
end

function check(world)
    if world:count("goal") == 0 then return end
    for box in world:each("box") do
        if not world:has(box, "goal") and isStuck(world, box) then
            world:problem("This box is stuck: it can never be pushed onto a goal.", box)
        end
    end
end

-- The rest only makes the solver faster. It looks at pushes, and walks between them by itself.

walker = { tile = "player", stopped_by = { "solid", "box" } }

local function offerPush(world, key, from, beyond)
    if world:pushes(beyond, "goal", "solid") and not world:has(beyond, "box") then
        world:offer(from, key)
    end
end

function moves(world)
    for box in world:each("box") do
        local left, right = world:next(box, "left"), world:next(box, "right")
        local up, down = world:next(box, "up"), world:next(box, "down")
        if world:steps(left) then offerPush(world, "right", left, right) end
        if world:steps(right) then offerPush(world, "left", right, left) end
        if world:steps(up) then offerPush(world, "down", up, down) end
        if world:steps(down) then offerPush(world, "up", down, up) end
    end
end

function hopeless(world, key)
    local ahead = world:next(world:find("player"), key)
    return world:has(ahead, "box") and isStuck(world, ahead)
end

function estimate(world)
    return world:pushes_left("box", "goal", "solid") or math.huge, world:count("box-on-goal")
end
