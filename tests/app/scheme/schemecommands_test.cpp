#include "editor/document/schemedocument.h"
#include "tests/app/run.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace tw::test {

using namespace scheme;

/// The scheme document, and the commands that stand on it.
class SchemeCommandsTest : public QObject
{
    Q_OBJECT

    const Tree m_start{{"Normal.txt", "Doors\r\nHSV: 0, 0, 9\r\n\r\nBloom Alpha\r\n1"},
                       {"Disco.txt", "note\nEnemies\nRGB: 1, 2, 3\n"},
                       {"Overrides/A.1.txt", "Bloom Alpha\n2"},
                       {"mine/notes.md", "kept"}};
    const Keyword &m_doors = *findKeyword("Doors");
    std::optional<QTemporaryDir> m_colors;
    QString m_folder;

private Q_SLOTS:
    void init()
    {
        m_folder = m_colors.emplace().filePath("1");
        putTree(m_folder, m_start);
    }

    void gets()
    {
        QCOMPARE(run({"scheme", "get", m_folder, "Normal", "--json", "--override", "A.1"}).out,
                 "{\"Bloom Alpha\":2,\"Doors\":[9,9,9]}\n");
        QCOMPARE(run({"scheme", "get", m_folder, "normal", "snaileye"}).out,
                 "RGB: 183, 184, 229\n");
        QCOMPARE(run({"scheme", "get", m_folder, "Normal", "Enemies"}).code, 1);
        QCOMPARE(run({"scheme", "get", m_folder, "Winter"}).code, 2);
        QCOMPARE(run({"scheme", "get", m_folder, "Normal", "--override", "B"}).code, 2);
    }

    void setsOneLine()
    {
        QCOMPARE(run({"scheme", "set", m_folder, "Normal", "Bloom Alpha", "-10"}).err, "");
        QCOMPARE(run({"scheme", "set", m_folder, "Disco", "Post Processing Contrast", "-1,2,3",
                      "--override", "B"})
                     .err,
                 "");
        Tree expected = m_start;
        expected["Normal.txt"].replace("\n1", "\n-10");
        expected["Overrides/B.txt"] = "Post Processing Contrast\r\n-1\r\n2\r\n3\r\n";
        QCOMPARE(treeOf(m_folder), expected);
    }

    void refusesWhatIsBad()
    {
        for (const QStringList &words :
             QList<QStringList>{{"Normal", "Doors", "RGB: 256, 0, 0"},
                                {"Normal", "Doors", "5"},
                                {"Normal", "Bloom Alpha", "0,5"},
                                {"Normal", "Post Processing Contrast", "1,2"},
                                {"Normal", "Dors", "RGB: 1, 1, 1"},
                                {"Summer", "Bloom Alpha", "3"},
                                {"Normal", "Bloom Alpha"},
                                {"Normal", "Bloom Alpha", "3", "--override", "../Disco"},
                                {"Normal", "Bloom Alpha", "3", "--override", ""}}) {
            QCOMPARE(run(QStringList{"scheme", "set", m_folder} + words).code, 2);
        }
        QCOMPARE(treeOf(m_folder), m_start);
    }

    void checksFixesAndDescribesAColorsFolder()
    {
        putFile(m_colors->filePath("2/Normal.txt"), "Dors\nRGB: 300, 0, 0\nBloom Alpha\n0,5");
        QCOMPARE(run({"check", m_colors->path()}).code, 1);
        QCOMPARE(run({"check", m_colors->path(), "--fix"}).code, 0);
        QCOMPARE(checkedCodes(m_colors->path()), QStringList{"missing-preview"});
        QCOMPARE(bytesOf(m_colors->filePath("2/Brain.txt")),
                 "Doors\nRGB: 255, 0, 0\nBloom Alpha\n0.5");
        const QJsonArray schemes =
            run({"info", m_colors->path(), "--json"}).json()["schemes"].toArray();
        QCOMPARE(schemes.size(), 2);
        QCOMPARE(schemes[0]["overrides"].toArray(), QJsonArray{"A.1"});
    }

