#include "io/clip/stampfile.h"
#include "io/formats/registry.h"
#include "io/formats/snakepp/datafile.h"
#include "io/formats/snakepp/levelfiles.h"
#include "io/image/picture.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QtEndian>

#include <zlib.h>

namespace tw::test {

class SnakeFilesTest : public QObject
{
    Q_OBJECT

    static QByteArray bigEndian(quint32 number)
    {
        QByteArray bytes(4, 0);
        qToBigEndian(number, bytes.data());
        return bytes;
    }

    static QByteArray chunk(const QByteArray &type, const QByteArray &data)
    {
        const QByteArray body = type + data;
        return bigEndian(data.size()) + body
               + bigEndian(crc32_z(0, reinterpret_cast<const Bytef *>(body.data()), body.size()));
    }

    /// One row of samples, made without libpng.
    static QByteArray png(int width, char depth, char colourType, const QByteArray &hexSamples,
                          const QByteArray &chunks = {})
    {
        return "\x89PNG\r\n\x1a\n"
               + chunk("IHDR",
                       bigEndian(width) + bigEndian(1) + depth + colourType + QByteArray(3, 0))
               + chunks + chunk("IDAT", qCompress(QByteArray::fromHex("00" + hexSamples)).mid(4))
               + chunk("IEND", {});
    }

    static QByteArray data(const QByteArray &speedLine)
    {
        return "My level\r\n" + speedLine
               + "\r\nsnakeLength=4\r\npalette = [[1 0 0] [0 0 0] [0 0 0] [0 0 0.25]]\r\nwrap = "
                 "TRUE";
    }

private Q_SLOTS:
    void everyKindOfPngGivesTheStoredSamples_data()
    {
        const QByteArray palette = chunk("PLTE", QByteArray::fromHex("7f017f 00ff02 800000"));
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("rgb") << png(3, 8, 2, "7f017f 00ff02 800000");
        QTest::newRow("gamma and chromaticity")
            << png(3, 8, 2, "7f017f 00ff02 800000",
                   chunk("gAMA", bigEndian(20000)) + chunk("cHRM", QByteArray(32, 1))
                       + chunk("iCCP", QByteArray("p\0\0x", 4)));
        QTest::newRow("16-bit, rounded")
            << png(3, 16, 2, "7f7f0081 7eff 0080 ff7f 0202 8080 0000 0000");
        QTest::newRow("indexed") << png(3, 8, 3, "00 01 02", palette);
        QTest::newRow("2-bit indexed") << png(3, 2, 3, "18", palette);
    }

    void everyKindOfPngGivesTheStoredSamples()
    {
        QFETCH(QByteArray, bytes);
        const FileSet files{{"level.png", Blob(bytes)}, {"data.txt", Blob(data("snakeSpeed = 9"))}};
        Result<Level> level = snakepp::codec().read(files);
        REQUIRE(level);
        Grid expected = snakeLevel({"^L."}).grid();
        expected.set({2, 0}, Cell{0x800000});
        QVERIFY(level->grid() == expected);
        QVERIFY(*snakepp::codec().write(*level) == files);

        level->grid().set({1, 0}, Cell{0x03ff7f});
        expected.set({1, 0}, Cell{0x03ff7f});
        QVERIFY(snakepp::codec().read(*snakepp::codec().write(*level))->grid() == expected);
    }

