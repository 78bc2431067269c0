-- A file has "LV", the width, the height and the seconds, a byte for each cell, and then four bytes
-- for each thing: its kind, x, y and gold.
local header = "<c2BBI2"
local kinds = { "player", "chest" }
local numbers = { player = 1, chest = 2 }

function read(data)
    local mark, width, height, seconds, at = string.unpack(header, data)
    assert(mark == "LV", "this is no level")
    local level = { width = width, height = height, seconds = seconds, cells = {}, entities = {} }
    for i = 1, width * height do
        level.cells[i], at = string.unpack("B", data, at)
    end
    while at <= #data do
        local kind, x, y, gold
        kind, x, y, gold, at = string.unpack("BBBB", data, at)
        table.insert(level.entities, { kind = kinds[kind], x = x, y = y, gold = gold })
    end
    return level
end

function write(level)
    local parts = { string.pack(header, "LV", level.width, level.height, level.seconds) }
    for _, cell in ipairs(level.cells) do
        parts[#parts + 1] = string.pack("B", cell)
    end
    for _, thing in ipairs(level.entities) do
        parts[#parts + 1] = string.pack("BBBB", numbers[thing.kind], thing.x, thing.y, thing.gold or 0)
    end
    return table.concat(parts)
end
