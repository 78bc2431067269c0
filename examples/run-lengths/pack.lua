function read(data)
    local width, runs = data:match("^(%d+):(.*)$")
    assert(width, "the level does not begin with its width")
    local cells = {}
    for count, cell in runs:gmatch("(%d*)(%D)") do
        for _ = 1, tonumber(count) or 1 do cells[#cells + 1] = cell end
    end
    return { width = tonumber(width), height = #cells // tonumber(width), cells = cells }
end

function write(level)
    local parts, count = { level.width, ":" }, 0
    for i, cell in ipairs(level.cells) do
        count = count + 1
        if level.cells[i + 1] ~= cell then
            parts[#parts + 1] = (count > 1 and count or "") .. cell
            count = 0
        end
    end
    return table.concat(parts)
end
