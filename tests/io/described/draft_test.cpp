#include "io/disk/disksource.h"
#include "io/files/bankfiles.h"
#include "io/formats/described/draft/draft.h"
#include "io/image/picture.h"
#include "model/edit/reshape.h"
#include "tests/support/described.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace tw::test {

namespace {

/// Puts the files in a folder, describes that, and opens it.
struct Drafted
{
    explicit Drafted(const Tree &tree, const QString &named = {})
    {
        putTree(folder.path(), tree);
        draft = described::draftDescription(DiskSource(), {joinPath(folder.path(), named)});
        if (draft)
            putFile(joinPath(draft->folder, "tilewright.toml"), draft->text.toUtf8());
        opened = draft ? openBank(joinPath(folder.path(), named)) : draft.error();
    }

    /// Of all levels, with an empty line between two, or the first problem.
    QString values() const
    {
        QStringList levels;
        for (const auto &entry : opened->loaded.bank.levels) {
            const Result<Level> level = entry.second.load();
            if (!level)
                return level.error().text();
            for (const Problems &problems :
                 {level->origin->problems, level->game->check(*level, Purpose::Played)}) {
                if (!problems.empty())
                    return problems.front().message + u'\n' + draft->text;
            }
            levels.append(valuesOf(*level));
        }
        return levels.join("\n\n");
    }

    QTemporaryDir folder;
    Result<described::Draft> draft = Error();
    Result<Opened> opened = Error();
};

} // namespace

class DraftTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anEmptyFieldAmongCharactersIsNoTile()
    {
        const QString game = QDir::rootPath() + "game";
        const MemorySource source({{game + "/level", Blob(QByteArray("3 2\nx,,y\nx,\uFEFF,y\n"))}});
        const Result<described::Draft> draft =
            described::draftDescription(source, {game + "/level"});
        REQUIRE(draft);
        REQUIRE(described::readDescriptions(draft->text.toUtf8(), fetcherFor(source, game)));
    }

    void findsTheCells_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("values");
        const auto row = [](const char *name, const QByteArray &text, const QString &values) {
            QTest::newRow(name) << text << values;
        };
        const QByteArray room = "#####\n#P.e#\n#.a.#\n#####";
        const QByteArray csv = "1,1,1,1\n1,0,12,1\n1,1,1,1";
        const QString numbers = QString(csv).replace(u',', u' ');
        row("plain", room, room);
        row("title", "The first cave\n\n" + room + "\n", room);
        row("size line", "5 4\n" + room, room);
        row("sizes on two lines", "4\n5\n" + room, room);
        row("things after", room + "\n\nenemy 3 4\nspeed = 2\n", room);
        row("comments", "// made by hand\n" + room, room);
        row("letters", "WWWWWW\nWFOEFW\nWaeiOW\nWFFFFW\nWWWWWW",
            "WWWWWW\nWFOEFW\nWaeiOW\nWFFFFW\nWWWWWW");
        row("digits", "11111\n10201\n11111\n", "11111\n10201\n11111");
        row("digits and gaps", "11111\n1 2 1\n1   1\n11111\n", "11111\n1 2 1\n1   1\n11111");
        row("sky above", "     \n  ?  \n     \n#####\n", "     \n  ?  \n     \n#####");
        row("ragged", "  o\n ooo\n\n@    E\n######\n", "  o   \n ooo  \n      \n@    E\n######");
        row("spaced characters", "# # # #\n# . x #\n# # # #\n", "####\n#.x#\n####");
        row("characters with commas", "w,w,w\nw,p,w\nw,w,w\n", "www\nwpw\nwww");
        row("box drawing", "╔══╗\n║··║\n╚══╝\n", "╔══╗\n║··║\n╚══╝");
        row("csv", csv, numbers);
        row("semicolons", QByteArray(csv).replace(',', ';').replace("\n", "\r\n"), numbers);
        row("commas at the ends", QByteArray(csv).replace("\n", ",\n"), numbers);
        row("empty fields", "1,1,1,1\n1,,,1\n1,1,1,1\n", "1 1 1 1\n1   1\n1 1 1 1");
        row("empty rows", QByteArray(csv).replace("\n", "\n\n"), numbers);
        row("array", "[\n  [" + QByteArray(csv).replace("\n", "],\n  [") + "]\n]\n", numbers);
        row("named array",
            "int map[3][4] = {\n{" + QByteArray(csv).replace("\n", "},\n{") + "}\n};\n", numbers);
        row("rows first", "3 4\n" + numbers.toUtf8(), numbers);
        row("named sizes", "[header]\nwidth=4\nheight=3\ntilewidth=32\n\n[layer]\ndata=\n" + csv,
            numbers);
        row("one line", "4 3 " + numbers.toUtf8().replace('\n', ' '), numbers);
        row("zeros", "01 01 01 01\n01 00 12 01\n01 01 01 01\n", numbers);
        row("list after", "1 1 1 1 1 1 1 1 1\n1 0 0 0 0 0 0 0 1\n1 1 1 1 1 1 1 1 1\n2\n3 4\n5 6\n",
            "1 1 1 1 1 1 1 1 1\n1 0 0 0 0 0 0 0 1\n1 1 1 1 1 1 1 1 1");
        row("many", room + "\n\n" + room + "\n", room + "\n\n" + room);
        row("many with titles", "Level 1\n" + room + "\nLevel 2\n" + room + "\n",
            room + "\n\n" + room);
        row("many with sizes", "5 4\n" + room + "\n\n5 4\n" + room + "\n", room + "\n\n" + room);
        row("many of numbers", "# one\n" + csv + "\n\n# two\n" + csv + "\n",
            numbers + "\n\n" + numbers);
        row("layers", "[ground]\n" + csv + "\n[things]\n" + csv + "\n", numbers);
    }

    void findsTheCells()
    {
        QFETCH(QByteArray, text);
        const Drafted drafted({{"cave.map", text}});
        REQUIRE(drafted.opened);
        QTEST(drafted.values(), "values");
        const Bank &bank = drafted.opened->loaded.bank;
        QCOMPARE(savedAs(*drafted.opened, withEdit(bank, [](Level &) {})),
                 (Tree{{"cave.map", text}}));
        const Bank wider = withEdit(bank, [](Level &level) {
            level = reframed(level, {{}, {level.size().width + 2, level.size().height}},
                             level.schema->grid().solid);
        });
        putTree(drafted.folder.path(), savedAs(*drafted.opened, wider));
        const Result<Level> back =
            openBank(drafted.folder.path())->loaded.bank.find(Slot::First)->load();
        QCOMPARE(valuesOf(*back), valuesOf(*wider.find(Slot::First)->load()));
        QVERIFY(back->origin->problems.empty());
    }

    void aNewLevelHasWhatAllOthersHave()
    {
        const QString form =
            "[cave]\nName=%1\nSize=7 5\nTime=%2\n[map]\n" + caveLevel + "[/map]\n[/cave]\n";
        const Drafted drafted(
            {{"all.bd", (form.arg("One", "90") + u'\n' + form.arg("Two", "60")).toUtf8()}});
        REQUIRE(drafted.opened);
        Bank bank = drafted.opened->loaded.bank;
        Level fresh = *bank.find(Slot{2})->load();
        fresh.origin.reset();
        bank.put(Slot{3}, LevelRef(fresh));
        QVERIFY(savedAs(*drafted.opened, bank)
                    .at("all.bd")
                    .endsWith("[/cave]\n\n" + form.arg("Two", "60").toUtf8()));
    }

    void findsTheLevelsInAGamesFolder()
    {
        Grid picture({4, 3}, Cell{0x102030});
        picture.set({1, 1}, Cell{0xff0000});
        const QByteArray png = *writePng(picture);
        const QByteArray prose =
            "A small game about caves.\nRun it with the launcher.\nHave fun and be careful!\n";
        const Tree rest{{"README.txt", prose},
                        {"main.py", "x = 1\n"},
                        {"art/hero.png", png},
                        {"art/gem.png", png},
                        {"art/bat.png", png}};
        const auto levelsLine = [&](Tree tree) {
            tree.insert(rest.begin(), rest.end());
            const Drafted drafted(tree);
            const QStringList lines = drafted.opened
                                          ? drafted.draft->text.split(u'\n').filter(
                                                QRegularExpression("^(levels|except|first) ="))
                                          : QStringList{failureOf(drafted.opened)};
            return lines.join(u' ')
                   + (drafted.opened ? QString(" %1").arg(drafted.opened->loaded.bank.count())
                                     : QString());
        };
        QCOMPARE(levelsLine({{"data/00.txt", caveLevel},
                             {"data/01.txt", caveLevel},
                             {"data/notes.txt", prose}}),
                 "levels = \"data/{nn}.txt\" first = 0 2");
        QCOMPARE(
            levelsLine(
                {{"data/a.txt", caveLevel}, {"data/b.txt", caveLevel}, {"data/notes.txt", prose}}),
            "levels = \"data/*.txt\" except = [\"notes.txt\"] 2");
        QCOMPARE(
            levelsLine({{"res/level1.png", png}, {"res/level2.png", png}, {"res/tiles.png", png}}),
            "levels = \"res/level{n}.png\" 2");
        QCOMPARE(levelsLine({{"stage1/map.txt", caveLevel}, {"stage2/map.txt", caveLevel}}),
                 "levels = \"stage{n}/map.txt\" 2");
    }

    void aFileThatIsCalledAsItsFolderIsNumbered()
    {
        const QByteArray first = "1,1,1\n1,0,1\n1,1,1\n";
        const QByteArray second = "1,1,1\n1,2,1\n1,1,1\n";
        const Drafted drafted({{"Level 1/Level 1.csv", first}, {"Level 2/Level 2.csv", second}});
        REQUIRE(drafted.opened);
        QVERIFY(drafted.draft->text.contains(R"(levels = "Level {n}/Level {same}.csv")"));
        Bank bank = drafted.opened->loaded.bank;
        const LevelRef moved = *bank.find(Slot::First);
        bank.put(Slot::First, *bank.find(Slot{2}));
        bank.put(Slot{2}, moved);
        QCOMPARE(savedAs(*drafted.opened, bank),
                 (Tree{{"Level 1/Level 1.csv", second}, {"Level 2/Level 2.csv", first}}));
    }

    void saysWhatItCannotWorkOut()
    {
        QVERIFY(
            failureOf(
                Drafted(Tree{{"story.txt",
                              "Once upon a time there was a cave.\nNobody went in.\nThe end.\n"}})
                    .draft)
                .contains("No grid was found"));
        QVERIFY(Drafted({{"a.txt", QByteArray(caveLevel).replace("#.###.#", "#.###")}})
                    .draft->notes.join(u' ')
                    .contains("a.txt:3: This row has 5 cells"));
        QVERIFY(
            Drafted({{"a.txt", caveLevel}, {"b.txt", caveLevel}, {"c.csv", "1,2,3\n4,5,6\n7,8,9"}})
                .draft->notes.join(u' ')
                .contains("Left out"));
    }

    void realGamesOpenByExampleAndByDraft_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("levels");
        QTest::addColumn<QPoint>("place"); // of a tile in the first level's top layer
        QTest::addColumn<QString>("tile");
        const auto row = [](const char *game, int levels, QPoint place, const char *tile) {
            QTest::newRow(game) << game << levels << place << tile;
        };
        row("kaarin", 3, {0, 0}, "nothing");
        row("prelude", 2, {0, 0}, "floor");
        row("metagun", 1, {0, 0}, "wall");
        row("monogame-platformer", 3, {18, 13}, "exit");
        row("movingai", 2, {0, 0}, "outside");
        row("lbreakout2", 7, {0, 17}, "none");
        row("shooter-csv", 3, {149, 15}, "water-10");
        row("codenmore", 1, {18, 1}, "dirt");
        row("learnopengl-breakout", 2, {1, 3}, "solid");
        row("sokoban", 1195, {8, 8}, "player");
    }

    void realGamesOpenByExampleAndByDraft()
    {
        NEEDS_REFERENCE_DATA();
        QFETCH(QString, game);
        QFETCH(QPoint, place);
        const Tree files = treeOf(referencePath("games/" + game));
        const Drafted drafted(files);
        Tree described = files;
        described["tilewright.toml"] = exampleDescription(game);
        const Result<Opened> opened = openAmong(described);
        REQUIRE(opened);
        REQUIRE(drafted.opened);
        const Bank &bank = opened->loaded.bank;
        QTEST(bank.count(), "levels");
        QCOMPARE(drafted.opened->loaded.bank.count(), bank.count());
        const Level first = *bank.find(Slot::First)->load();
        QTEST(first.game->info()
                  .schema.grids.back()
                  .tileOf(first.grids.back().at({place.x(), place.y()}))
                  ->id,
              "tile");

        Bank touched = bank;
        for (const auto &[slot, ref] : bank.levels) {
            const Level level = *ref.load();
            QVERIFY2(!hasError(level.origin->problems)
                         && !hasError(level.game->check(level, Purpose::Played)),
                     qPrintable(slotName(slot)));
            if (game != "kaarin")
                QCOMPARE(drafted.opened->loaded.bank.find(slot)->load()->grids, level.grids);
            touched.put(slot, ref.touched());
        }
        for (const auto &[name, bytes] : savedAs(*opened, touched))
            QCOMPARE(bytes, files.at(name));

        const GridSpec &spec = first.game->grid();
        const Cell other =
            spec.canonical(first.grid().at({1, 1})) == spec.solid ? spec.blank : spec.solid;
        const Bank edited = withEdit(bank, [&](Level &level) { level.grid().set({1, 1}, other); });
        int changedFiles = 0;
        for (const auto &[name, bytes] : savedAs(*opened, edited)) {
            const QByteArray &before = files.at(name);
            changedFiles += bytes == before ? 0 : 1;
            const auto same =
                std::ranges::mismatch(bytes, before).in1 - bytes.begin()
                + (std::mismatch(bytes.rbegin(), bytes.rend(), before.rbegin(), before.rend()).first
                   - bytes.rbegin());
            QVERIFY(looksLikePng(bytes) || same >= before.size() - 2);
            described[name] = bytes;
        }
        QCOMPARE(changedFiles, 1);
        QVERIFY(*openAmong(described)->loaded.bank.find(Slot::First)->load()
                == *edited.find(Slot::First)->load());
    }
};

TILEWRIGHT_TEST(DraftTest)

} // namespace tw::test

#include "draft_test.moc"
