#include "io/files/bankfiles.h"
#include "tests/app/merge/repository.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QRandomGenerator>

namespace tw::test {

class MergeCasesTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString at(const QString &name) const { return m_folder->filePath(name); }

    /// Rows are written with slashes between them.
    static QByteArray text(QByteArray rows) { return rows.replace('/', '\n') + '\n'; }
    static inline const QByteArray cave =
        text("########/#a..#..#/#.#..b.#/#..##..#/#b...#a#/#.#.#..#/########");
    static inline const QByteArray hall =
        text("########/#..b..##/##..a..#/#.#...b#/#..#.#.#/#a...#.#/########");
    static inline const QByteArray numbered = plainDescription("levels = \"level{n}.txt\"");
    static inline const QByteArray named = plainDescription("levels = \"*.txt\"");

    static QByteArray with(QByteArray bytes, const QByteArray &from, const QByteArray &to)
    {
        return bytes.replace(bytes.indexOf(from), from.size(), to);
    }

    void put(const QByteArray &description, const std::array<Tree, 3> &sides) const
    {
        for (std::size_t i = 0; const QString side : {"base", "ours", "theirs"}) {
            if (!description.isEmpty())
                putFile(at(side + "/tilewright.toml"), description);
            putTree(at(side), sides[i++]);
        }
    }

    void putOne(const QByteArray &description, const QString &name,
                const std::array<QByteArray, 3> &sides) const
    {
        put(description, {{{{name, sides[0]}}, {{name, sides[1]}}, {{name, sides[2]}}}});
    }

    Ran merge(const QString &file = {}) const
    {
        const QString tail = file.isEmpty() ? QString() : u'/' + file;
        return run({"merge", at("base" + tail), at("ours" + tail), at("theirs" + tail)});
    }

    Ran diff() const { return run({"diff", at("base"), at("theirs")}); }
    QByteArray ours(const QString &name = "level1.txt") const
    {
        return bytesOf(at("ours/" + name));
    }

    static Notes notesOf(const QString &path, int number)
    {
        return openBank(path)->loaded.bank.find(Slot{number})->notes();
    }

