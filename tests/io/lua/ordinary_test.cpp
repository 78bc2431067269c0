#include "io/lua/patternwork.h"
#include "tests/support/levels.h"
#include "tests/support/ruled.h"
#include "tests/support/suite.h"

#include <random>

namespace tw::test {

/// Everyday Lua must run as it would anywhere.
class OrdinaryLuaTest : public QObject
{
    Q_OBJECT

    static QStringList traceWith(const QByteArray &body, const QString &moves)
    {
        return traceOf(firstLevelOf(caveWith("function step(world, key)\n" + body + "\nend\n")),
                       moves);
    }

private Q_SLOTS:
    void itRuns_data()
    {
        QTest::addColumn<QByteArray>("body");
        for (const char *body : {
                 "assert(('2024-01-15 12:30:45'):match('(%d+)%-(%d+)%-(%d+) (%d+):(%d+):(%d+)') == "
                 "'2024')",
                 "assert(('10, 20, 30, "
                 "40'):find('(%-?%d+)%s*,%s*(%-?%d+)%s*,%s*(%-?%d+)%s*,%s*(%-?%d+)'))",
                 "assert(#(' ' .. ('y'):rep(200) .. ' '):match('^%s*(.-)%s*$') == 200)",
                 "assert(select(2, ('key = value;'):rep(2000):gsub('(%w+)%s*=%s*(%w+)', '%2')) == "
                 "2000)",
                 "local n = 0 for _ in ('a, b\\n'):rep(3000):gmatch('([^,]*),%s*([^\\n]*)') do n = "
                 "n + 1 end assert(n == 3000)",
                 "local s, n = ('line\\n'):rep(9000), 0 while s:find('\\n', 5 * n + 1, true) do n "
                 "= n + 1 end assert(n == 9000)",
                 "local s, sum = ('a'):rep(20000), 0 for i = 1, #s do sum = sum + s:byte(i) end "
                 "assert(sum == 97 * #s)",
                 "local t, n = {}, 0 for i = 1, 6000 do t[2 * i] = true end for k in next, t do n "
                 "= n + 1 assert(k == 2 * n) end assert(n == 6000)",
                 "local t = { a = 1, b = 2 } for k in next, t do t[k] = nil end assert(next(t) == "
                 "nil)",
                 "local t, n = {}, 0 for i = 1, 600 do t[i] = i end for k in next, t do t[k], t[k "
                 "+ 1], n = nil, nil, n + 1 end assert(n == 300)",
                 "local t, n = { 1 }, 0 for i = 2, 600 do t[i] = i end while next(t) do local k = "
                 "next(t) t[k], n = nil, n + 1 if k == 9 then t[0] = 0 end end assert(n == 601)",
                 "local t, n = {}, 0 for i = 1, 100 do t['k' .. i] = i end for a in next, t do for "
                 "_ in next, t, a do n = n + 1 end end assert(n == 4950)",
                 "local set, n = {}, 0 for i = 1, 50 do set[{ i }] = true end for each in "
                 "pairs(set) do n = n + 1 assert(each[1] == n) end",
                 "-- world.width = the number of columns",
                 "world.a, world.b = 1, 2 assert(world.a + world.b == 3)",
                 "local w = world w.a = w.a + 4 assert(world.a == 4)",
                 "for i = 1, 9 do world['t' .. i] = world['t' .. i] + 5 end assert(world.t9 == 5)",
                 "local at = world:find('miner') for _, key in ipairs({ '', 'fire', 7, false }) do "
                 "assert(world:next(at, key) == at) end",
             })
            QTest::newRow(body) << QByteArray(body);
    }
    void itRuns()
    {
        QFETCH(QByteArray, body);
        const Level level =
            firstLevelOf(caveWith("function step(world)\n" + body + "\nworld:win() end"));
        const Result<std::unique_ptr<Play>> play = level.game->startPlay(level, {});
        REQUIRE(play);
        (*play)->step(level.game->parseMoves("R")->front());
        QCOMPARE((*play)->fault().value_or(Error()).cause, QString());
        QCOMPARE((*play)->outcome(), Outcome::Won);
    }

