#include "io/lua/script.h"
#include "tests/support/levels.h"
#include "tests/support/ruled.h"
#include "tests/support/suite.h"

namespace tw::test {

class SandboxTest : public QObject
{
    Q_OBJECT

    /// What one step prints, or else its error. `top` is line 1 of the script, and `body` line 3.
    static QString outcomeOf(const QByteArray &body, const QByteArray &top = {})
    {
        const Level level =
            firstLevelOf(caveWith(top + "\nfunction step(world, key)\n" + body + "\nend\n"));
        const Result<std::unique_ptr<Play>> play = level.game->startPlay(level, {});
        if (!play)
            return play.error().text();
        (*play)->step(level.game->parseMoves("R")->front());
        return (*play)->fault() ? (*play)->fault()->text()
                                : (*play)->printed().join(u'|').replace(u'\t', u' ');
    }

private Q_SLOTS:
    void nothingLeadsOutside()
    {
        for (const QByteArray name :
             {"io", "os", "package", "require", "load", "loadfile", "dofile", "debug", "coroutine",
              "string.dump", "('').dump", "collectgarbage", "setmetatable", "getmetatable",
              "rawset", "xpcall", "math.randomseed", "warn"})
            QCOMPARE(name + outcomeOf("print(" + name + ")"), name + QString("nil"));
        QVERIFY(
            outcomeOf("io.open('x', 'w')").startsWith("rules.lua:3: attempt to index a nil value"));
        const Level level = firstLevelOf(caveWith("\x1bLuaT"));
        QVERIFY(level.game->startPlay(level, {}).error().cause.contains("binary chunk"));
    }

    void nothingOutlastsTheBudget_data()
    {
        QTest::addColumn<QByteArray>("body");
        for (const char *body :
             {"while true do end", "while true do pcall(function() while true do end end) end",
              "local function f() pcall(f) pcall(f) end f()",
              "pcall(string.find, ('a'):rep(3000), ('a*'):rep(12) .. 'b')",
              "string.match(('a'):rep(60), ('a?'):rep(60) .. ('a'):rep(60))",
              "for _ in (('a'):rep(9000)):gmatch('.-.-.-b') do end",
              "string.gsub(('('):rep(90000), '%b()', '')", "string.rep('', math.maxinteger)",
              "table.move({}, 1, math.maxinteger - 1, 2)",
              "local t = {} for i = 1, 1e5 do t[i] = i end while true do table.insert(t, 1, 0) end",
              "local t = {} for i = 1, 1e4 do t[i] = -i end while true do table.sort(t) end",
              "local s = 'x' while true do pcall(function() s = s .. s end) end",
              "local t = {} while true do t[#t + 1] = ('x'):rep(100):rep(500) end",
              "local function f(...) while true do type(...) end end f(('x'):rep(9e4):byte(1, -1))",
              "local function f(...) return f(0, ...) end f()",
              "local s = ('\\0'):rep(9e4) while s <= s do end",
              "while true do world:each('rock') end", "while true do print('x') end"})
            QTest::newRow(body) << QByteArray(body);
    }
    void nothingOutlastsTheBudget()
    {
        QFETCH(QByteArray, body);
        const QString outcome = outcomeOf(body);
        QVERIFY2(
            outcome.contains(QRegularExpression("^rules.lua:[23]: .*(too long|too much memory)")),
            qPrintable(outcome));
    }

    void theTopLevelHasABudgetToo()
    {
        QVERIFY(outcomeOf("", "while true do end")
                    .startsWith("rules.lua:1: The script has run for too long"));
        QVERIFY(outcomeOf("", "setmetatable({}, { __gc = function() while true do end end })")
                    .contains("nil value"));
        QVERIFY(outcomeOf("", "coroutine.wrap(function() while true do end end)()")
                    .contains("nil value"));
    }

    void hiddenStateIsAnError_data()
    {
        QTest::addColumn<QByteArray>("top");
        QTest::addColumn<QByteArray>("body");
        const auto row = [](const char *top, const char *body) {
            QTest::newRow(body) << QByteArray(top) << QByteArray(body);
        };
        row("", "count = 1");
        row("count = 0", "count = count + 1");
        row("", "pcall(function() count = 1 end)");
        row("local n = 0", "n = n + 1");
        row("local n = 1", "n = 1.0");
        row("local n = 0.0", "n = -n");
        row("local n", "n = world");
        row("local t = { deep = { 1 } }", "t.deep[1] = 2");
        row("local t = {}", "table.insert(t, 1)");
        row("local t = { 2, 1 }", "table.sort(t)");
        row("local function make() local n = 0 return function() n = n + 1 end end tick = make()",
            "tick()");
        row("local word = ('a b'):gmatch('%a')", "word()");
        row("local nextKey = pairs({ 1, 2 })", "nextKey()");
        row("", "math.pi = 3");
        row("", "_ENV = {}");
        row("local n = 0 string.tick = function() n = n + 1 end string = nil", "(''):tick()");
    }
    void hiddenStateIsAnError()
    {
        QFETCH(QByteArray, top);
        QFETCH(QByteArray, body);
        const QString outcome = outcomeOf(body, top);
        QVERIFY2(outcome.startsWith("rules.lua") && outcome.contains("state of its own"),
                 qPrintable(outcome));
    }