    void anyPixelsComeBack()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 20; ++round) {
            Grid pixels({random.bounded(1, 140), random.bounded(1, 70)});
            CellSet(pixels.bounds()).forEach([&](Point p) {
                pixels.set(p, Cell{random.generate() >> (round % 2 * 8U)});
            });
            const QByteArray bytes = *writePng(pixels);
            QCOMPARE(bytes[25], round % 2 == 0 ? 6 : 2); // RGBA only to keep alpha
            QVERIFY(readPng(bytes)->pixels == pixels);
        }
    }

    void greyAndTransparentFilesAreReported()
    {
        const auto codesFor = [](const QByteArray &bytes) {
            const Level level = *snakepp::codec().read(
                {{"level.png", Blob(bytes)}, {"data.txt", Blob(data("snakeSpeed = 9"))}});
            return codesOf(level.origin->problems)
                   + codesOf(level.game->check(level, Purpose::Menu));
        };
        QCOMPARE(codesFor(png(2, 8, 0, "00 ff")), QStringList());
        QCOMPARE(codesFor(png(2, 8, 0, "00 fe")), QStringList({"game-misreads", "unknown-colour"}));
        QCOMPARE(
            codesFor(png(1, 8, 2, "ffffff", chunk("tRNS", QByteArray::fromHex("00ff00ff00ff")))),
            QStringList{"transparent-pixel"});
        QCOMPARE(codesFor(png(1, 8, 2, "ffffff") + "x"), QStringList{"odd-image"});
    }

    void damagedAndOversizedPicturesAreRefused()
    {
        const QByteArray whole = png(3, 8, 2, "7f017f 00ff02 800000");
        for (qsizetype length = 0; length < whole.size() - 24; ++length)
            QVERIFY(!readPicture(whole.left(length)));
        QVERIFY(readPicture(png(4097, 8, 2, "00")).error().cause.contains("4097 x 1"));
        QVERIFY(readPicture(png(2'000'000'000, 8, 2, "00")).error().cause.contains("4096"));
    }

    void dataReadsAsItWasMeant_data()
    {
        QTest::addColumn<int>("speed");
        QTest::addColumn<QString>("code");
        for (const char *line :
             {"snakeSpeed = 9", "\tSNAKESPEED=+9 ", "snakeSpeed = x\r\nsnakeSpeed = 9",
              "snakeSpeed = 9\r\nsnakeSpeed: 3"})
            QTest::newRow(line) << 9 << "";
        for (const char *line : {"snakeSpeed = 9.0", "snakeSpeed = 9,0", "snakeSpeed: 9",
                                 "snakeSpeed = 9 # a=b", "snakeSpeed = 9;", "snake speed = \"9\"",
                                 "snakeSpeed\t9", "snakeSpeed =\u00a09 // fast"})
            QTest::newRow(line) << 9 << "game-misreads";
        for (const char *line : {"snakeSpeed = fast", "snakeSpeed = 7.5",
                                 "snakeSpeed =", "snakeSpeed = 99999999999", "nothing"})
            QTest::newRow(line) << 7 << "bad-value";
    }

    void dataReadsAsItWasMeant()
    {
        const QByteArray bytes = data(QTest::currentDataTag());
        const snakepp::DataReading reading = snakepp::readData(StoredText::decode(bytes));
        QTEST(std::get<int>(reading.properties.at("snakeSpeed")), "speed");
        QTEST(codesOf(reading.problems).join(u','), "code");
        QByteArray written = snakepp::writeData(reading.properties, StoredText::decode(bytes));
        // A value that is not understood stays until its fix is asked for.
        if (!reading.problems.empty() && reading.problems.front().outlivesSave) {
            QCOMPARE(written, bytes);
            written =
                snakepp::withDefaultOn(*reading.problems.front().line, StoredText::decode(bytes));
        }
        QCOMPARE(written == bytes, reading.problems.empty());
        const snakepp::DataReading again = snakepp::readData(StoredText::decode(written));
        QVERIFY(again.problems.empty() && again.properties == reading.properties);
    }

    void filesJoinedByAShellAreWrittenPlain()
    {
        const QByteArray bom = "\xef\xbb\xbf";
        for (const QByteArray &bytes : {bom + bom + data("snakeSpeed = 9"),
                                        bom + "x\n" + QByteArray::fromHex("6100").repeated(300)}) {
            const StoredText file = StoredText::decode(bytes);
            const Fields meant = snakepp::readData(file).properties;
            QCOMPARE(std::get<int>(meant.at("snakeSpeed")), bytes.contains("= 9") ? 9 : 7);
            const QByteArray written = snakepp::writeData(meant, file);
            QVERIFY(!written.contains(bom) && !written.contains('\0'));
            const snakepp::DataReading again = snakepp::readData(StoredText::decode(written));
            QVERIFY(again.problems.empty() && again.properties == meant);
        }
    }

    void anEditChangesOnlyItsValue()
    {
        const StoredText file =
            StoredText::decode(data("snakeSpeed = 1\r\n SnakeSpeed=9\r\nauthor = Zo\xeb"));
        Fields properties = snakepp::readData(file).properties;
        properties["snakeSpeed"] = 12;
        QCOMPARE(snakepp::writeData(properties, file),
                 data("snakeSpeed = 1\r\n SnakeSpeed=12\r\nauthor = Zo\xeb"));
    }

    void aCampaignIsFoundAndItsNamesChecked()
    {
        FileSet files{{"game/res/level/levels.txt", Blob()}};
        for (const QString name : {"level1", "level03", "menu"}) {
            for (const Result<FileSet> own = snakepp::codec().write(snakeLevel({"R.E"}));
                 const auto &[file, blob] : *own)
                files["game/res/level/" + name + '/' + file] = blob;
        }
        const Result<Opened> opened = readBank(MemorySource(files), "game");
        REQUIRE(opened);
        QCOMPARE(opened->loaded.bank.filledSlots(), (std::vector{Slot{1}, Slot{3}, Slot::Menu}));
        QVERIFY(!opened->loaded.bank.find(Slot{3})->isDecoded());
        QCOMPARE(codesOf(opened->loaded.problems), QStringList{"stray-level-name"});
        QCOMPARE(codesOf(opened->format->check(opened->loaded.bank, {})), QStringList{"level-gap"});
        QVERIFY(opened->format->write(opened->loaded.bank, {})->files == opened->loaded.files);
    }

    void stampsComeBackAndVersion1StillOpens()
    {
        const auto stamps = readStamps(bytesOf(projectPath("tests/data/stamps/version1.json")));
        REQUIRE(stamps);
        QCOMPARE(stamps->at(1).clip.mask.count(), 13);
        QVERIFY(*readStamps(writeStamps(*stamps)) == *stamps);
        QVERIFY(!readStamps(
            R"({"version": 1, "stamps": [{"game": "jcrawl", "width": 2, "rows": ["3*1"]}]})"));
    }
};

TILEWRIGHT_TEST(SnakeFilesTest)

} // namespace tw::test

#include "snakefiles_test.moc"
