#include "io/disk/disksource.h"
#include "io/formats/scheme/checks.h"
#include "io/formats/scheme/folders.h"
#include "io/image/picture.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

#include <random>

namespace tw::scheme {
namespace {

Scheme withNormal(const QByteArray &text)
{
    return *Scheme().withFiles({{"Normal.txt", Blob(text)}});
}

QByteArray normalOf(const Scheme &scheme)
{
    return *scheme.files().at("Normal.txt").read();
}

QString shown(const Scheme &scheme, const QString &keyword, const Scope &scope = {})
{
    const std::optional<Setting> setting = scheme.resolve(*findKeyword(keyword), scope).setting;
    return setting ? settingText(*setting) : "unknown";
}

QByteArray afterSetting(const QByteArray &text, const QString &name, const QString &value)
{
    Scheme scheme = withNormal(text);
    const Keyword &keyword = *findKeyword(name);
    return scheme.set(keyword, {}, *settingFromText(keyword.kind, value)) ? normalOf(scheme) : "";
}

Problems lineProblems(const Scheme &scheme)
{
    Problems problems = checkScheme(scheme);
    std::erase_if(problems, [](const Problem &problem) { return !problem.line; });
    return problems;
}

Scheme fixed(const Scheme &scheme, const Problem &problem)
{
    FileSet files = scheme.files();
    std::get<FilesEdit>(problem.fix->edit)(files);
    return *scheme.withFiles(files);
}

} // namespace

class SchemeFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsAsTheGameDoes()
    {
        const auto doors = [](const QByteArray &text) { return shown(withNormal(text), "Doors"); };
        QCOMPARE(doors("\xef\xbb\xbf Do ors\rRGB:1,2 ,3\rRGB: 7, 7, 7"), "RGB: 1, 2, 3");
        QCOMPARE(doors("doors\nRGB: 1, 2, 3"), "unknown");
        QCOMPARE(doors("Doors\nRGB: 1, 2, 3\nDoors\nHSV: 4, 5, 6"), "HSV: 4, 5, 6");
        QCOMPARE(doors("Doors\nRGB: 1, 2, 3\nDoors\nRGB 4, 5, 6\nRGB: 7, 7, 7"), "RGB: 1, 2, 3");
        QCOMPARE(doors("Enemies\nDoors\nRGB: 1, 2, 3"), "unknown");
        QCOMPARE(doors("Doors\nRGB: -1, 300, 3"), "RGB: 0, 255, 3");
    }

    void saysWhereAValueComesFrom()
    {
        const Scheme scheme =
            *Scheme().withFiles({{"normal.TXT", Blob("Doors\nRGB: 1, 1, 1\nEnemies\nRGB: 2, 2, 2")},
                                 {"Normal copy.txt", Blob("Bubbles\nRGB: 9, 9, 9")},
                                 {"overrides/D06.4.txt", Blob("\nDoors\nHSV: 3, 3, 3")}});
        const Scope level{Chapter::Normal, "D06.4"};
        QCOMPARE(scheme.overrideNames(), QStringList{"D06.4"});
        QCOMPARE(scheme.resolve(*findKeyword("Doors"), level).source, Source::Override);
        QCOMPARE(scheme.resolve(*findKeyword("Doors"), level).line, 3);
        QCOMPARE(scheme.resolve(*findKeyword("Enemies"), level).source, Source::Chapter);
        QCOMPARE(scheme.resolve(*findKeyword("Snail Eye"), level).source, Source::Default);
        QCOMPARE(scheme.resolve(*findKeyword("Bubbles"), level).source, Source::Unknown);
        QCOMPARE(scheme.colour("Doors"), (Pixel{1, 1, 1}));
    }

