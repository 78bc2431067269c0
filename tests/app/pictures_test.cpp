#include "editor/art/pictures.h"
#include "io/image/picture.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QColorSpace>
#include <QRandomGenerator>
#include <QtEndian>

namespace tw::test {

/// Our readers of pictures, on what another program wrote.
class ForeignPicturesTest : public QObject
{
    Q_OBJECT

    static QImage noise(int colours)
    {
        QRandomGenerator random(4);
        QImage image(13, 7, QImage::Format_RGB32);
        for (int i = 0; i < 13 * 7; ++i)
            image.setPixel(i % 13, i / 13, 0xff000000U | random.bounded(colours) * 0x0b3d71U);
        return image;
    }

    static QByteArray saved(const QImage &image, const char *format)
    {
        QBuffer buffer;
        image.save(&buffer, format);
        return buffer.data();
    }

private Q_SLOTS:
    void aColourProfileChangesNoCell()
    {
        for (const auto space :
             {QColorSpace::SRgb, QColorSpace::ProPhotoRgb, QColorSpace::SRgbLinear}) {
            QImage image = noise(200);
            image.setColorSpace(space);
            const QByteArray png = saved(image, "PNG");
            QVERIFY(png.contains("iCCP"));
            QVERIFY(readPicture(png)->pixels == toPixels(image));
        }
    }

    void aBmpGivesItsSamples()
    {
        for (const QImage &image : {noise(200), noise(200).convertToFormat(QImage::Format_Indexed8),
                                    noise(9).convertToFormat(QImage::Format_Indexed8)}) {
            const Result<Picture> picture = readPicture(saved(image, "BMP"));
            REQUIRE(picture);
            QVERIFY(picture->pixels == toPixels(image));
        }
    }

    void aCutOrOversizedBmpIsRefused()
    {
        QByteArray bmp = saved(noise(200), "BMP");
        QVERIFY(!readPicture(bmp.chopped(60)));
        qToLittleEndian<qint32>(4097, bmp.data() + 18);
        QVERIFY(failureOf(readPicture(bmp)).contains("4096"));
    }
};

TILEWRIGHT_TEST(ForeignPicturesTest)

} // namespace tw::test

#include "pictures_test.moc"
