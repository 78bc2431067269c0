#include "io/files/bankfiles.h"
#include "model/compare/leveldiff.h"
#include "model/compare/levelmerge.h"
#include "model/games/catalogue.h"
#include "model/play/dice.h"
#include "tests/app/merge/repository.h"
#include "tests/support/levels.h"
#include "tests/support/ruled.h"
#include "tests/support/scrambled.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QTemporaryDir>

namespace tw::test {

class ChangesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString at(const QString &name) const { return m_folder->filePath(name); }

    /// A level is rows with spaces between them.
    QString put(const QString &name, const QStringList &levels) const
    {
        Bank bank;
        for (int number = 1; const QString &rows : levels)
            bank.put(Slot{number++}, LevelRef(snakeLevel(rows.split(u' '))));
        putBank(at(name), bank);
        return at(name);
    }

    QStringList levelsIn(const QString &name) const
    {
        QStringList levels;
        for (const Result<Opened> opened = openBank(at(name));
             const auto &entry : opened->loaded.bank.levels)
            levels.append(snakeRows(*entry.second.load()).join(u' '));
        return levels;
    }

    static void mergeRandomEdits(const Game &game, unsigned seed)
    {
        Dice dice(Seed{seed});
        const Level base = scrambledLevel(game, seed);
        std::array sides{base, base};
        Level both = base;
        for (std::size_t i = 0; i < base.grids.size(); ++i) {
            const std::vector<LegendEntry> tiles = tilesOf(game, static_cast<GridIndex>(i));
            CellSet(base.grids[i].bounds()).forEach([&](Point cell) {
                const int side = dice.below(12);
                const auto tile =
                    std::get<Cell>(tiles[dice.below(static_cast<int>(tiles.size()))].appearance);
                if (side < 2) {
                    sides[side].grids[i].set(cell, tile);
                    both.grids[i].set(cell, tile);
                }
            });
        }
        for (std::size_t i = 0; i < base.entities.size(); ++i) {
            if (const int side = dice.below(4); side < 2)
                both.entities[i].at = sides[side].entities[i].at = {dice.below(3), dice.below(3)};
        }
        for (const auto &[key, value] : scrambledLevel(game, seed + 1).properties)
            both.properties[key] = sides[dice.below(2)].properties[key] = value;
        for (const int ours : {0, 1}) {
            const LevelMerge merged = mergeLevels(base, sides[ours], sides[1 - ours]);
            const QString context = QString("%1 %2: ").arg(game.info().name).arg(seed);
            for (const Conflict &conflict : merged.conflicts)
                QFAIL(qPrintable(context + conflict.what));
            const LevelDiff diff(both, merged.level);
            QVERIFY2(diff.isEmpty(),
                     qPrintable(context + diff.lines(both, merged.level).join(u'\n')));
        }
    }

private Q_SLOTS:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void mergingDifferentEditsEqualsDoingBoth()
    {
        std::vector<const Game *> games{firstLevelOf(caveWith(walkingRules)).game,
                                        &openBank(projectPath("resources/samples/sokoban.xsb"))
                                             ->loaded.bank.find(Slot::First)
                                             ->game()};
        for (const char *id : {"snakepp", "jcrawl", "adders", "defektris"})
            games.push_back(findGame(id));
        for (const Game *game : games) {
            for (unsigned seed = 0; seed < 25 && !QTest::currentTestFailed(); ++seed)
                mergeRandomEdits(*game, seed);
        }
    }

    void diffNamesCellsAndMovedLevels()
    {
        const QString a = put("a.dlv", {"R...E .....", "D# E#", "R#####E"});
        QCOMPARE(run({"diff", a, put("folder", levelsIn("a.dlv"))}).code, 0);
        const QString b = put("b.dlv", {"D# E#", "R...E ..a..", "R#####E", "E.L"});
        const Ran ran = run({"diff", a, b, "--json", "--picture", at("diff.png")});
        QCOMPARE(ran.code, 1);
        const QJsonArray levels = ran.json()["levels"].toArray();
        QCOMPARE(levels.size(), 3);
        QCOMPARE(levels[0]["change"].toString(), "moved");
        QCOMPARE(levels[1]["change"].toString(), "edited");
        QCOMPARE(levels[1]["cells"].toArray(), (QJsonArray{QJsonObject{{"x", 2}, {"y", 1}}}));
        QCOMPARE(levels[2]["change"].toString(), "added");
        QVERIFY(!QImage(at("diff.png")).isNull());
        QVERIFY(run({"diff", b, a}).out.contains("removed"));
        QCOMPARE(run({"diff", a, at("nothing")}).code, 2);
    }