    void theRehearsalFindsWhatLuaFinds()
    {
        const QByteArrayList items{"a",  "b",  ".",    "%a",    "%S",     "[ab]", "[^a-c]", "[]%d]",
                                   "*",  "+",  "-",    "?",     "(",      ")",    "()",     "(a*)",
                                   "%1", "%2", "%b()", "%f[a]", "%f[%z]", "^",    "$",      "%"};
        std::mt19937 random(23);
        lua::Sandbox sandbox(1'000'000'000);
        lua_State *state = sandbox.state();
        int withMatches = 0;
        QByteArray wrong;
        QVERIFY(sandbox.protect([&] {
            luaL_requiref(state, LUA_STRLIBNAME, luaopen_string, 0);
            for (int round = 0; round < 20'000 && wrong.isEmpty(); ++round, lua_settop(state, 1)) {
                QByteArray pattern;
                QByteArray text;
                for (auto left = 1 + random() % 5; left > 0; --left)
                    pattern += items[static_cast<qsizetype>(random() % items.size())];
                for (auto left = random() % 12; left > 0; --left)
                    text += "aaab() ]1"[random() % 9];
                const std::int64_t matches =
                    lua::rehearse(sandbox, {text.constData(), pattern.constData(), 0, 99});
                lua_getfield(state, 1, "gsub");
                for (const char *argument : {text.constData(), pattern.constData(), ""})
                    lua_pushstring(state, argument);
                if (lua_pcall(state, 3, 2, 0) != LUA_OK)
                    continue;
                withMatches += matches > 0 ? 1 : 0;
                if (lua_tointeger(state, -1) != matches)
                    wrong = pattern + " in " + text;
            }
        }));
        QCOMPARE(wrong, QByteArray());
        QVERIFY(withMatches > 2000);
    }

    void aVariableIsShownOnceThisPlayHasSetIt()
    {
        QCOMPARE(traceWith("world[key] = 1 - world[key]", "RRD"),
                 (QStringList{"0 1 1 playing", "1 1 1 right=1 playing", "2 1 1 right=0 playing",
                              "3 1 1 down=1 right=0 playing"}));
    }

    void theLimitOfVariablesIsThatOfOneState()
    {
        QVERIFY(
            traceWith("for i = 1, 200 do world['v' .. i] = 1 end", "R").last().endsWith("playing"));
        QVERIFY(
            traceWith("for i = 1, 201 do world['v' .. i] = 1 end", "R").last().endsWith("crashed"));
        const Level level =
            firstLevelOf(caveWith("function step(world, key)\n"
                                  "  if world.chosen ~= 0 then return end\n"
                                  "  world.chosen = key for i = 1, 150 do world[key .. i] = 1 end\n"
                                  "end"));
        QCOMPARE(level.game->solve(level, {}).verdict, Verdict::Impossible);
    }

    void aStrayCharacterIsNamed()
    {
        const auto errorOf = [](const QString &line) {
            const Level level = firstLevelOf(caveWith("-- …\n" + line.toUtf8()));
            return level.game->startPlay(level, {}).error().cause;
        };
        QCOMPARE(
            errorOf("print('–', “hero”)"),
            "rules.lua:2: “ (U+201C) is a curly quote. Lua needs straight quotes, as in \"text\".");
        QVERIFY(errorOf("x =\u00a01").contains("(U+00A0) only looks like a space"));
        QVERIFY(errorOf("größe = 1").contains("\"ö\" (U+00F6)"));
        QVERIFY(errorOf("if 1 ≠ 2 then end").contains("\"≠\" (U+2260)"));
    }

    void movesMayHaveCounts()
    {
        const Game &game = *firstLevelOf(caveWith(walkingRules)).game;
        QCOMPARE(game.movesText(*game.parseMoves("r2R")), "RRR");
        QCOMPARE(game.movesText(*game.parseMoves("2(u2(ld))\n1 0r")), "ULDLDULDLDRRRRRRRRRR");
        for (const char *moves :
             {"r2", "0r", "2(r", "r)", "(r2)", "99999999999999999999r", "9999(9999(r))"})
            QVERIFY2(!game.parseMoves(moves), moves);
    }
};

TILEWRIGHT_TEST(OrdinaryLuaTest)

} // namespace tw::test

#include "ordinary_test.moc"
