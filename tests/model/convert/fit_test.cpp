#include "model/convert/convertible.h"
#include "model/games/catalogue.h"
#include "tests/support/levels.h"
#include "tests/support/maps.h"
#include "tests/support/scrambled.h"
#include "tests/support/suite.h"

namespace tw::test {

/// Fitting a level to another size, and finding one in an enlarged picture.
class FitTest : public QObject
{
    Q_OBJECT

    /// A winding tunnel one cell wide from the start to the end, among stray holes.
    static Level tunnel(std::mt19937 &random)
    {
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        const Size size{6 + below(120), 6 + below(120)};
        QStringList rows(size.height, QString(size.width, u'#'));
        const auto anywhere = [&] { return Point{below(size.width), below(size.height)}; };
        for (int hole = below(static_cast<int>(size.area()) / 3); hole > 0; --hole) {
            const Point at = anywhere();
            rows[at.y][at.x] = u'.';
        }
        const Point start = anywhere();
        Point at = start;
        for (int leg = 1 + below(8); leg > 0 || at == start; --leg) {
            for (const Point to = anywhere(); at != to; rows[at.y][at.x] = u'.')
                at.x != to.x ? at.x += at.x < to.x ? 1 : -1 : at.y += at.y < to.y ? 1 : -1;
        }
        rows[start.y][start.x] = u'R';
        rows[at.y][at.x] = u'E';
        return snakeLevel(rows);
    }

    static bool isEndJoinedToStart(const Level &level)
    {
        QString cells = snakeRows(level).join(u'#');
        const qsizetype pitch = level.size().width + 1;
        std::vector<qsizetype> open{cells.indexOf(QRegularExpression("[RULD]"))};
        while (!open.empty()) {
            const qsizetype at = open.back();
            open.pop_back();
            if (at < 0 || at >= cells.size() || cells[at] == u'#')
                continue;
            if (std::exchange(cells[at], u'#') == u'E')
                return true;
            open.insert(open.end(), {at - 1, at + 1, at - pitch, at + pitch});
        }
        return false;
    }

    static Level fitTo(const Level &level, const QString &game, std::optional<Size> size = {})
    {
        return convert(flatMapOf(level),
                       {.mapping = {.to = findGame(game)}, .size = size, .fits = true})
            .level;
    }

private Q_SLOTS:
    void theStartStaysJoinedToTheExit()
    {
        for (unsigned seed = 0; seed < 80; ++seed) {
            std::mt19937 random(seed);
            const Level level = tunnel(random);
            const Size size{4 + static_cast<int>(random() % 60),
                            4 + static_cast<int>(random() % 60)};
            const Level fitted = fitTo(level, "snakepp", size);
            QCOMPARE(fitted.size(), size);
            QVERIFY2(isEndJoinedToStart(fitted), qPrintable(QString::number(seed)));
        }
    }

    void everyGameFitsIntoEveryOtherWithoutErrors()
    {
        for (unsigned seed = 0; seed < 8; ++seed) {
            std::mt19937 random(seed);
            std::vector<Level> sources{tunnel(random)};
            for (const QString game : {"jcrawl", "adders", "defektris"})
                sources.push_back(scrambledLevel(*findGame(game), seed));
            for (const Level &source : sources) {
                for (const QString game : {"snakepp", "jcrawl", "adders", "defektris"}) {
                    const Level fitted = fitTo(source, game);
                    Problems errors = source.game == fitted.game
                                          ? Problems()
                                          : fitted.game->check(fitted, Purpose::Played);
                    std::erase_if(errors, [](const Problem &each) {
                        return each.severity != Severity::Error;
                    });
                    const QString what =
                        QString("%1 to %2, seed %3: ").arg(source.game->id(), game).arg(seed);
                    QCOMPARE(what + codesOf(errors).join(u' '), what);
                }
            }
        }
    }

    void roomsStayRooms()
    {
        const QStringList small{"#########", "#...#...#", "#.......#", "#...#...#", "#########"};
        Level large = snakeLevel(small);
        large.grid() = enlarged(large.grid(), 7);
        large.grid().set({10, 10}, snakeLevel({"R"}).grid().at({}));
        large.grid().set({52, 24}, snakeLevel({"E"}).grid().at({}));
        QCOMPARE(snakeRows(fitTo(large, "snakepp", Size{9, 5})),
                 (QStringList{"#########", "#R..#...#", "#.......#", "#...#..E#", "#########"}));
    }

    void anEnlargedLevelIsTheLevelAgain()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Grid cells = scrambledLevel(*findGame("snakepp"), seed).grid();
            const int factor = 1 + static_cast<int>(seed % 20);
            const Convertible picture{
                .content = PictureInput{[&]() -> Result<Grid> { return enlarged(cells, factor); }}};
            for (const std::optional<int> cell : {std::optional(factor), std::optional<int>()}) {
                const Result<BankConversion> result =
                    convert(Convertibles{{picture}}, {.cell = cell});
                REQUIRE(result);
                QVERIFY2(result->bank.find(Slot::First)->load()->grid() == cells,
                         qPrintable(QString::number(seed)));
            }
        }
    }

    void theGridOfTexturedTilesIsFound()
    {
        for (const int side : {12, 16, 25, 32}) {
            std::mt19937 random(side);
            const Grid cells = fitTo(tunnel(random), "snakepp", Size{20, 15}).grid();
            Grid pixels = enlarged(cells, side);
            std::vector<std::uint32_t> grain(static_cast<std::size_t>(side) * side);
            std::ranges::generate(grain,
                                  [&] { return static_cast<std::uint32_t>(random() & 0x7f7f7f); });
            CellSet(pixels.bounds()).forEach([&](Point at) {
                pixels.set(at,
                           Cell{bitsOf(pixels.at(at)) ^ grain[at.y % side * side + at.x % side]});
            });
            QVERIFY2((proposeSampling(pixels) == Sampling{side, {}}),
                     qPrintable(QString::number(side)));
        }
    }

    void theGridOfAScreenshotIsFound()
    {
        for (unsigned seed = 0; seed < 30; seed += 3) {
            std::mt19937 random(seed);
            const Grid cells = fitTo(tunnel(random), "snakepp", Size{24, 18}).grid();
            const int factor = 8 + static_cast<int>(seed);
            const Point margin{static_cast<int>(random() % (factor / 2 - 1)),
                               static_cast<int>(random() % (factor / 2 - 1))};
            const Grid pixels = screenshotOf(cells, factor, margin);
            const Sampling sampling = proposeSampling(pixels);
            QCOMPARE(sampling.cell, factor);
            QVERIFY2(sampled(pixels, sampling) == cells, qPrintable(QString::number(seed)));
        }
    }
};

TILEWRIGHT_TEST(FitTest)

} // namespace tw::test

#include <QRegularExpression>

#include "fit_test.moc"
