#include "io/formats/dlv/format.h"
#include "io/games/levelpicture.h"
#include "io/image/picture.h"
#include "model/edit/reshape.h"
#include "tests/support/described.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QtEndian>

#include <zlib.h>

namespace tw::test {

/// Pictures are made here byte by byte, and judged by their bytes or by Qt's readers.
class PictureFormsTest : public QObject
{
    Q_OBJECT

    template<typename Number>
    static QByteArray bytesFor(Number number)
    {
        return {reinterpret_cast<const char *>(&number), sizeof number};
    }
    static QByteArray big(quint32 number) { return bytesFor(qToBigEndian(number)); }
    static QByteArray little(qint32 number) { return bytesFor(qToLittleEndian(number)); }

    static QByteArray chunk(const QByteArray &type, const QByteArray &data)
    {
        const QByteArray body = type + data;
        return big(data.size()) + body
               + big(crc32_z(0, reinterpret_cast<const Bytef *>(body.data()), body.size()));
    }
    static QByteArray hexChunk(const QByteArray &type, const QByteArray &hex)
    {
        return chunk(type, QByteArray::fromHex(hex));
    }

    /// `rows` are in hex, with a slash between two.
    static QByteArray png(int width, char depth, char type, const QByteArray &rows,
                          const QByteArray &chunks = {})
    {
        const QByteArray samples = QByteArray::fromHex("00" + QByteArray(rows).replace('/', "00"));
        return "\x89PNG\r\n\x1a\n"
               + chunk("IHDR",
                       big(width) + big(rows.count('/') + 1) + depth + type + QByteArray(3, 0))
               + chunk("gAMA", big(45455)) + chunks + chunk("IDAT", qCompress(samples).mid(4))
               + chunk("gaME", "after the pixels") + chunk("IEND", {});
    }

    /// Everything but the pixels as it is, and those unpacked.
    static QByteArray unpacked(const QByteArray &file)
    {
        if (!looksLikePng(file))
            return file.toHex();
        QByteArray all;
        for (qsizetype at = 8, length = 0; at < file.size(); at += length + 12) {
            length = qFromBigEndian<quint32>(file.data() + at);
            const QByteArray type = file.mid(at + 4, 4);
            const QByteArray data = file.mid(at + 8, length);
            all +=
                type + ' ' + (type == "IDAT" ? qUncompress(big(4096) + data) : data).toHex() + ' ';
        }
        return all;
    }

    /// `rows` are in hex with their padding, the bottom one first. `more` follows the first 40
    /// bytes of the header.
    static QByteArray bmp(int width, qint16 depth, const QByteArray &rows, int packing = 0,
                          const QByteArray &more = {}, const QByteArray &palette = {})
    {
        const QByteArray rest = QByteArray::fromHex(more);
        const QByteArray colours = QByteArray::fromHex(palette);
        const QByteArray pixels = QByteArray::fromHex(rows);
        const auto pixelsAt = static_cast<int>(54 + rest.size() + colours.size());
        return "BM" + little(pixelsAt + static_cast<int>(pixels.size())) + little(0)
               + little(pixelsAt) + little(40 + static_cast<int>(rest.size())) + little(width)
               + little(static_cast<int>(rows.count('/')) + 1) + little(depth << 16 | 1)
               + little(packing) + little(static_cast<int>(pixels.size())) + little(2835)
               + little(2835) + little(static_cast<int>(colours.size()) / 4) + little(0) + rest
               + colours + pixels;
    }

    static inline const QByteArray alphaMasks = "0000ff00 00ff0000 ff000000 000000ff";
    /// Black, white, and black again.
    static inline const QByteArray twoBlacks = hexChunk("PLTE", "000000 ffffff 000000");

    static QByteArray game(const QByteArray &floor = "000000")
    {
        return "format = 1\nid = 'forms'\ntiles = [{ id = 'floor', value = '" + floor
               + "', role = 'floor' }, { id = 'wall', value = 'ffffff', role = 'solid' }]\n"
                 "[files]\ncells = 'pixels'\nlevels = 'level{n}.pic'\n";
    }
    static inline const QByteArray redGame =
        "format = 1\nid = 'red'\n[files]\ncells = 'pixels'\nlevels = 'level{n}.pic'\n[[layers]]\n"
        "id = 'red'\nchannel = 'red'\ntiles = [{ id = 'floor', value = 0, role = 'floor' }, "
        "{ id = 'wall', value = 255, role = 'solid' }]\n";

