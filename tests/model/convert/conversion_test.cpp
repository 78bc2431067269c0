#include "model/convert/convertible.h"
#include "model/games/catalogue.h"
#include "tests/support/entities.h"
#include "tests/support/levels.h"
#include "tests/support/scrambled.h"
#include "tests/support/suite.h"

namespace tw::test {

class ConversionTest : public QObject
{
    Q_OBJECT

    static ConversionOptions to(const QString &game) { return {.mapping = {.to = findGame(game)}}; }

    static QStringList textsOf(const Losses &losses)
    {
        QStringList texts;
        for (const Loss &loss : losses)
            texts.append(lossText(loss));
        return texts;
    }

    static QStringList walledRoom()
    {
        QStringList rows(12, "#..............#");
        rows[0] = rows[11] = QString(16, u'#');
        rows[3] = "#..R....###....#";
        rows[8] = "#....#......#..#";
        return rows;
    }

private Q_SLOTS:
    void everyOrderedPair_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("into");
        for (const Game *from : allGames()) {
            for (const Game *into : allGames()) {
                if (from != into)
                    QTest::newRow(qPrintable(from->id() + '-' + into->id()))
                        << from->id() << into->id();
            }
        }
    }

    /// The result suits its game, and each wall or floor that is not kept is marked on both sides.
    void everyOrderedPair()
    {
        QFETCH(QString, from);
        QFETCH(QString, into);
        const Game &game = *findGame(from);
        for (unsigned seed = 0; seed < 6; ++seed) {
            const Level level = seed == 0 ? game.defaultLevel({}) : scrambledLevel(game, seed);
            const Conversion result = convert(flatMapOf(level), to(into));
            const Game &target = *result.level.game;
            QCOMPARE(target.id(), into);
            const Problems problems = target.check(result.level, Purpose::Played);
            QVERIFY2(!hasError(problems), qPrintable(codesOf(problems).join(u' ')));

            CellSet marked;
            for (const Loss &loss : result.losses)
                marked = marked.united(loss.before);
            int silent = 0;
            CellSet(level.grid().bounds()).subtracted(marked).forEach([&](Point at) {
                const bool wasSolid = level.grid().at(at) == game.grid().solid;
                if (!result.window.contains(at)
                    || wasSolid
                           != (result.level.grid().at(at - result.window.origin)
                               == target.grid().solid)) {
                    ++silent;
                }
            });
            QCOMPARE(silent, 0);
        }
    }

    void aRoomGoesThereAndBack()
    {
        const Conversion there = convert(flatMapOf(snakeLevel(walledRoom())), to("jcrawl"));
        QVERIFY(there.level.entities == std::vector{(Entity{"player", {3, 3}})});
        const Conversion back = convert(flatMapOf(there.level), to("snakepp"));
        QCOMPARE(snakeRows(back.level).replaceInStrings("E", "."), walledRoom());
        QCOMPARE(back.losses.size(), 1U);
        QVERIFY(textsOf(back.losses).first().startsWith("added: End (1 at "));
        QVERIFY(!losesAnything(back.losses));
    }

    void theReportSaysWhatHowManyAndWhere()
    {
        Level level = snakeLevel({"#######", "#U.aa.#", "#..a.E#", "#######"}, 9, 2);
        level.grid().set({2, 2}, Cell{0x123456});
        level.grid().set({5, 1}, cellOf({.alpha = 7}));
        level.attachments["music.wav"] = Blob("x");
        level.grid().set({1, 2}, level.grid().at({1, 1}));
        const QStringList texts = textsOf(convert(flatMapOf(level), to("adders")).losses);
        for (const char *line :
             {"dropped: Apple (3 at 3,1 4,1 3,2)", "dropped: End (1 at 5,2)",
              "dropped: the colour #123456 (1 at 2,2)", "dropped: transparency (1 at 5,1)",
              "dropped: the attachment music.wav", "dropped: the property Palette",
              "dropped: Start, up, since only the last counts (1 at 1,1)"}) {
            QVERIFY2(texts.contains(line), qPrintable(texts.join(u'\n')));
        }
    }

    void theCropFollowsTheStartUnlessMoved()
    {
        QStringList rows(40, QString(60, u'.'));
        rows[30][50] = u'L';
        const FlatMap source = flatMapOf(snakeLevel(rows));
        const Conversion around = convert(source, to("jcrawl"));
        QVERIFY(around.window == (Rect{{42, 24}, {16, 12}}));
        QVERIFY(around.level.entities.front().at == (Point{8, 6}));
        QCOMPARE(around.losses.front().count, 60 * 40 - 16 * 12);

        ConversionOptions moved = to("jcrawl");
        moved.crop = Point{-2, 0};
        const QString report = textsOf(convert(source, moved).losses).join(u'\n');
        QVERIFY(report.contains("dropped: Start, left, outside the crop (1 at 50,30)"));
        QVERIFY(report.contains("added: Wall, as padding (24 at 0,0 1,0 0,1 "));
        QVERIFY(report.contains("added: Player (1 at "));
    }

