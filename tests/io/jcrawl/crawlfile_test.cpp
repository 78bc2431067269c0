#include "io/formats/jcrawl/levelfile.h"
#include "io/text/textfile.h"
#include "tests/model/jcrawl/rooms.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace tw::test {

class CrawlFileTest : public QObject
{
    Q_OBJECT

    /// A line that is not understood is an error.
    static Result<Level> read(const QByteArray &bytes)
    {
        Result<Level> level = jcrawl::codec().read({{"level.txt", Blob(bytes)}});
        const std::optional<Error> fault = level ? level->origin->unreadableLine() : std::nullopt;
        return fault ? *fault : level;
    }
    /// After the fix for a broken layout, which a save alone leaves as it is.
    static QByteArray write(Level level, std::optional<int> count = 1)
    {
        const Problems problems = level.origin ? level.origin->problems : Problems();
        if (!problems.empty() && problems.front().outlivesSave)
            std::get<LevelEdit>(problems.front().fix->edit)(level);
        const Result<Blob> file = jcrawl::saveLevel(level, count);
        return file ? *file->read() : file.error().text().toUtf8();
    }
    static QByteArray with(QByteArray text, const QByteArray &from, const QByteArray &to)
    {
        return text.replace(from, to);
    }

    const QByteArray wall = "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0\n";
    const QByteArray open = "0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0\n";
    const QByteArray count = "[levelCount]\n1\n";
    const QByteArray layout = "[layout]\n" + wall + open.repeated(10) + wall;
    const QByteArray records = "[entity]\np_,7,5\nAI,slime,2,2\nstationary,archer,10,4,2\n";
    const QByteArray clean = count + layout + records;
    const Level meant = crawlRoom({{"player", {7, 5}}, {"slime", {2, 2}}, archerAt({10, 4}, 2)});

    QList<QByteArray> harmlessFiles() const
    {
        return {clean,
                with(clean, "\n", "\r\n\r\n"),
                with(clean, "\n", "\r").chopped(1),
                layout + records + count,
                with(clean, "AI", "[entity]\nAI"),
                with(clean, "\nAI", ",AI"),
                with(clean, "0\n0", "0,0"),
                with(clean, "7,5", "+07,5,,spare,"),
                "My room\n[first draft]\n" + with(clean, "AI", "# a slime\n// green\nAI"),
                with(clean, "[entity]",
                     "# the end\n , \n[entity]\n  "
                     "\n"),
                with(clean, "\n[entity]", ",,\n[entity]"),
                with(clean, "\n1\n", "\n1\njust one\n"),
                "\xef\xbb\xbfTitle\n" + clean,
                "\xef\xbb\xbf\n" + clean};
    }

    QList<QByteArray> misreadFiles() const
    {
        return {"\xef\xbb\xbf" + clean,
                "\xef\xbb\xbf" + layout + records + count,
                QStringEncoder(QStringEncoder::Utf16LE).encode(QString(clean)),
                QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)
                    .encode(QString(clean)),
                "Caf\xe9\n" + clean,
                with(clean, "[layout]\n", "[layout]\n# north\n"),
                with(clean, "[layout]\n", "[layout]\nthe north side\n"),
                with(clean, "[layout]\n", "[layout]\n  \n"),
                with(clean, "\n1\n", "\n// one\n,,\n1\n"),
                with(clean, "AI", "# was,AI,orc,3,3\nAI"),
                with(clean, "2,2\n", "2,2 # green, AI,orc\n"),
                with(clean, ",", ", "),
                with(clean, "\n", " \n"),
                with(clean, "\n", ",,,\n"),
                with(clean, ",", ";"),
                with(clean, ",", "\t"),
                with(clean, ",", "  "),
                ('"' + with(with(clean, ",", "\",\""), "\n", "\"\n\"")).chopped(1),
                ('"' + with(clean, "\n", "\"\n\"")).chopped(1),
                clean.toUpper(),
                with(clean, "[entity]", "[entities]"),
                with(clean, "AI", "ai"),
                with(clean, "7,5", "7.0,5"),
                with(clean, "4,2", "4,Down"),
                count + records + layout.chopped(1)};
    }

    QByteArray damagedFile(QRandomGenerator &random) const
    {
        const QList<QByteArray> files = harmlessFiles() + misreadFiles();
        const QList<QByteArray> scraps{
            ",", "\n",           "\r",           " ",       "#",     "\"",       ";", "1",
            "x", "\n[layout]\n", "\n[entity]\n", ",p_,1,1", "\n,\n", "\n# a,0\n"};
        QByteArray bytes = files[random.bounded(files.size())];
        for (int slips = random.bounded(1, 4); slips > 0; --slips) {
            const qsizetype at = random.bounded(bytes.size());
            const int length = random.bounded(3);
            bytes.replace(at, length, scraps[random.bounded(scraps.size())]);
        }
        return bytes;
    }

