#include "io/image/picture.h"
#include "model/bank/slotedits.h"
#include "model/check/fixing.h"
#include "model/edit/paint.h"
#include "model/edit/reshape.h"
#include "tests/support/described.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <random>

namespace tw::test {

namespace {

const QByteArray numbersDescription = "id = \"numbers\"\n"
                                      "tiles = [{ id = \"none\", value = -1, role = \"floor\" }, { "
                                      "id = \"tile\", value = \"0..20\" }]\n"
                                      "[files]\n"
                                      "cells = \"numbers\"\n"
                                      "levels = \"maps/*.txt\"\n";

Result<Opened> openText(const QByteArray &description, const QByteArray &text)
{
    return openAmong({{"tilewright.toml", description}, {"maps/a.txt", text}}, "maps/a.txt");
}

Level firstLevelOf(const Result<Opened> &opened)
{
    return *opened->loaded.bank.find(Slot::First)->load();
}

QByteArray afterEdit(const QByteArray &description, const QByteArray &text, const LevelEdit &edit)
{
    const Result<Opened> opened = openText(description, text);
    return opened ? savedAs(*opened, withEdit(opened->loaded.bank, edit)).begin()->second
                  : opened.error().text().toUtf8();
}

LevelEdit setting(Point at, std::int64_t value)
{
    return [=](Level &level) { level.grid().set(at, cellOfNumber(value)); };
}

LevelEdit resizing(Rect frame)
{
    return [=](Level &level) { level = reframed(level, frame, level.schema->grid().blank); };
}

Problems allProblemsOf(const Level &level)
{
    Problems problems = level.origin->problems;
    std::ranges::copy(level.game->check(level, Purpose::Played), std::back_inserter(problems));
    return problems;
}

void fixLevel(Level &level, Discarding discarding)
{
    FixChooser chooser(discarding);
    for (auto edits = chooser.next(allProblemsOf(level)); !edits.empty();
         edits = chooser.next(allProblemsOf(level))) {
        std::get<LevelEdit>(edits.front())(level);
        reviewOrigin(level);
    }
}

/// A description of text levels, and a file by it, with every choice made by chance.
struct RandomText
{
    explicit RandomText(unsigned seed) : random(seed) {}

    int below(int limit) { return static_cast<int>(random() % limit); }
    QByteArray any(const QByteArrayList &choices)
    {
        return choices[below(static_cast<int>(choices.size()))];
    }

    QByteArray board(Size size)
    {
        QByteArray text;
        for (int y = 0; y < size.height; ++y) {
            QByteArrayList row{values[1]};
            for (int x = isRagged && y > 0 ? below(size.width - 1) + 1 : 1; x < size.width; ++x)
                row.append(any(values));
            text += row.join(separator) + (separator.isEmpty() ? "" : rowEnd) + end;
        }
        return text;
    }

    QByteArray level()
    {
        const Size size{3 + below(6), 2 + below(5)};
        QByteArray text =
            isCollection && !hasHeader ? "; level " + QByteArray::number(below(99)) + end : "";
        if (hasHeader)
            text += QString("size %1 by %2%3Zap%3")
                        .arg(size.width)
                        .arg(size.height)
                        .arg(QString(end))
                        .toUtf8();
        text += board(size);
        return hasLayers ? text + "Top:" + end + board(size) : text;
    }

    QByteArray file()
    {
        QByteArray text = level();
        for (int more = isCollection ? below(4) : 0; more > 0; --more)
            text += end + level();
        return below(3) == 0 ? text.chopped(end.size()) : text;
    }

    QByteArray description() const
    {
        QByteArray tiles = "tiles = [";
        for (qsizetype i = 0; i < values.size(); ++i)
            tiles += QString("{ id = \"t%1\", value = \"%2\", role = \"%3\" },")
                         .arg(i)
                         .arg(QString(values[i]), i == 0 ? "floor" : "solid")
                         .toUtf8();
        tiles += "]\n";
        QByteArray text =
            QString("id = \"r\"\nfiles = { cells = \"%1\", levels = \"maps/*.txt\", ragged = %2, "
                    "collection = %3%4%5 }\n")
                .arg(isNumbers ? "numbers" : "characters", isRagged ? "true" : "false",
                     isCollection ? "true" : "false",
                     separator.isEmpty() ? QString() : ", separator = \"" + separator + '"',
                     hasHeader ? ", header = [\"size {width} by {height}\", \"{title}\"]" : "")
                .toUtf8();
        return text
               + (hasLayers ? "[[layers]]\nid = \"a\"\n" + tiles
                                  + "[[layers]]\nid = \"b\"\nheading = \"Top:\"\n" + tiles
                            : tiles);
    }

