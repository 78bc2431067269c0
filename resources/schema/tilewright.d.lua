---@meta
-- What a script of rules can use, for Lua's language server. The manual's page "Rules" explains it.

---A place in the level. Compare cells with == and use them as keys, but do no sums with them.
---@class Cell

---The id of a tile or a marker in the description, or a role such as "solid".
---@alias Name string
---@alias Key "up"|"down"|"left"|"right"|"action"

---Besides these, the world has your variables as its fields.
---@class World
---@field width integer
---@field height integer
---@field [string] any
local World = {}

---The cell at a place, counted from 0, 0 at the top left.
---@param x integer
---@param y integer
---@return Cell
function World:cell(x, y) end

---@param cell Cell
---@return integer x, integer y
function World:xy(cell) end

---The cell beside this one, or `count` cells on. With no direction, it is the same cell.
---@param cell Cell
---@param key Key?
---@param count integer?
---@return Cell
function World:next(cell, key, count) end

---Past the edge there is one cell, which is "solid" and not inside.
---@param cell Cell
---@return boolean
function World:inside(cell) end

---Whether the cell has any of these.
---@param cell Cell
---@param name Name
---@param ... Name
---@return boolean
function World:has(cell, name, ...) end

---The field of that tile, or else its number in the file.
---@param cell Cell
---@param name Name
---@return integer?
function World:value(cell, name) end

---The first cell that has it, in reading order; nil if there is none.
---@param name Name
---@return Cell
function World:find(name) end

---For a loop over the cells that have it now.
---@param name Name
---@param backwards boolean?
---@return fun(): Cell
function World:each(name, backwards) end

---@param name Name
---@return integer
function World:count(name) end

---A property from the level's header.
---@param id string
---@return number|string
function World:property(id) end

---Adds a tile to the cell. The tile that the eraser leaves clears its layer instead.
---@param cell Cell
---@param name Name
---@param value integer?
function World:put(cell, name, value) end

---@param cell Cell
---@param name Name
---@return boolean wasThere
function World:take(cell, name) end

---@param name Name
---@param from Cell
---@param to Cell
---@return boolean wasThere
function World:move(name, from, to) end

---@param reason string?
function World:win(reason) end

---@param reason string?
function World:lose(reason) end

---A whole number from 1 to `most`. A level that uses it cannot be solved.
---@param most integer
---@return integer
function World:random(most) end

---In `check`: lists a problem.
---@param message string
---@param cell Cell?
---@param severity "error"|"warning"|nil
function World:problem(message, cell, severity) end

---Spreads from a cell through all that have none of these, and counts the cells reached.
---@param from Cell
---@param ... Name
---@return integer
function World:flood(from, ...) end

---How far the last flood went to get there, or in `moves` the walker; nil if it did not.
---@param cell Cell
---@return integer?
function World:steps(cell) end

---The fewest pushes from there to a goal; nil if a thing there can never get to one.
---@param cell Cell
---@param goal Name
---@param wall Name
---@return integer?
function World:pushes(cell, goal, wall) end

---The fewest pushes that put each thing on a goal of its own; nil if that cannot be done.
---@param thing Name
---@param goal Name
---@param wall Name
---@return integer?
function World:pushes_left(thing, goal, wall) end

---In `moves`: the walker may go to this cell and press this key.
---@param cell Cell
---@param key Key?
function World:offer(cell, key) end

---@type integer
api = 1

---@type table<string, number|boolean|string>
variables = {}

---@type { tile: Name, stopped_by: Name[] }
walker = {}

---@param world World
function start(world) end

---@param world World
---@param key Key? On a clock it is nil when no key is held.
function step(world, key) end

---@param world World
function check(world) end

---@param world World
---@return string
function status(world) end

---@param world World
---@return number distance, integer? group
function estimate(world) end

---@param world World
---@param key Key? The one that was pressed last.
---@return boolean
function hopeless(world, key) end

---@param world World
function moves(world) end