    static Opened opened(const QByteArray &file, const QByteArray &description = game())
    {
        return *openAmong({{"tilewright.toml", description}, {"level1.pic", file}});
    }

    /// The saved file, or the error.
    static QByteArray after(const QByteArray &file, const LevelEdit &edit,
                            const QByteArray &description = game())
    {
        const Opened own = opened(file, description);
        return savedAs(own, withEdit(own.loaded.bank, edit)).begin()->second;
    }

    static LevelEdit painting(Point at, std::uint32_t bits)
    {
        return [=](Level &level) { level.grid().set(at, Cell{bits}); };
    }
    static LevelEdit inserting(Axis axis, int at)
    {
        return
            [=](Level &level) { level = withLinesInserted(level, GridIndex::Main, axis, at, 1); };
    }

private Q_SLOTS:
    void paintingChangesOneSample_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<uint>("colour");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char *name, const auto &make, const char *before, uint colour,
                            const char *expected) {
            QTest::newRow(name) << make(before) << colour << make(expected);
        };
        const auto pngOf = [](int depth, int type, const QByteArray &chunks = {}) {
            return [=](const char *rows) {
                return png(3, static_cast<char>(depth), static_cast<char>(type), rows, chunks);
            };
        };
        const auto bmpOf = [](int depth, int packing = 0, const QByteArray &more = {},
                              const QByteArray &palette = {}) {
            return [=](const char *rows) {
                return bmp(3, static_cast<qint16>(depth), rows, packing, more, palette);
            };
        };
        row("grey 1", pngOf(1, 0), "20", 0xffffff, "a0");
        row("grey 4", pngOf(4, 0), "0370", 0x555555, "5370");
        row("grey 16", pngOf(16, 0), "0000 8001 7fff", 0xffffff, "ffff 8001 7fff");
        row("grey and alpha", pngOf(8, 4), "00ff 1000 2080", 0x7f404040, "4080 1000 2080");
        row("colour key", pngOf(8, 2, hexChunk("tRNS", "00ff000000ff")), "000000 ff00ff 010203",
            0xffffff, "ffffff ff00ff 010203");
        row("equal entries", pngOf(8, 3, twoBlacks), "00 02 00", 0xffffff, "01 02 00");
        row("the usual entry", pngOf(2, 3, twoBlacks), "68", 0, "a8");
        row("bmp 1", bmpOf(1, 0, {}, "00000000 ffffff00"), "20000000", 0xffffff, "a0000000");
        row("bmp 4", bmpOf(4, 0, {}, "00000000 ffffff00 00000000"), "0207cdcd", 0xffffff,
            "1207cdcd");
        row("bmp 555", bmpOf(16), "0080 1f80 e083 0000", 0xffffff, "ffff 1f80 e083 0000");
        row("bmp 565", bmpOf(16, 3, "00f80000 e0070000 1f000000"), "0000 1f00 2108 0000", 0x00ff00,
            "e007 1f00 2108 0000");
        row("bmp 24", bmpOf(24), "000000 010203 040506 777777", 0xff0000,
            "0000ff 010203 040506 777777");
        row("bmp 32", bmpOf(32), "000000ff 010203ff 04050611", 0xff0000,
            "0000ffff 010203ff 04050611");
        row("bmp with alpha", bmpOf(32, 3, alphaMasks), "00000000 00000000 01020380", 0xffffff,
            "ffffffff 00000000 01020380");
    }

    void paintingChangesOneSample()
    {
        QFETCH(QByteArray, before);
        QFETCH(uint, colour);
        QFETCH(QByteArray, expected);
        QCOMPARE(after(before, [](Level &) {}), before);
        QCOMPARE(unpacked(after(before, painting({0, 0}, colour))), unpacked(expected));
    }

    void indicesMoveWithTheirCells()
    {
        const auto indexed = [](int width, const char *rows) {
            return png(width, 8, 3, rows, twoBlacks);
        };
        const QByteArray file = indexed(2, "0002/0200/0000");
        const auto check = [&](const LevelEdit &edit, int width, const char *rows) {
            QCOMPARE(unpacked(after(file, edit)), unpacked(indexed(width, rows)));
        };
        check(inserting(Axis::Rows, 1), 2, "0002/0000/0200/0000");
        check(inserting(Axis::Columns, 0), 3, "000002/000200/000000");
        check([](Level &l) { l = withLinesDeleted(l, GridIndex::Main, Axis::Rows, 0, 1); }, 2,
              "0200/0000");
        check([](Level &l) { l = reframed(l, {{1, -1}, {2, 3}}, Cell{0xffffff}); }, 2,
              "0101/0201/0001");
        check([](Level &l) { l = transformed(l, GridIndex::Main, Transform::RotateRight); }, 3,
              "000200/000002");
        check([](Level &l) { l = transformed(l, GridIndex::Main, Transform::FlipVertical); }, 2,
              "0000/0200/0002");
    }

    void channelsThatAreNoLayerMoveToo()
    {
        const QByteArray file = png(1, 8, 2, "000102/000304");
        const QByteArray expected = unpacked(png(1, 8, 2, "000102/000000/000304"));
        QCOMPARE(unpacked(after(file, inserting(Axis::Rows, 1), redGame)), expected);

        const Opened own = opened(file, redGame);
        const Result<Written> packed =
            dlv::format().write(withEdit(own.loaded.bank, inserting(Axis::Rows, 1)), {"a.dlv"});
        const Bank back = dlv::readContainer(packed->files.at("a.dlv"))->bank;
        QCOMPARE(unpacked(savedAs(own, back).at("level1.pic")),
                 unpacked(png(1, 8, 2, "000102/000102/000304")));
    }

    void aBmpIsResizedInItsOwnForm()
    {
        const QByteArray palette = "00000000 ffffff00 00000000";
        QCOMPARE(after(bmp(2, 8, "0002 0000/0201 0000", 0, {}, palette), inserting(Axis::Rows, 0)),
                 bmp(2, 8, "0002 0000/0201 0000/0201 0000", 0, {}, palette));
        const QByteArray packed = bytesOf(faultPath("rle8.bmp"));
        const QByteArray saved = after(packed, inserting(Axis::Columns, 0));
        QCOMPARE(saved.mid(28, 6), packed.mid(28, 6)); // depth and compression
        const QImage before = QImage::fromData(packed);
        QCOMPARE(QImage::fromData(saved).copy(before.rect().translated(1, 0)), before);
    }

    void anInterlacedPngStaysSo()
    {
        // Of two by one pixels, the first is in pass 1 and the second in pass 6.
        QByteArray file = png(2, 8, 0, "00/ff");
        file.replace(8, 25, chunk("IHDR", big(2) + big(1) + QByteArray::fromHex("0800000001")));
        const QByteArray saved = after(file, inserting(Axis::Rows, 0));
        QCOMPARE(saved.mid(24, 5), file.mid(24, 5));
        QCOMPARE(QImage::fromData(saved).pixel(1, 1), 0xffffffffU);
        QCOMPARE(QImage::fromData(saved).pixel(0, 1), 0xff000000U);
    }

    void aPaletteGrowsIfItHasRoom()
    {
        QCOMPARE(unpacked(after(png(2, 2, 3, "10", twoBlacks), painting({0, 0}, 0x7fff0000))),
                 unpacked(png(2, 2, 3, "d0",
                              hexChunk("PLTE", "000000 ffffff 000000 ff0000")
                                  + hexChunk("tRNS", "ffffff80"))));
        QCOMPARE(
            after(bmp(2, 4, "01000000", 0, {}, "00000000 ffffff00"), painting({0, 0}, 0xff0000)),
            bmp(2, 4, "21000000", 0, {}, "00000000 ffffff00 0000ff00"));
    }

    void transparentIsThePicturesOwn()
    {
        const QByteArray key = hexChunk("tRNS", "00ff000000ff");
        QCOMPARE(unpacked(after(png(1, 8, 2, "ff00ff", key), inserting(Axis::Rows, 0),
                                game("transparent"))),
                 unpacked(png(1, 8, 2, "ff00ff/ff00ff", key)));
    }

    void aColourThatDoesNotFitIsRefusedUntilItIsInFullColour_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<uint>("colour");
        QTest::newRow("full palette")
            << png(2, 1, 3, "40", hexChunk("PLTE", "000000 ffffff")) << 0xff0000U;
        QTest::newRow("grey") << png(2, 8, 0, "00ff") << 0xff0000U;
        QTest::newRow("no alpha") << png(2, 8, 2, "000000 ffffff") << 0x80000000U;
        QTest::newRow("bmp 1") << bmp(2, 1, "40000000", 0, {}, "00000000 ffffff00") << 0xff0000U;
        QTest::newRow("bmp 555") << bmp(2, 16, "0000 ff7f") << 0x010101U;
        QTest::newRow("bmp 24") << bmp(2, 24, "000000 ffffff 0000") << 0x80000000U;
    }

    void aColourThatDoesNotFitIsRefusedUntilItIsInFullColour()
    {
        QFETCH(QByteArray, file);
        QFETCH(uint, colour);
        const Opened own = opened(file);
        Bank bank = withEdit(own.loaded.bank, painting({0, 0}, colour));
        QVERIFY(savedAs(own, bank).at("error").contains("full-colour"));
        QVERIFY(outgrownLevels(own.loaded.bank).empty());
        bank.put(Slot::First, bank.find(Slot::First)->edited(outgrownLevels(bank).at(Slot::First)));
        const QByteArray saved = savedAs(own, bank).at("level1.pic");
        QCOMPARE(saved.left(2), file.left(2));
        QCOMPARE(saved.contains("after the pixels"), looksLikePng(file));
        QCOMPARE(QImage::fromData(saved).pixel(0, 0), colour ^ 0xff000000U);
        QCOMPARE(QImage::fromData(saved).pixel(1, 0), 0xffffffffU);
    }

    void aNewLevelTakesItsNeighboursForm()
    {
        for (const auto &[file, expected] :
             {std::pair(png(1, 4, 3, "00", twoBlacks), png(2, 4, 3, "10", twoBlacks)),
              std::pair(bmp(1, 32, "000000ff", 3, alphaMasks),
                        bmp(2, 32, "ffffffff 000000ff", 3, alphaMasks))}) {
            const Opened own = opened(file);
            Bank bank = own.loaded.bank;
            Level level = bank.find(Slot::First)->game().emptyLevel(Size{2, 1});
            level.grid() = Grid({2, 1});
            level.grid().set({0, 0}, Cell{0xffffff});
            bank.put(Slot{2}, LevelRef(level));
            QCOMPARE(unpacked(savedAs(own, bank).at("level2.pic")), unpacked(expected));
        }
    }

    void unshownValuesCanBeMoved()
    {
        const auto swapped = [](const QByteArray &file, const QByteArray &description) {
            const auto swap = [](Level &level) {
                const Grid values = unshownValues(level);
                Grid next({2, 1});
                next.set({0, 0}, values.at({1, 0}));
                next.set({1, 0}, values.at({0, 0}));
                REQUIRE(storeUnshownValues(level, next));
            };
            return unpacked(after(file, swap, description));
        };
        QCOMPARE(swapped(png(2, 8, 3, "0002", twoBlacks), game()),
                 unpacked(png(2, 8, 3, "0200", twoBlacks)));
        QCOMPARE(swapped(png(2, 16, 0, "8083 807a"), game()), unpacked(png(2, 16, 0, "807a 8083")));
        QCOMPARE(swapped(png(2, 8, 2, "ff0102 000304"), redGame),
                 unpacked(png(2, 8, 2, "ff0304 000102")));
        const Bank plain = opened(png(2, 8, 2, "ff0102 000304")).loaded.bank;
        QCOMPARE(unshownValues(*plain.find(Slot::First)->load()).size(), Size());
    }

    void everyFormOfBmpIsRead()
    {
        const auto first = [](const QByteArray &file) {
            const Result<Picture> picture = readPicture(file);
            return picture ? QString::number(bitsOf(picture->pixels.at({0, 0})), 16)
                           : picture.error().cause;
        };
        QCOMPARE(first(bmp(2, 16, "ff7f 0000")), "ffffff");
        QCOMPARE(first(bmp(2, 16, "00f8 0000", 3, "00f80000 e0070000 1f000000")), "ff0000");
        QCOMPARE(first(bmp(2, 16, "0f0f 0000", 3, "000f0000 f0000000 0f000000 00f00000")),
                 "ffff00ff");
        QCOMPARE(first(bmp(1, 32, "03020180", 3, alphaMasks)), "7f010203");
        QCOMPARE(first(bmp(1, 32, "03020100")), "10203");
        QCOMPARE(first(bmp(2, 2, "40000000", 0, {}, "00000000 03020100")), "10203");
        QVERIFY(first(bmp(1, 24, "00000000", 4)).contains("compression 4"));
        QVERIFY(first(bmp(1, 32, "00000000", 3, "05000000 00ff0000 ff000000")).contains("masks"));
        QVERIFY(first(bmp(3, 24, "00000000")).contains("cut short"));
    }
};

TILEWRIGHT_TEST(PictureFormsTest)

} // namespace tw::test

#include "pictureforms_test.moc"