    void diffGoesByMeaningAndNamesEntities()
    {
        const QByteArray room = bytesOf(projectPath("resources/samples/jcrawl/level1.txt"));
        putFile(at("a.txt"), room);
        putFile(at("b.txt"), QByteArray(room).replace("\n", "\r\n"));
        putFile(at("c.txt"), QByteArray(room).replace("wolf,13,6", "wolf,12,6"));
        QCOMPARE(run({"diff", at("a.txt"), at("b.txt")}).code, 0);
        const QJsonValue level =
            run({"diff", at("a.txt"), at("c.txt"), "--json"}).json().value("levels")[0];
        QCOMPARE(level["entities"].toArray().size(), 1);
        QCOMPARE(level["entities"][0]["after"]["x"].toInt(), 12);
    }

    void aConflictKeepsOursAndNamesTheirs()
    {
        const Ran ran = run({"merge", put("base.dlv", {"R...E ....."}),
                             put("ours.dlv", {"R...E #a..."}), put("theirs.dlv", {"R...E .S..#"})});
        QCOMPARE(ran.code, 1);
        QVERIFY2(ran.out.contains(":1,1: conflict") && ran.out.contains("Switch"),
                 qPrintable(ran.out));
        QCOMPARE(levelsIn("ours.dlv"), QStringList{"R...E #a..#"});
        QCOMPARE(openBank(at("ours.dlv"))->loaded.bank.find(Slot::First)->notes().markers.size(),
                 1U);
    }

    void anEditFollowsALevelThatTheOtherSideMoved()
    {
        QCOMPARE(run({"merge", put("base.dlv", {"R...E .....", "D# E#"}),
                      put("ours.dlv", {"D# E#", "R...E ....."}),
                      put("theirs.dlv", {"R...E ..a..", "D# E#", "E.L"})})
                     .code,
                 0);
        QCOMPARE(levelsIn("ours.dlv"), (QStringList{"D# E#", "R...E ..a..", "E.L"}));
    }

    void threePicturesInOneFolderChangeNothingButOurs()
    {
        for (const auto &[name, rows] : {std::pair("base", "R.E ..."), std::pair("ours", "R.E #.."),
                                         std::pair("theirs", "R.E ..a")}) {
            QVERIFY(QFile::rename(put("level.png", {rows}), at(name)));
            QVERIFY(QFile::remove(at("data.txt")));
        }
        QCOMPARE(run({"merge", at("base"), at("ours"), at("theirs")}).code, 0);
        QCOMPARE(levelsIn("ours"), QStringList{"R.E #.a"});
        QCOMPARE(treeOf(m_folder->path()).size(), 3U);
    }

    void gitMergesAndDiffsAsTheManualSays()
    {
        const Repository repository(m_folder->path());
        const auto git = [&](const QStringList &arguments) { return repository.git(arguments); };
        const auto edit = [&](const QString &rows) {
            QDir().mkpath(at("level1"));
            put("level1/level.png", {rows});
            put("my bank.dlv", {"R.E", rows});
            return repository.commit();
        };
        QCOMPARE(edit("R...E ....."), 0);
        QCOMPARE(git({"checkout", "-b", "theirs"}).code, 0);
        QCOMPARE(edit("R...E ....a"), 0);
        QCOMPARE(git({"checkout", "main"}).code, 0);
        QCOMPARE(edit("R...E #...."), 0);

        const Ran diff = git({"diff", "main", "theirs"});
        QVERIFY2(diff.code == 0 && diff.out.count("edited") == 2, qPrintable(diff.out + diff.err));
        const Ran merged = git({"merge", "theirs", "-m", "Merge"});
        QVERIFY2(merged.code == 0, qPrintable(merged.out + merged.err));
        QCOMPARE(levelsIn("level1/level.png"), QStringList{"R...E #...a"});
        QCOMPARE(levelsIn("my bank.dlv"), (QStringList{"R.E", "R...E #...a"}));
        QCOMPARE(git({"status", "--porcelain"}).out, "");

        QCOMPARE(git({"checkout", "theirs"}).code, 0);
        QCOMPARE(edit("R...E S...a"), 0);
        const Ran conflict = git({"merge", "main"});
        QCOMPARE(conflict.code, 1);
        QVERIFY2(conflict.out.contains("level.png:0,1: conflict"),
                 qPrintable(conflict.out + conflict.err));
        QCOMPARE(levelsIn("level1/level.png"), QStringList{"R...E S...a"});
    }
};

TILEWRIGHT_TEST(ChangesTest)

} // namespace tw::test

#include "changes_test.moc"
