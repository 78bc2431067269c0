#include "io/image/picture.h"
#include "tests/app/faults/scratch.h"
#include "tests/support/levels.h"

#include <QDir>
#include <QImage>

namespace tw::test {

class LonePicturesTest : public QObject
{
    Q_OBJECT

    static QImage greys(int changed = -1)
    {
        QImage image(4, 4, QImage::Format_Grayscale8);
        image.fill(0x40);
        if (changed >= 0)
            image.scanLine(changed)[changed] = 0x80;
        return image;
    }

    static QStringList namesIn(const Scratch &folder)
    {
        return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
    }

private Q_SLOTS:
    void anotherGamesPictureIsLeftAlone()
    {
        const Scratch folder;
        const QString path = folder.filePath("map.png");
        greys().save(path);
        const Tree before = treeOf(folder.path());
        const Ran fixed = run({"check", "--fix", path});
        QCOMPARE(fixed.code, 2);
        QVERIFY2(fixed.err.contains("describe"), qPrintable(fixed.err));
        QCOMPARE(treeOf(folder.path()), before);

        QCOMPARE(run({"convert", path, folder.filePath("out")}).code, 0);
        QCOMPARE(levelInfo(folder.filePath("out"))["game"], "snakepp");
    }

    void aDescriptionIsNotWrittenOverALevel()
    {
        const Scratch folder;
        const QString path = folder.filePath("map.png");
        greys().save(path);
        const QByteArray before = bytesOf(path);
        QCOMPARE(run({"describe", path, "--out", path, "--force"}).code, 2);
        QCOMPARE(bytesOf(path), before);
    }

    void aPictureIsSnakesByItsNameItsDataOrItsColours()
    {
        const auto opens = [](const Tree &files, const QString &name) {
            const Scratch folder;
            putTree(folder.path(), files);
            return levelInfo(folder.filePath(name))["game"] == "snakepp";
        };
        const QByteArray walls = *writePng(snakeLevel({"###", "#.#"}).grid());
        Grid start = snakeLevel({"R..", "..E"}).grid();
        QVERIFY(!opens({{"a.png", walls}}, "a.png"));
        QVERIFY(opens({{"level.png", walls}}, "level.png"));
        QVERIFY(opens({{"a.png", walls}, {"data.txt", "wrap = true\n"}}, "a.png"));
        QVERIFY(opens({{"a.png", *writePng(start)}}, "a.png"));
        start.fillRow({0, 1}, 3, Cell{0x123456});
        QVERIFY(!opens({{"a.png", *writePng(start)}}, "a.png"));
    }

    void onlyAPropertyBringsADataFile()
    {
        for (const QString name : {"a.png", "level.png"}) {
            const Scratch folder;
            const QString path = folder.filePath(name);
            putFile(path, *writePng(snakeLevel({"#####", "#R.E#", "#####"}).grid()));
            QCOMPARE(run({"edit", path, "set", "0,0", "blank"}).code, 0);
            if (name == "a.png")
                QCOMPARE(run({"check", "--fix", path}).code, 0);
            QCOMPARE(namesIn(folder), QStringList{name});
            QCOMPARE(run({"edit", path, "property", "snakeSpeed", "9"}).code, 0);
            QVERIFY(bytesOf(folder.filePath("data.txt")).contains("snakeSpeed = 9"));
        }
    }

    void aMergeKeepsTheFormAndAddsNoFile()
    {
        const Scratch folder;
        const QStringList names{"base.png", "ours.png", "theirs.png"};
        QStringList arguments{"merge"};
        for (int i = -1; const QString &name : names)
            greys(i++).save(arguments.emplace_back(folder.filePath(name)));
        QCOMPARE(run(arguments).code, 0);
        QImage expected = greys(0);
        expected.scanLine(1)[1] = 0x80;
        QCOMPARE(QImage(folder.filePath("ours.png")), expected);
        QCOMPARE(namesIn(folder), names);
    }

    void theWayOutThatARefusalNamesWorks()
    {
        const Scratch folder;
        const QString path = folder.filePath("level.png");
        QImage twoColours(4, 4, QImage::Format_Mono);
        twoColours.setColorTable({0xff000000U, 0xffffffffU});
        twoColours.fill(0);
        twoColours.save(path);
        const QByteArray before = bytesOf(path);
        const Ran refused = run({"edit", path, "set", "1,1", "end"});
        QCOMPARE(refused.code, 2);
        QVERIFY2(refused.err.contains("ff0000") && refused.err.contains("full-colour"),
                 qPrintable(refused.err));
        QCOMPARE(bytesOf(path), before);
        QCOMPARE(run({"edit", path, "full-colour"}).code, 0);
        QCOMPARE(run({"edit", path, "set", "1,1", "end"}).code, 0);
        QCOMPARE(QImage(path).pixel(1, 1), 0xffff0000U);
    }
};

TILEWRIGHT_TEST(LonePicturesTest)

} // namespace tw::test

#include "lonepictures_test.moc"