    void theLibraryAnswersAlikeEverywhere()
    {
        QCOMPARE(outcomeOf("for k, v in pairs(t) do print(k, v) end print(#t, next(t))",
                           "local t = { b = 1, 7, a = 2 }"),
                 "1 7|a 2|b 1|1 1 7");
        QCOMPARE(outcomeOf("local t = { 3, 1, 2, 5, 4 } table.sort(t) print(table.concat(t))"),
                 "12345");
        QCOMPARE(
            outcomeOf(
                "print({}, tostring(print), ('%s'):format({}), (pcall(string.format, '%p', 'x')))"),
            "table function table false");
        QCOMPARE(outcomeOf("for a, b in ('x=1, y=2'):gmatch('(%a+)=(%d+)') do print(a, b) end"),
                 "x 1|y 2");
        QCOMPARE(outcomeOf("print(pcall(error, 'caught', 0))"), "false caught");
        QCOMPARE(
            outcomeOf("print(#t == n)", "local t = { 1, nil, 3, nil, nil, 6, x = 0 } local n = #t"),
            "true");
        QVERIFY(outcomeOf("b, a = 1, 1", "local b, a = 0, 0").contains("\"a\""));
    }

    void theWorldAnswers()
    {
        const QByteArray miner = "local at = world:find('miner') ";
        QCOMPARE(outcomeOf(miner + "print(world.width, world:xy(world:next(at, key, 3)))"),
                 "7 4 1");
        QCOMPARE(outcomeOf(miner
                           + "local out = world:next(at, 'up', 2) print(world:inside(out), "
                             "world:has(out, 'solid'))"),
                 "false true");
        QCOMPARE(outcomeOf(miner
                           + "print(world:flood(at, 'rock'), world:steps(world:find('exit')), "
                             "world:steps(world:cell(0, 0)))"),
                 "12 6 nil");
        QCOMPARE(outcomeOf(miner
                           + "world:put(at, 'gem') print(world:count('gem'), world:has(at, "
                             "'floor')) world:put(at, 'floor') print(world:find('miner'))"),
                 "2 false|nil");
        QCOMPARE(outcomeOf("world.facing = key world.n = world.n + 0.5 print(world.facing, "
                           "world.n, world.lives)",
                           "variables = { lives = 3 }"),
                 "right 0.5 3");
        QCOMPARE(outcomeOf("print(world:pushes(world:cell(2, 3), 'exit', 'rock'), "
                           "world:pushes_left('gem', 'exit', 'rock'))"),
                 "3 nil");
    }

    void slipsAreNamedWithTheirLine()
    {
        QCOMPARE(outcomeOf("world:find('minor')"),
                 "rules.lua:3: There is no tile \"minor\". Did you mean \"miner\"?");
        QVERIFY(outcomeOf("world:cuont('gem')").endsWith("Did you mean \"count\"?"));
        QVERIFY(outcomeOf("world.find('gem')").contains("colon"));
        QVERIFY(outcomeOf("world:has(nil, 'gem')").contains("cell expected, got nil"));
        QVERIFY(outcomeOf("if then").startsWith("rules.lua:3: "));
        QVERIFY(outcomeOf("", "api = 2").contains("api = 1"));
        QVERIFY(outcomeOf("", "function status(world) world:win() end")
                    .contains("Only start and step"));
    }

    void copiesOfAPlayGoTheirOwnWays()
    {
        const Level level = firstLevelOf(
            caveWith("function step(world) world.sum = world.sum * 10 + world:random(9) end"));
        const auto after = [&](Seed seed) { return traceOf(level, "RRRR", {.seed = seed}).last(); };
        QVERIFY(after(Seed{1}) != after(Seed{2}));
        const std::unique_ptr<Play> play =
            std::move(*level.game->startPlay(level, {.seed = Seed{1}}));
        const Input key = level.game->parseMoves("R")->front();
        play->step(key);
        const std::unique_ptr<Play> copy = play->clone();
        for (Play *each : {play.get(), copy.get(), copy.get(), play.get(), play.get(), copy.get()})
            each->step(key);
        QCOMPARE(play->traceLine(), after(Seed{1}));
        QCOMPARE(copy->traceLine(), after(Seed{1}));
        QVERIFY(level.game->solve(level, {}).reason.contains("chance"));
    }

    void everyFunctionIsDocumented()
    {
        const QString manual = bytesOf(projectPath("docs/rules.md"));
        const QString annotations = bytesOf(projectPath("resources/schema/tilewright.d.lua"));
        for (const QString &name : lua::worldFunctions())
            QVERIFY2(manual.contains(u'`' + name + u'(')
                         && annotations.contains("World:" + name + u'('),
                     qPrintable(name));
    }
};

TILEWRIGHT_TEST(SandboxTest)

} // namespace tw::test

#include "sandbox_test.moc"