    std::mt19937 random;
    bool isNumbers = below(2) == 0;
    bool isRagged = below(3) == 0;
    bool isCollection = below(2) == 0;
    bool hasHeader = below(2) == 0;
    bool hasLayers = below(3) == 0 && (hasHeader || !isCollection);
    QByteArray end = any({"\n", "\r\n", "\r"});
    QByteArray separator = isNumbers ? any({",", ", ", ";", " ", "\t"}) : any({"", "", "", " "});
    QByteArray rowEnd = any({"", " ", separator});
    QByteArrayList values = isNumbers
                                ? QByteArrayList{"-1", "0", "7", "120", "2147483649"}
                                : QByteArrayList{".", "#", "$", "\xc3\xa9", "\xf0\x9f\x8d\x8e"};
};

} // namespace

class TextLevelsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void numbersReadHoweverTheyWereSaved_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char *text :
             {"-1,2,3\n4,5,6\n", "-1;2;3\r\n4;5;6", "-1\t2\t3 \t \r4\t5\t6\r\r",
              "\xef\xbb\xbf-1, 2, 3,\n4, 5, 6,\n,,,\n", "\"-1\",\"2\",\"3\"\n\"4\",\"5\",\"6\"\n",
              "[\n [-1, 2, 3],\n [4, 5, 6]\n]\n", "-1.0 2.0 3.0\n4.0 5.0 6.0\n",
              "Level 1\n\n-1,02,03\n\n04,05,06\nby me\n", "sep=;\n-1;2;3;;\n4;5;6;;\n",
              "-1,2,3\r\r\n4,5,6\r\r\n"})
            QTest::newRow(QByteArray(text).toPercentEncoding()) << QByteArray(text);
    }

    void numbersReadHoweverTheyWereSaved()
    {
        QFETCH(QByteArray, text);
        const Result<Opened> opened = openText(numbersDescription, text);
        REQUIRE(opened);
        QCOMPARE(valuesOf(firstLevelOf(opened)), "-1 2 3\n4 5 6");
        QVERIFY(!hasError(allProblemsOf(firstLevelOf(opened))));
        QCOMPARE(afterEdit(numbersDescription, text, [](Level &) {}), text);
        QCOMPARE(afterEdit(numbersDescription, text, setting({1, 1}, 8)),
                 QByteArray(text).replace('5', '8'));
    }

    void otherSpellingsOfNumbersAreRead()
    {
        const QByteArray text = "(1),1-,\xe2\x88\x92"
                                "1\n1.2E+1,\xef\xbc\x97,+3\n";
        QCOMPARE(valuesOf(firstLevelOf(openText(numbersDescription, text))), "-1 -1 -1\n12 7 3");
        QCOMPARE(afterEdit(numbersDescription, text, setting({0, 0}, 4)), "4" + text.mid(3));
    }

    void spacesAfterRaggedRowsAreNoCells()
    {
        const QByteArray description = exampleDescription("sokoban").replace("*.txt", "maps/*.txt");
        const QByteArray text = "#####  \n#@$.#  \n####\n";
        QCOMPARE(firstLevelOf(openText(description, text)).size(), (Size{5, 3}));
        QCOMPARE(afterEdit(description, text, setting({2, 1}, '#')),
                 QByteArray(text).replace('$', '#'));
        QCOMPARE(afterEdit(description, text, setting({4, 2}, '#')),
                 QByteArray(text).replace("\n####\n", "\n#####\n"));
        QCOMPARE(afterEdit(description, text, resizing({{0, -1}, {5, 4}})),
                 "-\n#####  \n#@$.#  \n####\n");
    }

    void anEditKeepsTheEncoding()
    {
        for (const auto encoding :
             {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE, QStringEncoder::Latin1}) {
            const auto encoded = [&](const QByteArray &rows) -> QByteArray {
                return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)
                    .encode("Très bien\n" + QString(rows));
            };
            QCOMPARE(afterEdit(caveDescription, encoded(caveLevel), setting({2, 1}, '#')),
                     encoded(QByteArray(caveLevel).replace("M.", "M#")));
        }
    }

    void whatIsNoNumberIsKeptAndMovesWithItsCell()
    {
        const QByteArray text = "1,oops,3\n4,,6\n";
        QCOMPARE(codesOf(allProblemsOf(firstLevelOf(openText(numbersDescription, text)))),
                 QStringList{"unknown-tile"});
        QCOMPARE(afterEdit(numbersDescription, text, resizing({{-1, 0}, {4, 2}})),
                 "-1,1,oops,3\n-1,4,,6\n");
        QCOMPARE(afterEdit(numbersDescription, text,
                           [](Level &level) { fixLevel(level, Discarding::Refused); }),
                 text);
        QCOMPARE(afterEdit(numbersDescription, text,
                           [](Level &level) { fixLevel(level, Discarding::Allowed); }),
                 "1,-1,3\n4,-1,6\n");
    }

    void aHeaderFollowsAResize()
    {
        const QByteArray description =
            exampleDescription("movingai").replace("*.map", "maps/*.txt");
        QCOMPARE(afterEdit(description, "Type octile\r\nheight  2\r\nwidth 3\r\nmap\r\n@o.\r\n.t@",
                           resizing({{}, {2, 3}})),
                 "Type octile\r\nheight  3\r\nwidth 2\r\nmap\r\n@o\r\n.t\r\n..");
    }

    void aMarkerInTheHeaderKeepsItsPlaceInItsCell()
    {
        const QByteArray description =
            exampleDescription("codenmore").replace("world{n}", "maps/*");
        for (const QByteArray text : {"3 2\n100 70\n0 0 2\n1 1 2", "3 2 100 70 0 0 2 1 1 2",
                                      "3\n2\n100\n70\n0 0\n2 1\n1 2\n"}) {
            const Level level = firstLevelOf(openText(description, text));
            QCOMPARE(valuesOf(level), "0 0 2\n1 1 2");
            QCOMPARE(level.entities, (std::vector<Entity>{{"start", {1, 1}}}));
            QVERIFY(allProblemsOf(level).empty());
            QCOMPARE(
                afterEdit(description, text, [](Level &edited) { edited.entities[0].at = {0, 1}; }),
                QByteArray(text).replace("100", "36"));
        }
    }

    void faultsAreFoundAndFixed_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QByteArray>("fixed"); // by the fixes that discard nothing
        const auto row = [](const char *name, const char *from, const char *to, const char *codes,
                            const char *fixed) {
            QTest::newRow(name) << QByteArray(caveLevel).replace(from, to) << codes
                                << QByteArray(caveLevel).replace(from, fixed);
        };
        row("good", "M..", "M_.", "", "M_.");
        row("other case", "M", "m", "no-start unknown-tile", "M");
        row("unknown", "M.", "M?", "unknown-tile", "M?");
        row("hole", "#.###.#", "..###.#", "open-border", "#.###.#");
        row("short row", "#.###.#", "#.###.", "ragged-rows", "#.###.#");
        row("long row", "#.###.#", "#.###.##", "ragged-rows", "#.###.##");
        row("two starts", "#....E", "#M...E", "several-starts", "#M...E");
        row("no exit", "E", ".", "no-end", "E");
        row("walled in", "M..*.", "M.#*#", "unreachable", "M.#*.");
        row("empty line", "#.###.#\n", "\n#.###.#\n", "stray-line", "#.###.#\n");
    }

    void faultsAreFoundAndFixed()
    {
        QFETCH(QByteArray, text);
        QTEST(codesOf(allProblemsOf(firstLevelOf(openText(caveDescription, text)))).join(u' '),
              "codes");

        QTEST(afterEdit(caveDescription, text,
                        [](Level &level) { fixLevel(level, Discarding::Refused); }),
              "fixed");
        const QByteArray forced = afterEdit(
            caveDescription, text, [](Level &level) { fixLevel(level, Discarding::Allowed); });
        QCOMPARE(codesOf(allProblemsOf(firstLevelOf(openText(caveDescription, forced)))),
                 QStringList());
    }

    void titlesStayWithTheirLevels_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("swapped");
        const auto row = [](const char *name, const QString &form) {
            const QString a = "####\n#@$.#\n ###";
            const QString b = "  ###\n#+$#\n###";
            QTest::newRow(name) << form.arg(a, b, "One", "Two").toUtf8()
                                << form.arg(b, a, "Two", "One").toUtf8();
        };
        row("before", "; My set\n; by me\n\n; %3\n\n%1\n\n; %4\n\n%2");
        row("touching", "; %3\n%1\n; %4\n%2\n");
        row("after", "%1\nTitle: %3\nComment:\nx\n\ny\nComment-End:\n\n%2\nTitle: "
                     "%4\nComment:\nx\n\ny\nComment-End:\n");
        row("both", "Set\nof two\n\n%3\n%1\nAuthor: %3\n\n%4\n%2\nAuthor: %4\n");
    }

    void titlesStayWithTheirLevels()
    {
        QFETCH(QByteArray, text);
        const Result<Opened> opened = openText(exampleDescription("sokoban")
                                                   .replace("*.txt", "maps/*.txt")
                                                   .replace("id = \"sokoban\"", "id = \"boxes\""),
                                               text);
        REQUIRE(opened);
        Bank bank = opened->loaded.bank;
        QCOMPARE(valuesOf(firstLevelOf(opened)), "#### \n#@$.#\n ### ");
        REQUIRE(swapLevels(bank, Slot{1}, Slot{2}, 2));
        QTEST(savedAs(*opened, bank).begin()->second, "swapped");
    }

    void paintingPilesUp()
    {
        const Result<Opened> opened =
            openText(exampleDescription("sokoban").replace("*.txt", "maps/*.txt"),
                     "######\n#@.*-#\n######\n");
        Level level = firstLevelOf(opened);
        paint(level, GridIndex::Main, CellSet(Rect{{2, 1}, {3, 1}}), Cell{'$'});
        paint(level, GridIndex::Main, CellSet(Rect{{1, 1}, {1, 1}}), Cell{'.'});
        QCOMPARE(valuesOf(level), "######\n#+**$#\n######");
        QVERIFY(level.game->check(level, Purpose::Played).empty());
    }

    void aFileHoldsTenThousandLevels()
    {
        const QByteArray description = caveDescription + "collection = true\n";
        const QByteArray many = QByteArray(caveLevel + '\n').repeated(limits::levels);
        QCOMPARE(openText(description, many)->loaded.bank.count(), 10000);
        QVERIFY(failureOf(openText(description, many + caveLevel)).contains("the limit is 10000"));
        QVERIFY(failureOf(openText(caveDescription, QByteArray(4097, '#'))).contains("4096"));
    }

    void randomGamesGoRoundAndBack()
    {
        for (unsigned seed = 0; seed < 400; ++seed) {
            RandomText made(seed);
            const QByteArray text = made.file();
            const QByteArray context = made.description() + text + "\n---\n";
            const Result<Opened> opened = openText(made.description(), text);
            QVERIFY2(opened, QByteArray(context + failureOf(opened).toUtf8()));
            const Slot slot{1 + made.below(opened->loaded.bank.count())};
            const Level level = *opened->loaded.bank.find(slot)->load();
            QVERIFY2(allProblemsOf(level).empty(), context);
            QCOMPARE(savedAs(*opened, withEdit(
                                          opened->loaded.bank, [](Level &) {}, slot))
                         .begin()
                         ->second,
                     text);

            const Cell solid = level.schema->grid().solid;
            const Bank painted = withEdit(
                opened->loaded.bank,
                [&](Level &edited) {
                    edited.grids.back().set({0, 0}, level.schema->grid().tiles[2].cell);
                },
                slot);
            const QByteArray one = savedAs(*opened, painted).begin()->second;
            QVERIFY2(
                one.size() == text.size()
                    && std::ranges::mismatch(one, text).in1 - one.begin()
                           == one.rend()
                                  - std::mismatch(one.rbegin(), one.rend(), text.rbegin()).first
                                  - 1,
                context + one);

            const Rect frame{{made.below(3) - 1, made.below(3) - 1},
                             {3 + made.below(7), 2 + made.below(6)}};
            const Bank resized = withEdit(
                opened->loaded.bank,
                [&](Level &edited) { edited = reframed(edited, frame, solid); }, slot);
            const Result<Opened> back =
                openText(made.description(), savedAs(*opened, resized).begin()->second);
            QVERIFY2(back && back->loaded.bank.count() == resized.count(),
                     context + savedAs(*opened, resized).begin()->second);
            for (const auto &[each, ref] : resized.levels)
                QVERIFY2(*back->loaded.bank.find(each)->load() == *ref.load()
                             && allProblemsOf(*back->loaded.bank.find(each)->load()).empty(),
                         context + savedAs(*opened, resized).begin()->second);
        }
    }

    void aPictureKeepsItsKindOfFile_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"palette", "grey", "rgba", "deep"})
            QTest::newRow(name) << name;
    }

    void aPictureKeepsItsKindOfFile()
    {
        QFETCH(QString, name);
        const QByteArray png = bytesOf(projectPath("tests/data/described/" + name + ".png"));
        const Result<Opened> opened =
            openAmong({{"tilewright.toml", exampleDescription("metagun")}, {"levels.png", png}});
        REQUIRE(opened);
        QCOMPARE(savedAs(*opened, withEdit(opened->loaded.bank, [](Level &) {})).at("levels.png"),
                 png);
        const Bank edited =
            withEdit(opened->loaded.bank, setting({3, 1}, name == "grey" ? 0xffffff : 0x00ffff));
        const QByteArray saved = savedAs(*opened, edited).at("levels.png");
        QCOMPARE(readPng(saved)->pixels, edited.find(Slot::First)->load()->grid());
        QCOMPARE(saved.left(33), png.left(33)); // size, depth and colour type
        QVERIFY(saved.contains("a remark"));
    }
};

TILEWRIGHT_TEST(TextLevelsTest)

} // namespace tw::test

#include "textlevels_test.moc"