    void changesOnlyTheWinningLine()
    {
        QCOMPARE(afterSetting("Doors\nRGB:1,1,1\nDo ors\r\nRGB:2,2,2\r\nRGB:3,3,3", "Doors",
                              "RGB:9,9,9"),
                 "Doors\nRGB:1,1,1\nDo ors\r\nRGB: 9, 9, 9\r\nRGB:3,3,3");
        QCOMPARE(afterSetting("Doors\nRGB:1,1,1\nDoors\nred", "Doors", "RGB:1,1,1"),
                 "Doors\nRGB:1,1,1\nDoors\nRGB: 1, 1, 1");
        QCOMPARE(afterSetting("Doors\nRGB:1,1,1", "Doors", "HSV:0,0,1"), "Doors\nRGB:1,1,1");
        QCOMPARE(
            afterSetting("PostProcessingContrast\n1.0\n2\n 3", "PostProcessingContrast", "1,5,3"),
            "PostProcessingContrast\n1.0\n5\n 3");
    }

    void aBadValueTakesNoOtherLineWithIt()
    {
        QCOMPARE(afterSetting("Post Processing Contrast\n1.2\nDoors\nRGB: 9, 9, 9\n",
                              "Post Processing Contrast", "1,1,1"),
                 "Post Processing Contrast\n1\n1\n1\n// Doors\nRGB: 9, 9, 9\n");
        QCOMPARE(afterSetting("Enemies\ntry a darker red\n", "Enemies", "RGB:1,2,3"),
                 "Enemies\nRGB: 1, 2, 3\ntry a darker red\n");
        QCOMPARE(afterSetting("Enemies\nRGB: 1, 2\n", "Enemies", "RGB:1,2,3"),
                 "Enemies\nRGB: 1, 2, 3\n");
        Scheme scheme = withNormal("Post Processing Contrast\n1.2\ntoo pale\n// soon\n");
        REQUIRE(scheme.unset(*findKeyword("Post Processing Contrast"), {}));
        QCOMPARE(normalOf(scheme), "too pale\n// soon\n");
    }

    void keepsTheNotationWhereItIsExact()
    {
        QCOMPARE(afterSetting("Doors\nHSV:1,1,1", "Doors", "RGB:255,102,0"),
                 "Doors\nHSV: 17, 255, 255");
        QCOMPARE(afterSetting("Doors\nHSV:1,1,1", "Doors", "RGB:255,100,0"),
                 "Doors\nRGB: 255, 100, 0");
        QCOMPARE(afterSetting("Doors\nHSV:1,0,1", "Doors", "HSV:9,0,1"), "Doors\nHSV: 9, 0, 1");
        QCOMPARE(afterSetting("Doors\nRGB:1,1,1", "Doors", "HSV:225,190,255"),
                 "Doors\nRGB: 255, 65, 199");
    }

    void appendsAfterABlankLine()
    {
        QCOMPARE(afterSetting("", "Bloom Alpha", "1"), "Bloom Alpha\r\n1\r\n");
        QCOMPARE(afterSetting("a\nb", "Bloom Alpha", "1"), "a\nb\n\nBloom Alpha\n1");
        QCOMPARE(afterSetting("a\r\n", "Bloom Alpha", "1"), "a\r\n\r\nBloom Alpha\r\n1\r\n");
        QCOMPARE(afterSetting("PostProcessingContrast\n", "Bloom Alpha", "1"),
                 "PostProcessingContrast\n\n\n\nBloom Alpha\n1\n");
    }

