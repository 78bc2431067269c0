<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>Installed %n level(s) in %1.</source>
        <translation>
            <numerusform>Installed %n level in %1.</numerusform>
            <numerusform>Installed %n levels in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>solved in %n move(s): %1</source>
        <translation>
            <numerusform>solved in %n move: %1</numerusform>
            <numerusform>solved in %n moves: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entity(s) went with it. Undo brings them back.</source>
        <translation>
            <numerusform>%n entity went with it. Undo brings it back.</numerusform>
            <numerusform>%n entities went with it. Undo brings them back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ready to install %n level(s).</source>
        <translation>
            <numerusform>Ready to install %n level.</numerusform>
            <numerusform>Ready to install %n levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n cell(s).</source>
        <translation>
            <numerusform>Replaced %n cell.</numerusform>
            <numerusform>Replaced %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open the Other %n Level(s)</source>
        <translation>
            <numerusform>Open the Other %n Level</numerusform>
            <numerusform>Open the Other %n Levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, cutting off %n entity(s)</source>
        <translation>
            <numerusform>%1, cutting off %n entity</numerusform>
            <numerusform>%1, cutting off %n entities</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level count is %1, so the game crashes after the %n file(s) that it finds.</source>
        <translation>
            <numerusform>The level count is %1, so the game crashes after the %n file that it finds.</numerusform>
            <numerusform>The level count is %1, so the game crashes after the %n files that it finds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level count is %1, so the game ends before it has played all %n file(s).</source>
        <translation>
            <numerusform>The level count is %1, so the game ends before it has played all %n file.</numerusform>
            <numerusform>The level count is %1, so the game ends before it has played all %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s); a room is 12 rows of 16.</source>
        <translation>
            <numerusform>This row has %n cell; a room is 12 rows of 16.</numerusform>
            <numerusform>This row has %n cells; a room is 12 rows of 16.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The layout has %n row(s); a room is 12 rows of 16.</source>
        <translation>
            <numerusform>The layout has %n row; a room is 12 rows of 16.</numerusform>
            <numerusform>The layout has %n rows; a room is 12 rows of 16.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The layout has %n cell(s) other than 0 and 1, which the game leaves unset. The first is &quot;%1&quot;.</source>
        <translation>
            <numerusform>The layout has %n cell other than 0 and 1, which the game leaves unset. The first is &quot;%1&quot;.</numerusform>
            <numerusform>The layout has %n cells other than 0 and 1, which the game leaves unset. The first is &quot;%1&quot;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The snake can reach %n cell(s), but it and its numbers need at least %1.</source>
        <translation>
            <numerusform>The snake can reach %n cell, but it and its numbers need at least %1.</numerusform>
            <numerusform>The snake can reach %n cells, but it and its numbers need at least %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n floor cell(s) cannot be reached. No number will appear there.</source>
        <translation>
            <numerusform>%n floor cell cannot be reached. No number will appear there.</numerusform>
            <numerusform>%n floor cells cannot be reached. No number will appear there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The snake ate every number in %n step(s).</source>
        <translation>
            <numerusform>The snake ate every number in %n step.</numerusform>
            <numerusform>The snake ate every number in %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n different tile(s) into %1</source>
        <translation>
            <numerusform>%n different tile into %1</numerusform>
            <numerusform>%n different tiles into %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pattern has %n block(s) where new pieces enter, which ends the game.</source>
        <translation>
            <numerusform>The pattern has %n block where new pieces enter, which ends the game.</numerusform>
            <numerusform>The pattern has %n blocks where new pieces enter, which ends the game.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level is cleared with %n line(s).</source>
        <translation>
            <numerusform>The level is cleared with %n line.</numerusform>
            <numerusform>The level is cleared with %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece had no room, after %n line(s).</source>
        <translation>
            <numerusform>The next piece had no room, after %n line.</numerusform>
            <numerusform>The next piece had no room, after %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The border has %n floor tile(s). Whatever leaves the room there crashes the game.</source>
        <translation>
            <numerusform>The border has %n floor tile. Whatever leaves the room there crashes the game.</numerusform>
            <numerusform>The border has %n floor tiles. Whatever leaves the room there crashes the game.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no slot %1: this bank has %n slot(s).</source>
        <translation>
            <numerusform>There is no slot %1: this bank has %n slot.</numerusform>
            <numerusform>There is no slot %1: this bank has %n slots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bank is full: it has %n slot(s).</source>
        <translation>
            <numerusform>The bank is full: it has %n slot.</numerusform>
            <numerusform>The bank is full: it has %n slots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A gate wants %n apple(s), but the level has %1.</source>
        <translation>
            <numerusform>A gate wants %n apple, but the level has %1.</numerusform>
            <numerusform>A gate wants %n apples, but the level has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The colour %1 (%n pixel(s)) is no tile: the game sees Blank.</source>
        <translation>
            <numerusform>The colour %1 (%n pixel) is no tile: the game sees Blank.</numerusform>
            <numerusform>The colour %1 (%n pixels) is no tile: the game sees Blank.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still more colours (%n pixel(s)) are no tiles.</source>
        <translation>
            <numerusform>Still more colours (%n pixel) are no tiles.</numerusform>
            <numerusform>Still more colours (%n pixels) are no tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game ignores transparency, so it plays %n see-through pixel(s) as ordinary tiles.</source>
        <translation>
            <numerusform>The game ignores transparency, so it plays %n see-through pixel as an ordinary tile.</numerusform>
            <numerusform>The game ignores transparency, so it plays %n see-through pixels as ordinary tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The snake ran into a gate that wants %n apple(s), holding %1.</source>
        <translation>
            <numerusform>The snake ran into a gate that wants %n apple, holding %1.</numerusform>
            <numerusform>The snake ran into a gate that wants %n apples, holding %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Apple Gate, %n apple(s)</source>
        <translation>
            <numerusform>Apple Gate, %n apple</numerusform>
            <numerusform>Apple Gate, %n apples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The snake reached the End in %n move(s).</source>
        <translation>
            <numerusform>The snake reached the End in %n move.</numerusform>
            <numerusform>The snake reached the End in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No End can be reached: a gate wants %n apple(s), and the snake can get %1.</source>
        <translation>
            <numerusform>No End can be reached: a gate wants %n apple, and the snake can get %1.</numerusform>
            <numerusform>No End can be reached: a gate wants %n apples, and the snake can get %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fixed %n problem(s).</source>
        <translation>
            <numerusform>Fixed %n problem.</numerusform>
            <numerusform>Fixed %n problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the enemies at %1, %2</source>
        <translation>
            <numerusform>%n of the enemies at %1, %2</numerusform>
            <numerusform>%n of the enemies at %1, %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) of %1, in %2.</source>
        <translation>
            <numerusform>%n level of %1, in %2.</numerusform>
            <numerusform>%n levels of %1, in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) hold %1, which is no tile of the description.</source>
        <translation>
            <numerusform>%n cell holds %1, which is no tile of the description.</numerusform>
            <numerusform>%n cells hold %1, which is no tile of the description.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level is open at %n cell(s) of its edge.</source>
        <translation>
            <numerusform>The level is open at %n cell of its edge.</numerusform>
            <numerusform>The level is open at %n cells of its edge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Winnable in %n move(s)</source>
        <translation>
            <numerusform>Winnable in %n move</numerusform>
            <numerusform>Winnable in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n move(s).</source>
        <translation>
            <numerusform>After %n move.</numerusform>
            <numerusform>After %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n level(s). Say which is meant with --level.</source>
        <translation>
            <numerusform>It holds %n level. Say which is meant with --level.</numerusform>
            <numerusform>It holds %n levels. Say which is meant with --level.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: removed %n win(s) that no longer won.</source>
        <translation>
            <numerusform>%1: removed %n win that no longer won.</numerusform>
            <numerusform>%1: removed %n wins that no longer won.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set for %n Level(s)</source>
        <translation>
            <numerusform>Set for %n Level</numerusform>
            <numerusform>Set for %n Levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n level(s)</source>
        <translation>
            <numerusform>%1 of %n level</numerusform>
            <numerusform>%1 of %n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n level(s) to the clipboard.</source>
        <translation>
            <numerusform>Copied %n level to the clipboard.</numerusform>
            <numerusform>Copied %n levels to the clipboard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of %n run(s): %2, likely between %3 and %4.</source>
        <translation>
            <numerusform>Won %1 of %n run: %2, likely between %3 and %4.</numerusform>
            <numerusform>Won %1 of %n runs: %2, likely between %3 and %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) ended at %1, %2</source>
        <translation>
            <numerusform>%n run ended at %1, %2</numerusform>
            <numerusform>%n runs ended at %1, %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %n more level(s) from slot %1 on.</source>
        <translation>
            <numerusform>There is no room for %n more level from slot %1 on.</numerusform>
            <numerusform>There is no room for %n more levels from slot %1 on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more cell(s) were changed on both sides.</source>
        <translation>
            <numerusform>%n more cell was changed on both sides.</numerusform>
            <numerusform>%n more cells were changed on both sides.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) differ, from %1, %2 to %3, %4</source>
        <translation>
            <numerusform>%n cell differs, from %1, %2 to %3, %4</numerusform>
            <numerusform>%n cells differ, from %1, %2 to %3, %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n selected value(s)</source>
        <translation>
            <numerusform>The %n selected value</numerusform>
            <numerusform>The %n selected values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) will change.</source>
        <translation>
            <numerusform>%n value will change.</numerusform>
            <numerusform>%n values will change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) changed.</source>
        <translation>
            <numerusform>%n value changed.</numerusform>
            <numerusform>%n values changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) for %1</source>
        <translation>
            <numerusform>%n level for %1</numerusform>
            <numerusform>%n levels for %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %n pixel(s) a cell it has %1 x %2 cells, and the limit is %3 a side.</source>
        <translation>
            <numerusform>At %n pixel a cell it has %1 x %2 cells, and the limit is %3 a side.</numerusform>
            <numerusform>At %n pixels a cell it has %1 x %2 cells, and the limit is %3 a side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) crashed at %1, %2</source>
        <translation>
            <numerusform>%n run crashed at %1, %2</numerusform>
            <numerusform>%n runs crashed at %1, %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>solved in at most %n move(s): %1</source>
        <translation>
            <numerusform>solved in at most %n move: %1</numerusform>
            <numerusform>solved in at most %n moves: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entity(s) went with a row or column.</source>
        <translation>
            <numerusform>%n entity went with a row or column.</numerusform>
            <numerusform>%n entities went with a row or column.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) crashed the game.</source>
        <translation>
            <numerusform>%n run crashed the game.</numerusform>
            <numerusform>%n runs crashed the game.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bot gave up in %n run(s).</source>
        <translation>
            <numerusform>The bot gave up in %n run.</numerusform>
            <numerusform>The bot gave up in %n runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saving deletes %n file(s).</source>
        <translation>
            <numerusform>Saving deletes %n file.</numerusform>
            <numerusform>Saving deletes %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Winnable in at most %n move(s)</source>
        <translation>
            <numerusform>Winnable in at most %n move</numerusform>
            <numerusform>Winnable in at most %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other kind(s)</source>
        <translation>
            <numerusform>%n other kind</numerusform>
            <numerusform>%n other kinds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Players cannot reach %n later level(s), because this one cannot be won.</source>
        <translation>
            <numerusform>Players cannot reach %n later level, because this one cannot be won.</numerusform>
            <numerusform>Players cannot reach %n later levels, because this one cannot be won.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bank has room for only %n more level(s).</source>
        <translation>
            <numerusform>The bank has room for only %n more level.</numerusform>
            <numerusform>The bank has room for only %n more levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n level(s).</source>
        <translation>
            <numerusform>Imported %n level.</numerusform>
            <numerusform>Imported %n levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n level(s) to %1</source>
        <translation>
            <numerusform>Exported %n level to %1</numerusform>
            <numerusform>Exported %n levels to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n passed</source>
        <translation>
            <numerusform>%n passed</numerusform>
            <numerusform>%n passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n untested</source>
        <translation>
            <numerusform>%n untested</numerusform>
            <numerusform>%n untested</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds at most %n level(s), and this bank needs %2.</source>
        <translation>
            <numerusform>%1 holds at most %n level, and this bank needs %2.</numerusform>
            <numerusform>%1 holds at most %n levels, and this bank needs %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln cell</numerusform>
            <numerusform>%Ln cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entity(s)</source>
        <translation>
            <numerusform>%Ln entity</numerusform>
            <numerusform>%Ln entities</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level&apos;s list has no room for %n more thing(s).</source>
        <translation>
            <numerusform>The level&apos;s list has no room for %n more thing.</numerusform>
            <numerusform>The level&apos;s list has no room for %n more things.</numerusform>
        </translation>
    </message>
</context>
</TS>
