#include "io/text/textfile.h"
#include "tests/io/textform/fixture.h"

#include <QStringEncoder>

#include <random>

namespace tw::test::textform {

class EncodingsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anyBytesGoRoundAndBack()
    {
        const QByteArrayList pieces{
            "a",        "\n",           "\xe9",         "\xc3\xa9", "\xee\xbe\xa9",
            "\xf0\x9f", "\xed\xa0\x80", "\xef\xbb\xbf", "\xc0\x80", "\xf0\x9f\x8d\x8e"};
        std::mt19937 random(1);
        for (int round = 0; round < 2000; ++round) {
            QByteArray bytes;
            for (int i = 0; i < 5; ++i)
                bytes += pieces[static_cast<qsizetype>(random() % pieces.size())];
            const StoredText stored = StoredText::decode(bytes);
            QCOMPARE(stored.encode(stored.text), bytes);
        }
    }

    void bytesThatWereNotEditedAreNotRecoded()
    {
        const QByteArray text =
            "; \xcd\xe0\xe1\xee\xf0\n\n; \xce\xe4\xe8\xed\n#####\n#@$.#\n#####\n\n"
            "; Caf\xe9\x85\n######\n#@ $.#\n######\n";
        const Result<Opened> opened = openFile({}, text, "set.xsb");
        REQUIRE(opened);
        QCOMPARE(levelIn(opened, 2).origin->title, QString::fromUtf16(u"Caf\ufffd\ufffd"));
        QCOMPARE(savedAfter(opened, editing([](Level &level) {
                                std::ignore = level.game->retitle(level, "Три");
                            })),
                 QByteArray(text).replace("\xce\xe4\xe8\xed", "Три"));
    }

    void cellsThatAreNotUtf8NeedTheKey()
    {
        const QByteArray description = QByteArray(letters).replace("'#'", "'é'");
        const QByteArray text = "\xe9\xe9\xe9\n\xe9P.\n";
        const QString failure = failureOf(openFile(description, text));
        QVERIFY(failure.contains(":1: A cell is the byte 0xe9") && failure.contains("encoding = "));
        const Result<Opened> opened = openFile(description + "encoding = 'ISO-8859-1'\n", text);
        REQUIRE(opened);
        QCOMPARE(valuesOf(levelIn(opened)), "ééé\néP.");
        QCOMPARE(savedAfter(opened, editing(cellSteps("s2,1=é"))), "\xe9\xe9\xe9\n\xe9P\xe9\n");
        QVERIFY(
            savedAfter(opened, editing(cellSteps("s2,1=Ж"))).contains("ISO-8859-1 cannot hold"));
    }

    void aByteOrderMarkGoesBeforeTheKey()
    {
        const QByteArray description =
            QByteArray(letters).replace("'#'", "'é'") + "encoding = 'ISO-8859-1'\n";
        QCOMPARE(
            savedAfter(openFile(description, "\xef\xbb\xbféé\néP\n"), editing(cellSteps("s1,1=é"))),
            "\xef\xbb\xbféé\néé\n");
    }

    void wideTextWithoutAMarkNeedsTheKey()
    {
        const QByteArray text = QStringEncoder(QStringEncoder::Utf16LE).encode(u"##\n#P\n");
        QVERIFY(failureOf(openFile(letters, text)).contains("encoding = \"UTF-16LE\""));
        const QByteArray description = letters + "encoding = 'UTF-16LE'\n";
        QCOMPARE(savedAfter(openFile(description, text), editing(cellSteps("s1,1=."))),
                 QByteArray(text).replace('P', '.'));
        QVERIFY(failureOf(openFile(letters + "encoding = 'Klingon'\n", text))
                    .contains("not an encoding"));
    }
};

TILEWRIGHT_TEST(EncodingsTest)

} // namespace tw::test::textform

#include "encodings_test.moc"
