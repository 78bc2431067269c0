#include "model/scheme/keywords.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace tw::scheme {

class SchemeColourTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void hsvIsTheGames()
    {
        QCOMPARE(rgbOf({225, 190, 255}), (Pixel{255, 65, 199}));
        QCOMPARE(hsvOf({255, 100, 0}), (Hsv{17, 255, 255}));
        QCOMPARE(rgbOf({17, 255, 255}), (Pixel{255, 102, 0}));
        QCOMPARE(rgbOf({255, 255, 255}), (Pixel{255, 0, 0}));
        QCOMPARE(rgbOf({85, 255, 255}), (Pixel{0, 255, 0}));
        QCOMPARE(rgbOf({170, 255, 255}), (Pixel{0, 0, 255}));
        QCOMPARE(hsvOf({255, 255, 0}), (Hsv{43, 255, 255})); // 42.5 rounds up
        QCOMPARE(hsvOf({255, 0, 1}), (Hsv{255, 255, 255}));
        QCOMPARE(hsvOf({9, 9, 9}), (Hsv{0, 0, 9}));
    }

    void everyChosenColourIsReadBack()
    {
        int wrong = 0;
        int keptInHsv = 0;
        for (std::uint32_t bits = 0; bits < 1U << 24U; ++bits) {
            const Pixel chosen = pixelOf(Cell{bits});
            const Colour written = Colour::of(chosen).speltIn(Notation::Hsv);
            wrong += written.rgb() == chosen ? 0 : 1;
            keptInHsv += written.notation == Notation::Hsv ? 1 : 0;
        }
        QCOMPARE(wrong, 0);
        QCOMPARE(keptInHsv, 7001209); // counted apart, with the formulas in floating point
    }

    void everyChannelSurvivesAsText()
    {
        for (int i = 0; i < 512; ++i) {
            const auto at = [i](int step) { return static_cast<std::uint8_t>(i * step); };
            const Setting colour = Colour{static_cast<Notation>(i / 256), at(1), at(3), at(7)};
            QCOMPARE(*settingFromText(Kind::Colour, settingText(colour)), colour);
        }
    }

    void numbersAreExactAndHaveNoExponent()
    {
        for (const double number : {0.0, 0.1, -10.0, 1e-9, 1e21, 1.0 / 3})
            QCOMPARE(*settingFromText(Kind::Number, settingText(number)), Setting(number));
        for (const char *bad : {"", "1e3", "0,5", "5x", "nan", "inf", "-", "."})
            QVERIFY2(!settingFromText(Kind::Number, bad), bad);
        QVERIFY(!settingFromText(Kind::Number, QString(400, u'9')));
        QVERIFY(!settingFromText(Kind::Colour, "RGB: 0, 0, " + QString(400, u'9')));
    }

    void keywordsAreThoseOfTheTable()
    {
        QCOMPARE(allKeywords().size(), 82U);
        NEEDS_REFERENCE_DATA();
        const QString table = test::bytesOf(test::referencePath("../games/colour-keywords.tsv"));
        const QStringList rows = table.trimmed().split(u'\n').mid(1);
        QCOMPARE(rows.size(), 82);
        for (const QString &row : rows) {
            const QStringList cells = row.split(u'\t');
            const Keyword *keyword = findKeyword(cells[0]);
            QVERIFY(keyword);
            QCOMPARE(keyword->name, cells[0]);
            QCOMPARE((std::array{"colour", "number", "vector"}[static_cast<int>(keyword->kind)]),
                     cells[1]);
            QCOMPARE(keyword->defaultSetting ? settingText(*keyword->defaultSetting) : "",
                     cells[2]);
        }
    }
};

TILEWRIGHT_TEST(SchemeColourTest)

} // namespace tw::scheme

#include "colour_test.moc"