    static QByteArray picture(const QList<QRgb> &pixels)
    {
        QImage image(2, static_cast<int>(pixels.size() / 2), QImage::Format_RGB32);
        for (int i = 0; const QRgb pixel : pixels) {
            image.setPixel(i % 2, i / 2, 0xff000000U | pixel);
            ++i;
        }
        QBuffer buffer;
        image.save(&buffer, "PNG");
        return buffer.data();
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void oneLevel_data()
    {
        QTest::addColumn<QByteArray>("own");
        QTest::addColumn<QByteArray>("other");
        QTest::addColumn<QByteArray>("result");
        QTest::addColumn<int>("code");
        const QByteArray painted = with(cave, "#.#.#..#", "#.#.#.S#");
        const auto inserted = [](const QByteArray &level, const QByteArray &row) {
            return with(level, "#.#..b.#\n", "#.#..b.#\n" + row + '\n');
        };
        QTest::newRow("a new row")
            << painted << inserted(cave, "#.bb...#") << inserted(painted, "#.bb...#") << 0;
        QTest::newRow("a new column")
            << painted
            << text("#########/#a.b.#..#/#.#...b.#/#...##..#/#b.b..#a#/#.#a.#..#/#########")
            << text("#########/#a.b.#..#/#.#...b.#/#...##..#/#b.b..#a#/#.#a.#.S#/#########") << 0;
        QTest::newRow("a flip")
            << painted << text("########/#..#..a#/#.b..#.#/#..##..#/#a#...b#/#..#.#.#/########")
            << text("########/#..#..a#/#.b..#.#/#..##..#/#a#...b#/#S.#.#.#/########") << 0;
        QTest::newRow("the same new row")
            << inserted(painted, "#.bb...#") << inserted(cave, "#.bb...#")
            << inserted(painted, "#.bb...#") << 0;
        QTest::newRow("two new rows") << inserted(cave, "#.bb...#") << inserted(cave, "#aa..aa#")
                                      << inserted(cave, "#.bb...#\n#aa..aa#") << 1;
        QTest::newRow("our row is deleted")
            << painted << with(cave, "#.#.#..#\n", "") << painted << 1;
        QTest::newRow("our row is shifted")
            << painted << with(cave, "#.#.#..#", "#..#.#.#") << painted << 1;
        QTest::newRow("another level") << painted << hall << painted << 1;
    }

    void oneLevel()
    {
        QFETCH(QByteArray, own);
        QFETCH(QByteArray, other);
        QFETCH(int, code);
        putOne(numbered, "level1.txt", {cave, own, other});
        const Ran ran = merge();
        QVERIFY2(ran.code == code, qPrintable(ran.out + ran.err));
        QTEST(ours(), "result");
    }

    void aLevelThatCannotBeMergedIsKeptTwice()
    {
        const QByteArray painted = with(cave, "#a..#", "#aS.#");
        putOne(numbered, "level1.txt", {cave, painted, hall});
        QCOMPARE(merge().code, 1);
        QCOMPARE(ours("level1.txt"), painted);
        QCOMPARE(ours("level2.txt"), hall);
    }

    void smallLevelsThatLookAlikeAreNotConfused()
    {
        putOne(numbered, "level1.txt",
               {text("########/#a....b#/#.##...#/#......#/########"),
                text("########/#a....b#/#....#.#/#.#..#.#/########"),
                text("########/#a....b#/#.##...#/#..#...#/########")});
        QCOMPARE(merge().code, 1);

        m_folder.emplace();
        const QByteArray inserted = text("######/#a.#b#/#....#/######");
        put(numbered, {{{{"level1.txt", text("######/#a..b#/#.#..#/######")}},
                        {{"level1.txt", text("######/#a..b#/###..#/######")}},
                        {{"level1.txt", inserted},
                         {"level2.txt", text("########/#a..b..#/#.#....#/########")}}}});
        QCOMPARE(merge().code, 1);
        QCOMPARE(ours(), text("######/#a..b#/###..#/######"));
    }

    void amongEqualRowsItAgreesWithGit()
    {
        const QByteArray room = text("######/#a..b#/#....#/#....#/#....#/#....#/#b##a#/######");
        const QByteArray taller = with(room, "#b##a#", "#....#\n#b##a#");
        putOne(numbered, "level1.txt", {room, with(room, "#....#", "#.S..#"), taller});
        QCOMPARE(merge().code, 0);
        QCOMPARE(ours(), with(taller, "#....#", "#.S..#"));
        putOne(numbered, "level1.txt", {room, with(room, "#....#\n#b", "#.S..#\n#b"), taller});
        QCOMPARE(merge().code, 1);
    }

    void newRowsThatEndLikeOursAreAConflict()
    {
        const QByteArray room = text("#######/#a...b#/#.#...#/#.....#/#.....#/#######");
        putOne(numbered, "level1.txt",
               {room, with(room, "#.....#\n##", "#..S..#\n##"),
                with(room, "#.....#\n##", "#.....#\n#ab.#.#\n#.....#\n##")});
        QCOMPARE(merge().code, 1);
    }

    void raggedRowsGrowApart()
    {
        const QByteArray board = text("#####/#@$.#/#   #/# # #/#   #/#####");
        const auto top = [](const QByteArray &level) { return with(level, "#@$.#", "#@$.##"); };
        const auto low = [](const QByteArray &level) {
            return with(level, "#   #\n#####", "#   ###\n#####");
        };
        putOne({}, "a.xsb", {board, top(board), low(board)});
        QCOMPARE(merge("a.xsb").code, 0);
        QCOMPARE(ours("a.xsb"), top(low(board)));
    }

    void entitiesAndMarkersFollowANewRow()
    {
        const QByteArray room = bytesOf(projectPath("resources/samples/jcrawl/level1.txt"));
        putOne({}, "level1.txt", {room, room + "AI,wolf,3,8\n", room});
        QCOMPARE(run({"note", at("ours"), "--level", "2", "--at", "8,7", "--marker", "Here"}).code,
                 0);
        QCOMPARE(run({"edit", at("theirs"), "insert-row", "4"}).code, 0);
        const Ran ran = merge();
        QVERIFY2(ran.code == 0, qPrintable(ran.out + ran.err));
        QVERIFY2(ours().contains("AI,wolf,3,9") && ours().contains("AI,wolf,13,7"), ours());
        QCOMPARE(notesOf(at("ours"), 2).markers, (std::vector<Marker>{{{8, 8}, "Here"}}));
    }

    void aLevelIsFoundHoweverFarItHasMoved()
    {
        QRandomGenerator random(1);
        QByteArrayList base;
        QByteArrayList theirs;
        while (base.size() < 82) {
            QByteArray board = text("############/#@$.       #/#          #/#          #");
            for (int cell = 0; cell < 50; ++cell)
                board += QByteArray(cell % 10 == 0 ? "#" : "") + (random.bounded(5) < 2 ? '#' : ' ')
                         + (cell % 10 == 9 ? "#\n" : "");
            base.append(board + "############\n");
            theirs.append(with(base.last(), "#          #", "#    #     #"));
        }
        std::swap(theirs.first(), theirs.last());
        const auto paint = [](const QByteArray &board) {
            return with(board, "#@$.       #", "#@$.     # #");
        };
        putOne({}, "a.xsb", {base.join('\n'), paint(base.join('\n')), theirs.join('\n')});
        QCOMPARE(merge("a.xsb").code, 0);
        theirs.last() = paint(theirs.last());
        QCOMPARE(ours("a.xsb"), theirs.join('\n'));
    }

    void twoValuesOfOneTileDiffer()
    {
        const QByteArray game = R"(id = "n"
tiles = [{ id = "air", value = 0, role = "floor" }, { id = "rock", value = "6..", role = "solid" }]
[files]
cells = "numbers"
levels = "level{n}.txt")";
        putOne(game, "level1.txt",
               {text("6,6,6/6,0,0/6,6,6"), text("6,6,6/6,0,6/6,6,6"), text("6,6,6/9,0,0/6,6,6")});
        QVERIFY2(diff().out.contains("0, 1") && diff().out.contains("(9)"), qPrintable(diff().out));
        QCOMPARE(merge().code, 0);
        QCOMPARE(ours(), text("6,6,6/9,0,6/6,6,6"));

        putOne(game, "level1.txt",
               {text("6,6,6,6/6,0,0,6/6,6,6,6"), text("6,6,6,6/6,key,0,6/6,6,6,6"),
                text("6,6,6,6/6,0,door,6/6,6,6,6")});
        QCOMPARE(merge().code, 0);
        QCOMPARE(ours(), text("6,6,6,6/6,key,door,6/6,6,6,6"));
    }