private Q_SLOTS:
    void whatTheGameReadsRightlyKeepsItsBytes()
    {
        for (const QByteArray &bytes : harmlessFiles()) {
            const Result<Level> level = read(bytes);
            REQUIRE(level);
            QVERIFY2(*level == meant && level->origin->problems.empty(), bytes);
            QCOMPARE(write(*level), bytes);
        }
    }

    void whatTheGameMisreadsIsReadAndRepaired()
    {
        for (const QByteArray &bytes : misreadFiles()) {
            Result<Level> level = read(bytes);
            REQUIRE(level);
            QVERIFY2(*level == meant, bytes);
            QVERIFY2(codesOf(level->origin->problems) == QStringList{"game-misreads"}, bytes);
            const Result<Level> saved = read(write(*level));
            QVERIFY2(*saved == meant && saved->origin->problems.empty(), bytes);
        }
        QCOMPARE(write(*read(with(clean, ",", "; "))), clean);
        QCOMPARE(write(*read(with(clean, "[layout]\n", "[layout]\n# north\n"))),
                 "# north\n" + clean);
        QCOMPARE(write(*read("Caf\xe9\n" + clean)), "Caf\xc3\xa9\n" + clean);
    }

    void faultyLayoutsOpenButDoNotPlay()
    {
        const QList<std::pair<QByteArray, QString>> cases{
            {with(clean, "[entity]", open + "[entity]"), "wrong-size"},
            {with(clean, wall + "[entity]", "[entity]"), "wrong-size"},
            {with(clean, "1,0\n", "1\n"), "wrong-size"},
            {with(clean, "\n0,1", "\nx,1"), "unknown-tile"},
            {with(clean, "0,0,0\n", "0,,0\n"), "unknown-tile"}};
        for (const auto &[bytes, code] : cases) {
            Level level = *read(bytes);
            QCOMPARE(codesOf(level.origin->problems), QStringList{code});
            QVERIFY(!jcrawl::game().startPlay(level, {}));
            QCOMPARE(write(level), clean);
            const Fix fix = *level.origin->problems.front().fix;
            std::get<LevelEdit>(fix.edit)(level);
            REQUIRE(jcrawl::game().startPlay(level, {}));
        }
    }

    void whatCannotBeUnderstoodIsRefusedWithItsLine()
    {
        const QList<std::pair<QByteArray, int>> cases{
            {with(clean, "7,5", "7"), 17},         {with(clean, "7,5", ",5"), 17},
            {with(clean, "7,5", "7.5,5"), 17},     {with(clean, "7,5", "7,2147483648"), 17},
            {with(clean, "slime", "dragon"), 18},  {with(clean, "slime", "archer"), 18},
            {with(clean, "AI", "enemy"), 18},      {with(clean, "[entity]", "[monsters]"), 16},
            {with(clean, "\n1\n", "\nmany\n"), 2}, {with(clean, "\n1\n", "\n"), 1},
            {clean + "[levelCount]\n2\n", 21},     {count + records, 6}};
        for (const auto &[bytes, line] : cases) {
            const Result<Level> level = read(bytes);
            QVERIFY2(!level, bytes);
            QCOMPARE(level.error().line, line);
        }
    }

    void anEditChangesOnlyItsLines()
    {
        const QByteArray bytes =
            "Title\r\n" + with(clean, "AI,slime,2,2\n", "# the slime\rAI,slime,+2,2,green\r\n\n");
        const auto edited = [&](const LevelEdit &edit) {
            Level level = *read(bytes);
            edit(level);
            return write(level);
        };
        const QByteArray slime = "AI,slime,+2,2,green\r\n";
        QCOMPARE(edited([](Level &l) { l.entities[1].at.x = 9; }), with(bytes, "+2,2", "9,2"));
        // The empty line's LF must not join the CR that it now follows.
        const QByteArray withoutSlime = with(bytes, slime, "\r");
        QCOMPARE(edited([](Level &l) { l.entities.erase(l.entities.begin() + 1); }), withoutSlime);
        QCOMPARE(edited([](Level &l) { l.entities.push_back({"orc", {1, 1}}); }),
                 bytes + "AI,orc,1,1\n");
        QCOMPARE(edited([](Level &l) { std::swap(l.entities[1], l.entities[2]); }),
                 withoutSlime + "AI,slime,2,2,green\n");
        QCOMPARE(edited([](Level &l) { l.grid().set({0, 0}, jcrawl::floorCell); }),
                 with(bytes, "[layout]\n0", "[layout]\n1"));
        QCOMPARE(write(*read(bytes), 4), with(bytes, "\n1\n", "\n4\n"));
        QCOMPARE(write(*read(bytes), {}), with(bytes, count, ""));
    }

    void absurdFilesAreRefused()
    {
        QVERIFY(read(clean + QByteArray(2'000'000, '\n')).error().cause.contains("limit"));
        QVERIFY(
            read(clean + QByteArray("p_,1,1\n").repeated(10'000)).error().cause.contains("limit"));
    }

    void aDamagedFileTakesEditsAndKeepsWhatIsUnread()
    {
        QRandomGenerator random(12);
        int opened = 0;
        for (int round = 0; round < 300; ++round) {
            const QByteArray bytes = damagedFile(random);
            Result<Level> level = jcrawl::codec().read({{"level.txt", Blob(bytes)}});
            if (!level)
                continue;
            ++opened;
            level->grid().set({random.bounded(16), random.bounded(12)}, jcrawl::floorCell);
            level->entities.push_back(anyEntity(random));
            const QByteArray written = *jcrawl::saveLevel(*level, 2)->read();
            const Result<Level> saved = jcrawl::codec().read({{"level.txt", Blob(written)}});
            QVERIFY2(saved && *saved == *level,
                     (bytes + "\nbecame\n" + written).toPercentEncoding(",[]\n"));
            for (const Problem &problem : level->origin->problems) {
                const QString line =
                    withRawBytesAsLatin1(StoredText::decode(bytes).withoutZeroBytes().lines().at(
                        problem.line.value_or(1) - 1));
                QVERIFY2(problem.code != "unreadable" || !line.contains(u',')
                             || QString(written).contains(line),
                         bytes);
            }
        }
        QCOMPARE_GE(opened, 290);
    }

    void newFilesUseCrLf() { QCOMPARE(write(meant), with(clean, "\n", "\r\n")); }

    void anyEditOfAnyFileReadsBack()
    {
        QRandomGenerator random(7);
        for (const QByteArray &bytes : harmlessFiles() + misreadFiles() + QList{layout}) {
            for (int round = 0; round < 4; ++round) {
                Level level = *read(bytes);
                level.grid() = anyRoom(random, 0).grid();
                level.entities.resize(random.bounded(static_cast<int>(level.entities.size()) + 1));
                for (int added = random.bounded(4); added > 0; --added)
                    level.entities.push_back(anyEntity(random));
                std::ranges::shuffle(level.entities, random);
                const std::optional<int> wanted = round == 0 ? std::nullopt : std::optional(round);
                const Result<Level> saved = read(write(level, wanted));
                REQUIRE(saved);
                QVERIFY2(*saved == level && saved->origin->problems.empty(), bytes);
                QCOMPARE(jcrawl::originalCountOf(LevelRef(*saved)), wanted);
            }
        }
    }

    void aDamagedFileIsRefusedOrSavedAsShown()
    {
        QRandomGenerator random(11);
        int understood = 0;
        for (int round = 0; round < 300; ++round) {
            const QByteArray bytes = damagedFile(random);

            const Result<Level> level = read(bytes);
            if (!level)
                continue;
            ++understood;
            const Result<Level> saved = read(write(*level));
            QVERIFY2(saved && *saved == *level && saved->origin->problems.empty(), bytes);
        }
        QCOMPARE_GE(understood, 200);
    }
};

TILEWRIGHT_TEST(CrawlFileTest)

} // namespace tw::test

#include "crawlfile_test.moc"