    void settingOrUnsettingTouchesNoOtherKeyword()
    {
        const QStringList names{"Doors", "Bloom Alpha", "Post Processing Contrast"};
        const QStringList values{"RGB: 9, 8, 7", "-0.5", "4,5,6"};
        const QStringList pool = names + QStringList{"", "1", "2", "RGB: 1, 2, 3", "note"};
        const QStringList ends{"\n", "\r\n", "\r"};
        std::mt19937 random(6);
        const auto pick = [&](qsizetype count) { return static_cast<qsizetype>(random() % count); };
        for (int round = 0; round < 1500; ++round) {
            QString text;
            for (qsizetype count = pick(10); count > 0; --count)
                text += pool[pick(pool.size())] + ends[round % 2 == 0 ? pick(3) : round % 3];
            const Scheme before = withNormal(text.chopped(text.isEmpty() ? 0 : pick(2)).toUtf8());
            const qsizetype chosen = pick(3);
            const Keyword &keyword = *findKeyword(names[chosen]);
            Scheme set = before;
            Scheme unset = before;
            REQUIRE(set.set(keyword, {}, *settingFromText(keyword.kind, values[chosen])));
            REQUIRE(unset.unset(keyword, {}));
            for (const QString &name : names) {
                QCOMPARE(shown(set, name),
                         name == keyword.name ? values[chosen] : shown(before, name));
                QCOMPARE(shown(unset, name),
                         name == keyword.name ? "unknown" : shown(before, name));
            }
        }
    }

