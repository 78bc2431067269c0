#include "io/replay/fingerprint.h"
#include "io/replay/replay.h"
#include "model/games/snakepp/game.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

#include <random>

namespace tw::test {

class ReplayTest : public QObject
{
    Q_OBJECT

    static Level level() { return snakeLevel({"R.a.", "###1", "E..."}); }
    static QByteArray sample()
    {
        return bytesOf(projectPath("tests/data/replay/version1.twreplay"));
    }

private Q_SLOTS:
    void readsVersionOneForEver()
    {
        const Result<Replay> replay = readReplay(sample());
        REQUIRE(replay);
        QCOMPARE(replay->fingerprint, fingerprintOf(level()));
        QCOMPARE(replay->options.seed, Seed{4'000'000'000});
        QVERIFY(traceOf(level(), replay->game->movesText(replay->moves)).last().endsWith("won"));
        QCOMPARE(writeReplay(*replay), sample());
    }

    void survivesARoundTrip()
    {
        std::mt19937 random(3);
        const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
        for (int i = 0; i < 100; ++i) {
            PlayOptions options{.seed = static_cast<Seed>(random()), .score = below(100'000)};
            if (i % 2 == 0)
                options.from = Point{below(99), below(99)};
            Moves moves(below(50));
            std::ranges::generate(moves, [&] { return static_cast<Input>(below(9)); });
            const auto slot =
                i % 3 == 0 ? std::optional(static_cast<Slot>(below(4))) : std::nullopt;
            const Replay replay = Replay::of(level(), options, moves, slot);
            const Result<Replay> back = readReplay(writeReplay(replay));
            REQUIRE(back);
            QVERIFY(*back == replay);
        }
    }

    void readsItAsEditorsSaveIt()
    {
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray &bytes :
             {"\xef\xbb\xbf" + sample(), "\n " + sample().replace("\n", "\r\n"),
              QByteArray(wide(QString::fromUtf8(sample())))}) {
            const Result<Replay> replay = readReplay(bytes);
            REQUIRE(replay);
            QVERIFY(*replay == *readReplay(sample()));
        }
    }

    void namesWhatIsWrong()
    {
        const std::vector<std::array<const char *, 3>> faults{
            {"{", "", "not a Tilewright replay"},
            {"tilewright-replay", "map", "not a Tilewright replay"},
            {"\"game\":", "\"game\"", "damaged"},
            {"\"version\": 1", "\"version\": 2", "newer"},
            {"version", "edition", "which version"},
            {"snakepp", "chess", "chess"},
            {"\"moves\"", "\"keys\"", "\"moves\" is missing"},
            {"..D", "..X", "Move 3"},
            {"4000000000", "5000000000", "\"seed\""},
            {"4000000000", "1.5", "\"seed\""},
            {"\"mode\": 0", "\"mode\": 1", "\"mode\""},
            {"\"mode\": 0", "\"from\": []", "\"from\""},
            {"\"level\": 2", "\"level\": 0", "\"level\""}};
        for (const auto &[before, after, words] : faults) {
            const QString failure = failureOf(readReplay(sample().replace(before, after)));
            QVERIFY2(failure.contains(words), qPrintable(failure + " / " + words));
        }
        for (qsizetype size = 0; size < sample().size() - 1; ++size)
            QVERIFY(!readReplay(sample().left(size)));
    }

    void theFingerprintFollowsOnlyWhatAffectsPlay()
    {
        using namespace snakepp;
        const auto changes = [](const LevelEdit &edit) {
            Level edited = level();
            edit(edited);
            return fingerprintOf(edited) != fingerprintOf(level());
        };
        QVERIFY(changes([](Level &l) { l.grid().set({1, 0}, cellFor(Tile::Wall)); }));
        QVERIFY(changes([](Level &l) { l.grid().set({3, 1}, cellFor(Tile::AppleGate, 2)); }));
        QVERIFY(changes([](Level &l) { l.properties[speedKey] = 8; }));
        QVERIFY(changes([](Level &l) { l.properties[wrapKey] = true; }));
        QVERIFY(!changes([](Level &l) { l.properties[paletteKey] = CosinePalette{}; }));
        QVERIFY(!changes([](Level &l) { l.grid().set({1, 0}, Cell{0x010101}); }));
        QVERIFY(!changes([](Level &l) { l.grid().set({0, 1}, cellOf({255, 255, 255, 9})); }));
    }

    void refusesAStartOutsideTheLevel()
    {
        const PlayOptions options{.from = Point{4, 0}};
        QVERIFY(!Replay::of(level(), options, {}).suits(level()));
        QVERIFY(!level().game->startPlay(level(), options));
    }
};

TILEWRIGHT_TEST(ReplayTest)

} // namespace tw::test

#include "replay_test.moc"