    void everyEditIsUndoneEvenAfterSaving()
    {
        const auto document = std::move(*SchemeDocument::open(m_folder));
        const Scope level{Chapter::Normal, "B"};
        REQUIRE(document->addOverride("B"));
        QVERIFY(!document->addOverride("b"));
        REQUIRE(document->setValue(m_doors, level, Colour::of(Pixel{1, 1, 1})));
        REQUIRE(document->unsetValue(m_doors, level));
        REQUIRE(document->copyValue(m_doors, {}, {Chapter::Winter}));
        REQUIRE(document->copyChapter({}, {Chapter::Disco}));
        document->removeOverride("A.1");
        document->setPreview("picture");
        QCOMPARE(document->undoStack().count(), 7);
        REQUIRE(document->save());
        QCOMPARE(treeOf(m_folder),
                 (Tree{{"Normal.txt", m_start.at("Normal.txt")},
                       {"Disco.txt", "note\n\nDoors\nHSV: 0, 0, 9\n\nBloom Alpha\n1\n"},
                       {"Winter.txt", "Doors\r\nHSV: 0, 0, 9\r\n"},
                       {"Overrides/B.txt", ""},
                       {"Preview.png", "picture"},
                       {"mine/notes.md", "kept"}}));
        document->undoStack().setIndex(0);
        REQUIRE(document->save());
        QCOMPARE(treeOf(m_folder), m_start);
    }

    void undoBringsBackAReplacedPreview()
    {
        putFile(m_folder + "/preview.png", "old");
        const auto document = std::move(*SchemeDocument::open(m_folder));
        document->setPreview("new");
        REQUIRE(document->save());
        QCOMPARE(bytesOf(m_folder + "/preview.png"), "new");
        document->undoStack().undo();
        REQUIRE(document->save());
        QCOMPARE(bytesOf(m_folder + "/preview.png"), "old");
    }

    void aDragIsOneStepAndLeavesNoTrace()
    {
        const auto document = std::move(*SchemeDocument::open(m_folder));
        const auto drag = [&](Pixel to) {
            REQUIRE(document->setValue(m_doors, {}, Colour::of(to), "red"));
        };
        drag({255, 100, 0});
        drag({9, 9, 9});
        QVERIFY(!document->isModified());
        drag({255, 100, 0});
        drag({255, 102, 0});
        QCOMPARE(document->undoStack().count(), 1);
        QCOMPARE(settingText(*document->scheme().resolve(m_doors, {}).setting),
                 "HSV: 17, 255, 255");
        document->endMerging();
        drag({0, 0, 0});
        QCOMPARE(document->undoStack().count(), 2);
    }

    void copiesUnderTheNextFreeNumber()
    {
        putFile(m_colors->filePath("3/Normal.txt"), "theirs");
        const auto document = std::move(*SchemeDocument::open(m_folder));
        QCOMPARE(*document->newScheme(m_colors->path()), m_colors->filePath("2"));
        QCOMPARE(treeOf(m_colors->filePath("2")), m_start);
        QCOMPARE(*document->newScheme(m_colors->path()), m_colors->filePath("4"));
        QVERIFY(!document->saveCopy(m_colors->filePath("3")));
    }

    void realSchemesSaveByteForByte()
    {
        NEEDS_REFERENCE_DATA();
        for (const QString number : {"1", "2", "3", "4"}) {
            const QString folder = referencePath("colour-schemes/" + number);
            const QString copy = m_colors->filePath("copy" + number);
            REQUIRE((*SchemeDocument::open(folder))->saveCopy(copy));
            const auto document = std::move(*SchemeDocument::open(copy));
            QVERIFY(!hasError(document->check().problems));
            REQUIRE(document->save());
            QCOMPARE(treeOf(copy), treeOf(folder));
        }
    }
};

TILEWRIGHT_TEST(SchemeCommandsTest)

} // namespace tw::test

#include "schemecommands_test.moc"