    void findsAndFixes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("found");
        QTest::addColumn<QString>("cured"); // empty where there is no fix
        const auto row = [](const char *text, const char *found, const char *cured = "") {
            QTest::newRow(QByteArray(text).replace('\n', '|').constData())
                << text << found << cured;
        };
        row("Doors\nRGB 1, 2, 3\nRGB: 4, 4, 4", "bad-value:2", "Doors\nRGB: 1, 2, 3\nRGB: 4, 4, 4");
        row("Doors\nhsv: 1 2 3 // dark", "bad-value:2", "Doors\nHSV: 1, 2, 3\n// dark");
        row("Doors\nRGB: 1, 2, 3 (dark red)", "bad-value:2", "Doors\nRGB: 1, 2, 3\n// (dark red)");
        row("Background: RGB: 30, 0, 30", "crowded-keyword:1", "Background\r\nRGB: 30, 0, 30");
        row("Doors = RGB: 1, 2, 3", "crowded-keyword:1", "Doors\r\nRGB: 1, 2, 3");
        row("Wall A // dark\nRGB: 9, 9, 9", "crowded-keyword:1", "Wall A\nRGB: 9, 9, 9\n// dark");
        row("Smiley 1 #ff0080", "crowded-keyword:1", "Smiley 1\r\nRGB: 255, 0, 128");
        row("bloom alpha:\n0.5", "crowded-keyword:1", "Bloom Alpha\n0.5");
        row("Doors: make these red later", "");
        row("Doors\nRGB: 1, 2,\n3", "bad-value:2", "Doors\nRGB: 1, 2, 3");
        row("Doors\n#ff0080", "bad-value:2", "Doors\nRGB: 255, 0, 128");
        row("Doors\n\nRGB: 1, 2, 3", "bad-value:2", "Doors\nRGB: 1, 2, 3");
        row("Doors\n1, 2, 3", "bad-value:2");
        row("Doors", "bad-value:1");
        row("Bloom Alpha\n0,5", "bad-value:2", "Bloom Alpha\n0.5");
        row("Bloom Alpha\n1e-2", "bad-value:2", "Bloom Alpha\n0.01");
        row("Bloom Alpha\n1,000", "bad-value:2");
        row("PostProcessingContrast\n1\n2,5\n3", "bad-value:3",
            "PostProcessingContrast\n1\n2.5\n3");
        row("PostProcessingContrast\n1, 2, 3\n\nx", "bad-value:2",
            "PostProcessingContrast\n1\n2\n3\n\nx");
        row("Doors\nHSV: 360, -1, 3", "out-of-range:2", "Doors\nHSV: 255, 0, 3");
        row("bakgrund\nRGB: 1, 2, 3", "misspelt-keyword:1", "Background\nRGB: 1, 2, 3");
        row("Wall C\nRGB: 1, 2, 3", "misspelt-keyword:1");
        row("bakgrnd\nRGB: 1, 2, 3", "");
        row("Bakground\n5", "");
        row("Doors\nRGB: 1, 2, 3\nDoors\nRGB: 1, 2, 3", "shadowed-value:1");
    }

    void findsAndFixes()
    {
        QFETCH(QString, text);
        const Scheme scheme = withNormal(text.toUtf8());
        QStringList found;
        QString cured;
        for (const Problem &problem : lineProblems(scheme)) {
            found.append(problem.code + u':' + QString::number(*problem.line));
            cured = problem.fix ? normalOf(fixed(scheme, problem)) : "";
        }
        QTEST(found.join(u' '), "found");
        QTEST(cured, "cured");
    }

    void wideTextIsReadAndReported()
    {
        const Scheme scheme =
            withNormal(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                           .encode(u"Bloom Alpha\n2"));
        QCOMPARE(shown(scheme, "Bloom Alpha"), "2");
        QCOMPARE(normalOf(fixed(scheme, lineProblems(scheme).at(0))), "Bloom Alpha\n2");
    }

    void checksChaptersAndThePreview()
    {
        Scheme scheme = withNormal("Bloom Alpha\n2");
        for (int missing = 5; missing > 0; --missing) {
            QCOMPARE(checkScheme(scheme).front().code, "missing-chapter");
            scheme = fixed(scheme, checkScheme(scheme).front());
        }
        QCOMPARE(shown(scheme, "Bloom Alpha", {Chapter::Brain}), "2");
        QCOMPARE(checkScheme(scheme).at(0).code, "missing-preview");
        const QByteArray good = *writePng(Grid(previewSize));
        for (const QByteArray &bad : {*writePng(Grid({96, 54})), good.left(40), QByteArray("x")}) {
            scheme.setPreview(bad);
            QCOMPARE(checkScheme(scheme).at(0).code, "preview-size");
        }
        scheme.setPreview(good);
        QVERIFY(checkScheme(scheme).empty());
    }

    void findsSchemes()
    {
        const Blob text("Bloom Alpha\n1");
        const MemorySource source({{"game/colors/10/Normal.txt", text},
                                   {"game/colors/1/Disco.txt", text},
                                   {"game/colors/1/Overrides/A.txt", text},
                                   {"game/colors/2/notes", text},
                                   {"rooms/Winter.txt", Blob("0101")}});
        const QStringList all{"game/colors/1", "game/colors/2", "game/colors/10"};
        QCOMPARE(findSchemes(source, "game"), all);
        QCOMPARE(findSchemes(source, "game/colors"), all);
        for (const char *path : {"", "/Disco.txt", "/Overrides/A.txt"})
            QCOMPARE(findSchemes(source, all[0] + path), all.mid(0, 1));
        QVERIFY(findSchemes(source, "rooms").isEmpty());
        QCOMPARE(nextFreeFolder(source, "game/colors"), "game/colors/3");
    }

    void refusesAHugeFileUnread()
    {
        const Blob huge([] { return qint64{17 << 20}; },
                        [](qint64, qint64) -> Result<QByteArray> { qFatal("it was read"); });
        QCOMPARE(readScheme(MemorySource({{"1/Normal.txt", huge}}), "1").error().file,
                 "1/Normal.txt");
    }

    void realSchemesGiveTheirValues()
    {
        NEEDS_REFERENCE_DATA();
        const Scheme first = *readScheme(DiskSource(), test::referencePath("colour-schemes/1"));
        QCOMPARE(first.colour("AI A"), (Pixel{255, 65, 199}));
        QCOMPARE(shown(first, "Background Scroll Speed Min"), "0.5");
        QCOMPARE(shown(first, "Background Style", {Chapter::Normal, "A20"}), "15");
        QCOMPARE(shown(first, "Post Processing Contrast Offset"), "0.4,0.4,0.4");
        QCOMPARE(first.resolve(*findKeyword("Doors"), {Chapter::Underwater}).line, 100);
    }
};

TILEWRIGHT_TEST(SchemeFilesTest)

} // namespace tw::scheme

#include "schemefiles_test.moc"
