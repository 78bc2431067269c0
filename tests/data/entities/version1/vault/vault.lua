api = 1

function step(world, key)
    local from = world:find("thief")
    local to = world:next(from, key)
    if world:has(to, "solid") then return end
    world:move("thief", from, to)
    if world:has(to, "chest") then world:win() end
end
