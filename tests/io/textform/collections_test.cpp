#include "tests/io/textform/fixture.h"

namespace tw::test::textform {

namespace {

/// "append", "insert N", "default N", "delete N", "swap A B", "copy A B" or "name N TITLE".
BankChange slotStep(const QString &step)
{
    return [words = step.split(u' ')](Bank &bank) -> Status {
        const Slot first{words.value(1, QString::number(bank.count() + 1)).toInt()};
        const Slot second{words.value(2).toInt()};
        if (words[0] == "delete")
            return deleteLevel(bank, first);
        if (words[0] == "swap")
            return swapLevels(bank, first, second, 99);
        if (words[0] == "copy")
            return copyLevel(bank, first, second, 99);
        if (words[0] == "default")
            return replaceLevel(bank, first, smallLevelOf(*gameOf(bank)), 99);
        if (words[0] != "name")
            return insertLevel(bank, first, smallLevelOf(*gameOf(bank)), 99);
        Level level = *bank.find(first)->load();
        Status named = level.game->retitle(level, words[2]);
        bank.put(first, bank.find(first)->edited(level));
        return named;
    };
}

QStringList titlesIn(const Result<Opened> &opened)
{
    QStringList titles;
    for (int number = 1; number <= opened->loaded.bank.count(); ++number) {
        const Level level = levelIn(opened, number);
        titles.append(*level.game->titleOf(level));
    }
    return titles;
}

/// A, B and N stand for two boards and the new one.
QByteArray withBoards(QByteArray text)
{
    return text.replace("%A", "#####\n#@$.#\n#####")
        .replace("%B", "######\n#@ $.#\n######")
        .replace("%N", "###\n# #");
}

const QByteArray xmlPack =
    "<?xml version=\"1.0\"?>\n<SokobanLevels>\n  <Title>Test</Title>\n"
    "  <LevelCollection MaxWidth=\"5\">\n"
    "    <Level Id=\"A &amp; B\" Width=\"5\" Height=\"3\">\n"
    "      <L>#####</L>\n      <L>#@$.#</L>\n      <L> ###</L>\n    </Level>\n"
    "  </LevelCollection>\n</SokobanLevels>\n";

} // namespace

class CollectionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aListStaysAList_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("step");
        QTest::addColumn<QByteArray>("saved");
        QByteArray text;
        const auto row = [&](const char *step, const char *saved) {
            QTest::newRow((text.toPercentEncoding(",[]{} =") + ' ' + step).constData())
                << text << step << QByteArray(saved);
        };
        text = "[\n[\n[2,2],\n[2,3]\n],\n[\n[4,4],\n[4,5]\n]\n]\n";
        row("append",
            "[\n[\n[2,2],\n[2,3]\n],\n[\n[4,4],\n[4,5]\n],\n[\n[1,1,1],\n[1,0,1]\n]\n]\n");
        row("insert 1",
            "[\n[\n[1,1,1],\n[1,0,1]\n],\n[\n[2,2],\n[2,3]\n],\n[\n[4,4],\n[4,5]\n]\n]\n");
        row("delete 1", "[\n[\n[4,4],\n[4,5]\n]\n]\n");
        row("delete 2", "[\n[\n[2,2],\n[2,3]\n]\n]\n");
        row("swap 1 2", "[\n[\n[4,4],\n[4,5]\n],\n[\n[2,2],\n[2,3]\n]\n]\n");
        text = "[[[2,2],[2,3]],[[4,4],[4,5]]]";
        row("append", "[[[2,2],[2,3]],[[4,4],[4,5]],[[1,1,1],[1,0,1]]]");
        text = "{\"levels\": [\n  {\"name\": \"Lake\", \"rows\": [\n    [2,2],\n    [2,3]]}\n]}";
        row("append",
            "{\"levels\": [\n  {\"name\": \"Lake\", \"rows\": [\n    [2,2],\n    [2,3]]},\n"
            "  {\"name\": \"Lake2\", \"rows\": [\n    [1,1,1],\n    [1,0,1]]}\n]}");
        row("name 1 Cave",
            "{\"levels\": [\n  {\"name\": \"Cave\", \"rows\": [\n    [2,2],\n    [2,3]]}\n]}");
        text = "int l[2][2][2] = {\n  // one\n  {{2,2},\n   {2,3}},\n  {{4,4},\n   {4,5}} // "
               "two\n};\n";
        row("swap 1 2", "int l[2][2][2] = {\n  {{4,4},\n   {4,5}}, // two\n  // one\n  {{2,2},\n   "
                        "{2,3}}\n};\n");
        row("insert 2",
            "int l[3][2][3] = {\n  // one\n  {{2,2},\n   {2,3}},\n  {{1,1,1},\n   {1,0,1}},\n"
            "  {{4,4},\n   {4,5}} // two\n};\n");
        text = "l[0]=[\n[2,2],\n[2,3]];\nl[1]=[\n[4,4],\n[4,5]];\n";
        row("delete 1", "l[0]=[\n[4,4],\n[4,5]];\n");
        row("insert 1",
            "l[0]=[\n[1,1,1],\n[1,0,1]];\nl[1]=[\n[2,2],\n[2,3]];\nl[2]=[\n[4,4],\n[4,5]];\n");
        text = "lake=[\n[2,2],\n[2,3]];\ncave=[\n[4,4],\n[4,5]];\n";
        row("copy 1 2", "lake=[\n[2,2],\n[2,3]];\nlake2=[\n[2,2],\n[2,3]];\n");
        text = "Room 1\n2,2,2\n2,3,2\nRoom 2\n4,4,4\n4,5,4\n";
        row("insert 2", "Room 1\n2,2,2\n2,3,2\nRoom 3\n1,1,1\n1,0,1\nRoom 2\n4,4,4\n4,5,4\n");
        text = "map1 = [\n[2,2],\n[2,3]\n]\nspeed = 4\nmap2 = [\n[4,4],\n[4,5]\n]\n";
        row("default 2", "map1 = [\n[2,2],\n[2,3]\n]\nspeed = 4\nmap2 = [\n[1,1,1],\n[1,0,1]\n]\n");
        row("copy 1 2", "map1 = [\n[2,2],\n[2,3]\n]\nspeed = 4\nmap2 = [\n[2,2],\n[2,3]\n]\n");
        row("swap 1 2", "map1 = [\n[4,4],\n[4,5]\n]\nspeed = 4\nmap2 = [\n[2,2],\n[2,3]\n]\n");
        row("delete 2", "speed = 4\nmap1 = [\n[2,2],\n[2,3]\n]\n");
        row("append", "map1 = [\n[2,2],\n[2,3]\n]\nspeed = 4\nmap2 = [\n[4,4],\n[4,5]\n]\n"
                      "map3 = [\n[1,1,1],\n[1,0,1]\n]\n");
    }

    void aListStaysAList()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, step);
        QTEST(savedAfter(openFile(numbers + manyInOne, text), slotStep(step)), "saved");
    }

    void aListOfStringsMayBeOneLine()
    {
        const Result<Opened> opened = openFile(letters + manyInOne, "[['##','#P'],['#.','P#']]");
        QCOMPARE(savedAfter(opened, slotStep("delete 1")), "[['#.','P#']]");
    }

    void codeThatIsNoListIsNotRearranged()
    {
        const QByteArray worlds = "[[[[2,2],[2,3]],[[2,2],[2,4]]],[[[4,4],[4,5]]]]";
        QVERIFY(savedAfter(openFile(numbers + manyInOne, worlds), slotStep("append"))
                    .contains("brackets of their own in one list"));
    }

    void aListOfTheLevelsNamesIsNeverLeftWrong()
    {
        const QByteArray maps = "map1 = [\n[2,2],\n[2,3]\n]\nmap2 = [\n[4,4],\n[4,5]\n]\n";
        const Result<Opened> listed = openFile(numbers + manyInOne, maps + "all = [map1, map2]\n");
        QVERIFY(savedAfter(listed, slotStep("delete 1")).contains("uses the name map2"));
        QVERIFY(savedAfter(listed, slotStep("append")).contains("would miss a new one"));
        QVERIFY(savedAfter(listed, slotStep("swap 1 2")).startsWith("map1 = [\n[4,4],"));
        const Result<Opened> begun = openFile(numbers + manyInOne, maps + "first = map1\n");
        QVERIFY(savedAfter(begun, slotStep("append")).contains("map3 = ["));
    }

    void titlesStayWithTheirBoards_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("step");
        QTest::addColumn<QByteArray>("saved");
        QTest::addColumn<QString>("titles");
        QByteArray text;
        const auto row = [&](const char *step, const char *saved, const char *titles) {
            QTest::newRow((text.toPercentEncoding("; :%") + ' ' + step).constData())
                << withBoards(text) << step << withBoards(saved) << titles;
        };
        text = "; 1\n\n%A\n\n; 2\n; by me\n\n%B\n\n; end of the set\n";
        row("delete 1", "; 2\n; by me\n\n%B\n\n; end of the set\n", "2");
        row("delete 2", "; 1\n\n%A\n\n; end of the set\n", "1");
        row("swap 1 2", "; 2\n; by me\n\n%B\n\n; 1\n\n%A\n\n; end of the set\n", "2|1");
        row("append", "; 1\n\n%A\n\n; 2\n; by me\n\n%B\n\n%N\n\n; end of the set\n", "1|2|");
        text = "%A\n\n; One\n\n%B\n\n; Two\n";
        row("swap 1 2", "%B\n\n; Two\n\n%A\n\n; One\n", "Two|One");
        text = "%A\n\nTitle: One\n\n%B\n\nTitle: Two\n\n; the end\n";
        row("delete 2", "%A\n\nTitle: One\n\n; the end\n", "One");
        text = "; Set\n; 1\n%A\n; 2\n%B\n; the end\n";
        row("delete 1", "; Set\n; 2\n%B\n; the end\n", "2");
        text = "; Set\n\nOne\n%A\n\nTwo\n%B\n";
        row("insert 1", "; Set\n\n;\n%N\n\nOne\n%A\n\nTwo\n%B\n", "|One|Two");
        text = ":: Legend\n:: Goal.........: .  . :.........Goal ::\n"
               ":: Floor........: -  _ :........Floor ::\n\n%A\n\nTwo\n\n%B\n";
        row("delete 1",
            ":: Legend\n:: Goal.........: .  . :.........Goal ::\n"
            ":: Floor........: -  _ :........Floor ::\n\nTwo\n\n%B\n",
            "Two");
        text = "Goal......... .\nFloor........ -\n\nOne\n\n%A\n";
        row("name 1 First", "Goal......... .\nFloor........ -\n\nFirst\n\n%A\n", "First");
    }

    void titlesStayWithTheirBoards()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, step);
        const QByteArray saved = savedAfter(openFile({}, text, "a.sok"), slotStep(step));
        QTEST(saved, "saved");
        QTEST(titlesIn(openFile({}, saved, "a.sok")).join(u'|'), "titles");
    }

    void aLevelTakesTheLineEndsOfItsNewFile()
    {
        const QByteArray lf = withBoards("; One\n%A\n");
        const QByteArray dos = withBoards("; Two\n%B\n").replace("\n", "\r\n");
        const auto appending = [](const QByteArray &text) {
            return [text](Bank &bank) {
                return insertLevel(bank, Slot{2}, LevelRef(levelIn(openFile({}, text, "b.xsb"))),
                                   9);
            };
        };
        const QByteArray both = withBoards("; One\n%A\n\n; Two\n%B\n");
        QCOMPARE(savedAfter(openFile({}, lf, "a.xsb"), appending(dos)), both);
        QCOMPARE(savedAfter(openFile({}, dos, "a.xsb"), appending(lf)),
                 withBoards("; Two\n%B\n\n; One\n%A\n").replace("\n", "\r\n"));
    }

    void aHeaderMayBeginWithAnEmptyTitle()
    {
        const QByteArray header = "header = ['{title}', 'size {width} {height}']\n";
        const QByteArray lake = "Lake\nsize 2 2\n##\n#P\n";
        const QByteArray added = "\nsize 3 2\n###\n#.#\n";
        const QByteArray saved =
            savedAfter(openFile(letters + header + manyInOne, lake), slotStep("append"));
        QCOMPARE(saved, lake + added);
        const Result<Opened> again = openFile(letters + header + manyInOne, saved);
        QCOMPARE(titlesIn(again), (QStringList{"Lake", ""}));
        QCOMPARE(savedAfter(again, slotStep("name 2 Cave")), lake + "Cave" + added);
        QCOMPARE(titlesIn(openFile(letters + header, added)), QStringList{""});
        const QByteArray onlyTitles = letters + "header = ['{title}']\n" + manyInOne;
        QCOMPARE(titlesIn(openFile(onlyTitles, savedAfter(openFile(onlyTitles, "Lake\n##\n#P\n"),
                                                          slotStep("append")))),
                 (QStringList{"Lake", ""}));
    }

    void runLengthsAreReadAndKept()
    {
        const QByteArray text = withBoards("Alpha\n\n%A\n\n2.\n6#|#.$-@#|2(2#-)\n\nGamma\n\n%B\n");
        const Result<Opened> opened = openFile({}, text, "a.sok");
        REQUIRE(opened);
        QCOMPARE(titlesIn(opened), (QStringList{"Alpha", "2.", "Gamma"}));
        QCOMPARE(valuesOf(levelIn(opened, 2)), "######\n#.$-@#\n##-##-");
        const auto after = [&](const char *steps) {
            return savedAfter(opened, editing(cellSteps(steps), 2));
        };
        QCOMPARE(after("s2,1=-"), QByteArray(text).replace("#.$-@#", "#.2-@#"));
        QCOMPARE(after("+r3 -r0"), QByteArray(text).replace("6#|", "").replace("-)", "-)|6#"));
    }

    void levelsInXmlAreReadAndKept()
    {
        const Result<Opened> opened = openFile({}, xmlPack, "a.slc");
        REQUIRE(opened);
        QCOMPARE(titlesIn(opened), QStringList{"A & B"});
        QCOMPARE(valuesOf(levelIn(opened)), "#####\n#@$.#\n ### ");
        QCOMPARE(savedAfter(opened, editing(cellSteps("+c0"))),
                 QByteArray(xmlPack).replace("<L>", "<L>#").replace("\"5\"", "\"6\""));
        QCOMPARE(savedAfter(opened, slotStep("name 1 <é>")),
                 QByteArray(xmlPack).replace("A &amp; B", "&lt;&#233;&gt;"));
        const auto with = [](const QByteArray &level) {
            return QByteArray(xmlPack).replace("</Level>\n",
                                               "</Level>\n    " + level + "    </Level>\n");
        };
        QCOMPARE(savedAfter(opened, slotStep("append")),
                 with("<Level Id=\"A &amp; B2\" Width=\"3\" Height=\"2\">\n"
                      "      <L>###</L>\n      <L># #</L>\n"));
        const LevelRef plain(levelIn(openFile({}, withBoards("; One\n; by me\n%A\n"), "b.xsb")));
        QCOMPARE(
            savedAfter(opened, [&](Bank &bank) { return insertLevel(bank, Slot{2}, plain, 9); }),
            with("<!-- by me -->\n    <Level Id=\"One\" Width=\"5\" Height=\"3\">\n"
                 "      <L>#####</L>\n      <L>#@$.#</L>\n      <L>#####</L>\n"));
        const auto writtenAs = [&](const QString &name) {
            return treeOf(opened->format->write(opened->loaded.bank, {name})->files).at(name);
        };
        QCOMPARE(writtenAs("b.slc"), xmlPack);
        QCOMPARE(writtenAs("b.xsb"), "; Test\n\n; A & B\n#####\n#@$.#\n ###\n");
    }

    void tooManyLevelsNameTheLimit()
    {
        for (const char *name : {"a.xsb", "a.txt"})
            QVERIFY(failureOf(openFile({}, withBoards("%A\n\n").repeated(10'001), name))
                        .contains("level 10001; the limit is 10000"));
    }
};

TILEWRIGHT_TEST(CollectionsTest)

} // namespace tw::test::textform

#include "collections_test.moc"