    void aSmallLevelIsCentredInWalls()
    {
        const Conversion result = convert(flatMapOf(snakeLevel({"R...", "...."})), to("jcrawl"));
        QVERIFY(result.window.origin == (Point{-6, -5}));
        QVERIFY(result.level.grid().at({5, 5}) == result.level.schema->grid().solid);
        QVERIFY(result.level.entities.front().at == (Point{6, 5}));
    }

    void aSmallLevelRestsOnTheFloorOfAWell()
    {
        const Conversion result = convert(flatMapOf(snakeLevel({"R..E", "####"})), to("defektris"));
        QCOMPARE(result.window, (Rect{{-3, -18}, {10, 20}}));
    }

    void rulesChooseAndCarryDirections()
    {
        QStringList rows = walledRoom();
        rows[5] = "#.a.<....v.....#";
        ConversionOptions options = to("jcrawl");
        options.mapping.from = "snakepp";
        options.mapping.rules = {{"tile:apple", "entity:slime"},
                                 {"tile:one-way-gate", "entity:archer"},
                                 {"tile:one-way-gate:down", "tile:wall"}};
        const Result<Mapping> saved = Mapping::fromJson(options.mapping.toJson());
        REQUIRE(saved);
        QVERIFY(*saved == options.mapping);
        const Level level = convert(flatMapOf(snakeLevel(rows)), options).level;
        const std::vector<Entity> expected{{"player", {3, 3}},
                                           {"slime", {2, 5}},
                                           archerAt({4, 5}, level.schema->codeOf(Direction::Left))};
        QVERIFY(level.entities == expected);
        QVERIFY(level.grid().at({9, 5}) == level.schema->grid().solid);
    }

    void aBadMappingSaysWhy()
    {
        const QByteArray good =
            Mapping{"snakepp", findGame("jcrawl"), {{"tile:apple", "nothing"}}}.toJson();
        const auto failure = [&](const char *from, const char *into) {
            return failureOf(Mapping::fromJson(QByteArray(good).replace(from, into)));
        };
        QVERIFY(failure("apple", "aple").contains("line 5: Snake++ has no \"tile:aple\""));
        QVERIFY(failure("nothing", "entity:bat").contains("JCrawl has no \"entity:bat\""));
        QVERIFY(failure("1", "2").contains("only version 1"));
        QVERIFY(failure("jcrawl", "doom").contains("\"to\" must be a game"));
        QVERIFY(failure("\"to\":", "\"to\"").contains("line 7: The JSON is broken"));
        QVERIFY(failure("format", "shape").contains("not a mapping"));
    }

    void coloursSnapToTheNearestTile()
    {
        Grid pixels({5, 1});
        const std::array colours{Cell{0xf0f0f0}, Cell{0x101010}, Cell{0xee1100}, Cell{0x00ff02},
                                 cellOf({255, 255, 255, 0})};
        pixels.writeRow({}, colours);
        ConversionOptions options = to("snakepp");
        options.completes = false;
        const Conversion result = convert(flatMapOfPicture(pixels), options);
        QCOMPARE(snakeRows(result.level), QStringList{"#.EL."});
        QVERIFY(
            textsOf(result.losses).contains("changed: the colour #ee1100 becomes End (1 at 2,0)"));
    }

    void aPhotographHasFewRows()
    {
        std::mt19937 random(1);
        Grid pixels({80, 80});
        CellSet(pixels.bounds()).forEach([&](Point at) { pixels.set(at, Cell(random() >> 8U)); });
        const FlatMap source = flatMapOfPicture(pixels);
        QVERIFY(source.things.size() < 50);
        std::int64_t counted = 0;
        for (const LegendEntry &thing : source.things)
            counted += thing.count;
        QCOMPARE(counted, 6400);
        ConversionOptions options = to("snakepp");
        options.completes = false;
        const Level level = convert(source, options).level;
        CellSet(pixels.bounds()).forEach([&](Point at) {
            QVERIFY(level.grid().at(at) == level.schema->grid().nearestTile(pixels.at(at)));
        });
    }

    void aBankLosesItsMenuAndGainsACount()
    {
        Bank bank = Bank::of(snakeLevel(walledRoom()));
        bank.put(Slot::Menu, LevelRef(snakeLevel({"R.E"})));
        bank.put(Slot{2}, LevelRef(findGame("jcrawl")->defaultLevel({})));
        Result<BankConversion> rooms = convert(Convertibles::of(bank), to("jcrawl"));
        REQUIRE(rooms);
        QVERIFY(rooms->bank.filledSlots() == (std::vector{Slot{1}, Slot{2}}));
        QVERIFY(rooms->bank.find(Slot{2})->revision() == bank.find(Slot{2})->revision());
        QCOMPARE(rooms->bank.playCount, 2);
        QVERIFY(
            textsOf(rooms->losses).join(u'\n').contains("Menu level: dropped: the whole level"));

        rooms->bank.playCount = 1;
        const Result<BankConversion> snakes = convert(Convertibles::of(rooms->bank), to("snakepp"));
        QVERIFY(!snakes->bank.playCount);
        QVERIFY(textsOf(snakes->losses).contains("dropped: the play count, 1"));
    }
};

TILEWRIGHT_TEST(ConversionTest)

} // namespace tw::test

#include "conversion_test.moc"