    void aChannelThatIsNoLayerIsMerged()
    {
        const QByteArray game = R"(id = "p"
[files]
cells = "pixels"
levels = "level{n}.png"
[[layers]]
id = "ground"
channel = "red"
tiles = [{ id = "air", value = 0, role = "floor" }, { id = "rock", value = 1, role = "solid" }])";
        putOne(game, "level1.png",
               {picture({0, 0, 0, 0x010000}), picture({0x010000, 0x000007, 0, 0x010000}),
                picture({0, 0, 0x000900, 0x010000})});
        QVERIFY2(diff().out.contains("Cell 0, 1"), qPrintable(diff().out + diff().err));
        QCOMPARE(merge().code, 0);
        QCOMPARE(QImage::fromData(ours("level1.png")),
                 QImage::fromData(picture({0x010000, 0x000007, 0x000900, 0x010000})));
    }

    void headingsAndTitlesAreMerged()
    {
        const QByteArray pack =
            text("; Pack, version 1//; One/#####/#@$.#/#   #/#####//; Two/######/#.$ @#/######");
        const auto own = [](const QByteArray &all) {
            return with(with(all, "#   #", "# # #"), "; Two", "; Second");
        };
        const auto other = [](const QByteArray &all) {
            return with(with(all, "version 1", "version 2"), "; One", "; First");
        };
        putOne({}, "a.xsb", {pack, own(pack), other(pack)});
        const QString changes = run({"diff", at("base/a.xsb"), at("theirs/a.xsb")}).out;
        QVERIFY2(changes.contains("version 2") && changes.contains("First"), qPrintable(changes));
        QCOMPARE(merge("a.xsb").code, 0);
        QCOMPARE(ours("a.xsb"), own(other(pack)));

        const auto added = [](const QByteArray &all) {
            return with(all, "; One", "; New\n#######\n#.  $@#\n#######\n\n; One");
        };
        putOne({}, "a.xsb", {pack, other(pack), added(pack)});
        QCOMPARE(merge("a.xsb").code, 0);
        QCOMPARE(ours("a.xsb"), other(added(pack)));

        putOne({}, "a.xsb", {pack, with(pack, "version 1", "version 3"), other(pack)});
        const Ran ran = merge("a.xsb");
        QVERIFY2(ran.code == 1 && ran.out.contains("version 2"), qPrintable(ran.out));
    }

    void codeRoundTheLevelsIsMerged()
    {
        const QByteArray game = R"(id = "n"
tiles = [{ id = "air", value = 0, role = "floor" }, { id = "rock", value = 1, role = "solid" }]
[files]
cells = "numbers"
levels = "all.c"
collection = true)";
        const QByteArray code =
            "int a[3][4] = {\n  {1,1,1,1}, // top\n  {1,0,0,1},\n  {1,1,1,1}\n};\n"
            "int speed = 3;\n"
            "int b[3][4] = {\n  {1,1,1,1},\n  {1,0,1,1},\n  {1,1,1,1}\n};\n"
            "int lives = 5;\n";
        const QByteArray other = with(with(with(code, "top", "roof"), "= 3", "= 4"), "= 5", "= 6");
        putOne(game, "all.c", {code, with(code, "1,0,0", "1,1,0"), other});
        QVERIFY(diff().out.contains("speed = 4"));
        QCOMPARE(merge().code, 0);
        QCOMPARE(ours("all.c"), with(other, "1,0,0", "1,1,0"));

        const QByteArray bare = with(with(code, "int speed = 3;\n", ""), "\nint lives = 5;\n", "");
        putOne(game, "all.c", {bare, with(bare, "1,0,0", "1,1,0"), code});
        QCOMPARE(merge().code, 0);
        QCOMPARE(ours("all.c"), with(code, "1,0,0", "1,1,0"));
    }

    void aRetitledLevelThatTheyDeleteIsAConflict()
    {
        const QByteArray first = text("; One/#####/#@$.#/#####");
        const QByteArray pack = first + text("/; Two/######/#.$ @#/######");
        putOne({}, "a.xsb", {pack, with(pack, "Two", "Second"), first});
        QCOMPARE(merge("a.xsb").code, 1);
        QCOMPARE(ours("a.xsb"), with(pack, "Two", "Second"));
    }

    void aRenamedFileKeepsOurEdit()
    {
        const QByteArray painted = with(cave, "#a..#", "#aS.#");
        put(named, {{{{"cave.txt", cave}, {"hall.txt", hall}},
                     {{"cave.txt", painted}, {"hall.txt", hall}},
                     {{"pit.txt", cave}, {"hall.txt", hall}}}});
        QVERIFY2(diff().out.contains("cave.txt and is pit.txt"), qPrintable(diff().out));
        QCOMPARE(merge().code, 0);
        QCOMPARE(treeOf(at("ours")),
                 (Tree{{"tilewright.toml", named}, {"pit.txt", painted}, {"hall.txt", hall}}));
    }

    void twoLevelsThatWantOneFileAreBothKept()
    {
        put(named, {{{{"a.txt", cave}},
                     {{"a.txt", cave}, {"b.txt", hall}},
                     {{"a.txt", cave}, {"b.txt", text("####/#ab#/####")}}}});
        QCOMPARE(merge().code, 1);
        QCOMPARE(ours("b.txt"), hall);
        QCOMPARE(openBank(at("ours"))->loaded.bank.count(), 3);
    }

    void anEditedDescriptionIsTheSameGame()
    {
        const auto own = [](const QByteArray &level) { return with(level, "#a..#", "#aS.#"); };
        const auto other = [](const QByteArray &level) { return with(level, "#b...#", "#b.a.#"); };
        putOne(numbered, "level1.txt", {cave, own(cave), other(cave)});
        putFile(at("theirs/tilewright.toml"), numbered + "# a comment\n");
        QVERIFY(diff().out.contains("tilewright.toml"));
        QCOMPARE(merge().code, 0);
        QCOMPARE(ours(), own(other(cave)));
        QCOMPARE(ours("tilewright.toml"), numbered + "# a comment\n");
    }

    void notesAreComparedAndMerged()
    {
        putOne(numbered, "level1.txt", {cave, cave, cave});
        run({"note", at("ours"), "--level", "1", "--name", "Cave"});
        run({"note", at("theirs"), "--level", "1", "--status", "ready"});
        QCOMPARE(
            run({"diff", at("base"), at("theirs"), "--json"}).json().value("levels")[0]["notes"],
            QJsonValue(QJsonArray{"status"}));
        QCOMPARE(merge().code, 0);
        QCOMPARE(notesOf(at("ours"), 1), (Notes{"Cave", Readiness::Ready}));
    }

    void aPipeIsRead()
    {
        putOne(numbered, "level1.txt", {cave, cave, with(cave, "#a..#", "#aS.#")});
        QProcess shell;
        shell.start("bash",
                    {"-c", R"("$0" diff <(cat "$1") "$2"; "$0" merge <(cat "$1") "$1" <(cat "$2"))",
                     TILEWRIGHT_PROGRAM, at("ours/level1.txt"), at("theirs/level1.txt")});
        shell.waitForFinished(-1);
        QVERIFY(shell.readAllStandardOutput().contains("Cell 2, 1"));
        QCOMPARE(shell.exitCode(), 0);
        QCOMPARE(ours(), bytesOf(at("theirs/level1.txt")));
    }

    void gitSeesAConflictWhereWeSwappedLevels()
    {
        const Repository repository(at("game"));
        const Ran ran = repository.merge(
            {{"tilewright.toml", numbered}, {"level1.txt", cave}, {"level2.txt", hall}},
            {{"level1.txt", hall}, {"level2.txt", cave}},
            {{"level1.txt", with(cave, "#a..#", "#aS.#")}});
        QVERIFY2(ran.code == 1 && ran.out.contains("Cell 2, 1"), qPrintable(ran.out));
        QCOMPARE(bytesOf(repository.at("level1.txt")), hall);
        for (const QStringList &arguments :
             {QStringList{"diff"}, {"diff", "--cached"}, {"diff", "HEAD"}})
            QCOMPARE(repository.git(arguments).code, 0);
        QVERIFY(repository.git({"diff", "--cached"}).out.contains("level1.txt: has a conflict"));
    }

    void gitSeesASwapOfLevelsThatLookLikeAnEdit_data()
    {
        QTest::addColumn<bool>("weSwap");
        QTest::newRow("we swap") << true;
        QTest::newRow("they swap") << false;
    }

    void gitSeesASwapOfLevelsThatLookLikeAnEdit()
    {
        QFETCH(bool, weSwap);
        const QByteArray twin = with(cave, "#.#..b.#", "#.#..a.#");
        const Tree swapped{{"level1.txt", twin}, {"level2.txt", cave}};
        const Tree painted{{"level1.txt", with(cave, "#a..#", "#aS.#")}};
        const Repository repository(at("game"));
        const Ran ran = repository.merge(
            {{"tilewright.toml", numbered}, {"level1.txt", cave}, {"level2.txt", twin}},
            weSwap ? swapped : painted, weSwap ? painted : swapped);
        QVERIFY2(ran.code == 1 && ran.out.contains("this file and level2.txt"),
                 qPrintable(ran.out));
    }

    void aCopyOfTheBaseBesideItIsNoSwap()
    {
        const QByteArray own = with(cave, "#a..#", "#aS.#");
        const Repository repository(at("game"));
        const Ran ran = repository.merge(
            {{"tilewright.toml", numbered}, {"level1.txt", cave}, {"level2.txt", cave}},
            {{"level1.txt", own}}, {{"level1.txt", with(cave, "#.#..b.#", "#.#..bb#")}});
        QVERIFY2(ran.code == 0, qPrintable(ran.out));
        QCOMPARE(bytesOf(repository.at("level1.txt")), with(own, "#.#..b.#", "#.#..bb#"));
    }

    void aMovedRowIsNotTakenForAFlip()
    {
        putOne(numbered, "level1.txt",
               {text("#########/##......#/#..#.##.#/#..#....#/##......#/#....#..#/#########"),
                text("#########/##..a...#/#..#.##.#/#..#....#/##......#/#....#..#/#########"),
                text("#########/#....#..#/##......#/#..#.##.#/#..#....#/##......#/#########")});
        QVERIFY(
            merge().code == 1
            || ours()
                   == text(
                       "#########/#....#..#/##..a...#/#..#.##.#/#..#....#/##......#/#########"));
    }

    void aCrissCrossHistoryKeepsItsConflict()
    {
        const Repository repository(at("game"));
        const Tree own{{"level1.txt", with(cave, "#a..#", "#aS.#")}};
        const Tree other{{"level1.txt", with(cave, "#a..#", "#ab.#")}};
        QCOMPARE(repository.merge({{"tilewright.toml", numbered}, {"level1.txt", cave}}, own, other)
                     .code,
                 1);
        QCOMPARE(repository.commit(own), 0);
        repository.git({"checkout", "theirs"});
        QCOMPARE(repository.git({"merge", "main^"}).code, 1);
        QCOMPARE(repository.commit(other), 0);
        QCOMPARE(repository.git({"merge", "main", "-m", "Merge"}).code, 1);
    }

    void gitMergesTheNotesFileByLevelAndKey()
    {
        const Repository repository(at("game"));
        const auto note = [&](const QStringList &words) {
            return run(QStringList{"note", at("game"), "--level"} + words).code;
        };
        putTree(at("game"),
                {{"tilewright.toml", numbered}, {"level1.txt", cave}, {"level2.txt", hall}});
        QCOMPARE(
            note({"1", "--name", "Cave"}) + note({"2", "--name", "Hall"}) + repository.commit(), 0);
        repository.git({"checkout", "-b", "theirs"});
        QCOMPARE(
            note({"1", "--status", "ready"}) + run({"bank", at("game"), "swap", "1", "2"}).code, 0);
        repository.commit();
        repository.git({"checkout", "main"});
        QCOMPARE(note({"1", "--name", "Grotto"}) + repository.commit(), 0);
        QVERIFY(repository.git({"diff", "HEAD^"}).out.contains("Grotto"));
        const Ran ran = repository.git({"merge", "theirs", "-m", "Merge"});
        QVERIFY2(ran.code == 0, qPrintable(ran.out + ran.err));
        QCOMPARE(notesOf(at("game"), 1), Notes{"Hall"});
        QCOMPARE(notesOf(at("game"), 2), (Notes{"Grotto", Readiness::Ready}));

        QCOMPARE(note({"1", "--name", "Ours"}) + repository.commit(), 0);
        repository.git({"checkout", "theirs"});
        QCOMPARE(note({"1", "--name", "Theirs"}) + repository.commit(), 0);
        const Ran conflict = repository.git({"merge", "main"});
        QVERIFY2(conflict.code == 1 && conflict.out.contains("\"Ours\""), qPrintable(conflict.out));
        QCOMPARE(notesOf(at("game"), 1).name, "Theirs");
    }

    void gitDoubtsANewMarkerWhereTheyMovedTheCells()
    {
        const Repository repository(at("game"));
        const auto mark = [&](const QString &cell) {
            return run({"note", at("game"), "--level", "1", "--at", cell, "--marker", "Here"}).code;
        };
        putTree(at("game"), {{"tilewright.toml", numbered}, {"level1.txt", cave}});
        QCOMPARE(mark("1,1") + repository.commit(), 0);
        repository.git({"checkout", "-b", "theirs"});
        QCOMPARE(run({"edit", at("game"), "insert-row", "2"}).code, 0);
        repository.commit();
        repository.git({"checkout", "main"});
        QCOMPARE(mark("6,4"), 0);
        repository.commit();
        const Ran ran = repository.git({"merge", "theirs", "-m", "Merge"});
        QVERIFY2(ran.code == 1 && ran.out.contains(":6,4: conflict"), qPrintable(ran.out));
    }

    void gitDiffShowsRenamesAndWhatCannotBeRead()
    {
        const Repository repository(at("game"));
        repository.commit(
            {{"tilewright.toml", numbered}, {"level1.txt", cave}, {"level3.txt", hall}});
        repository.git({"mv", "level1.txt", "level2.txt"});
        QCOMPARE(repository.git({"diff", "--cached"}).out, "level2.txt\nRenamed from level1.txt\n");

        repository.commit();
        putTree(at("game"),
                {{"level2.txt", QByteArray("\0\0", 2)}, {"level4.txt", text("###/#a#/###")}});
        QVERIFY(QFile::remove(repository.at("level3.txt")));
        repository.git({"add", "-A"});
        const Ran ran = repository.git({"diff", "--cached"});
        QVERIFY2(ran.code == 0 && ran.out.contains("cannot be compared")
                     && ran.out.contains("removed") && ran.out.contains("added"),
                 qPrintable(ran.out + ran.err));
    }
};

TILEWRIGHT_TEST(MergeCasesTest)

} // namespace tw::test

#include "cases_test.moc"
