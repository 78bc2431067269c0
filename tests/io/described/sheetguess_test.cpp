#include "io/formats/described/draft/draft.h"
#include "model/schema/figure.h"
#include "tests/support/pipes.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

namespace tw::test {

class SheetGuessTest : public QObject
{
    Q_OBJECT

    static described::Draft draftWith(Tree files)
    {
        files.insert({{"level1.csv", pipes::level(1)}, {"level2.csv", pipes::level(2)}});
        const QString game = QDir::rootPath() + "game";
        return *described::draftDescription(MemorySource(placedUnder(game, filesFrom(files))),
                                            {game});
    }

    static const TileFigure *figureOf(const described::Draft &draft, int value)
    {
        return draft.game->grid(GridIndex::Main).tileOf(cellOfNumber(value))->look.picture.get();
    }

    static Tree series(const QString &pattern, int first, int last)
    {
        Tree files;
        for (int number = first; number <= last; ++number)
            files[pattern.arg(number)] = pipes::pngOf(pipes::sheet().copy(0, 0, number + 1, 8));
        return files;
    }

private Q_SLOTS:
    void theSheetIsFoundByItsSeams()
    {
        const described::Draft draft =
            draftWith({{"art/tiles.png", pipes::pngOf(pipes::sheet(4, 2))},
                       {"art/old-tiles.png", pipes::pngOf(pipes::sheet().mirrored())}});
        QVERIFY2(draft.text.contains(
                     "[sheet]\nfile = \"art/tiles.png\"\nsize = 8\nspacing = 2\ncolumns = 4"),
                 qPrintable(draft.text));
        QCOMPARE(figureOf(draft, 7)->chief().part, (Rect{{20, 10}, {8, 8}}));
        QVERIFY(draft.notes.first().contains("art/tiles.png"));
    }

    void unusedPicturesBecomeTilesUnlessBlankOrInUnusedRows()
    {
        QImage taller = pipes::sheet().copy(0, 0, 32, 48);
        for (const QPoint p : {QPoint(1, 33), QPoint(9, 33), QPoint(25, 33), QPoint(1, 41)})
            taller.setPixel(p, 0xffff0000);
        const described::Draft draft =
            draftWith({{"tiles.png", pipes::pngOf(taller)},
                       {"level3.csv", pipes::level(3).replace(",1,", ",20,")}});
        QCOMPARE(figureOf(draft, 18)->chief().part, (Rect{{8, 32}, {8, 8}}));
        QCOMPARE(figureOf(draft, 20)->chief().part, (Rect{{24, 32}, {8, 8}}));
        const GridSpec &spec = draft.game->grid(GridIndex::Main);
        QCOMPARE(spec.tileOf(cellOfNumber(18))->name, "Tile 18");
        QVERIFY(!spec.tileOf(cellOfNumber(19)) && !spec.tileOf(cellOfNumber(21)));
    }

    void unusedPicturesAreListedByTheirValues()
    {
        QImage taller = pipes::sheet().copy(0, 0, 32, 40);
        for (const int x : {1, 9, 17, 25})
            taller.setPixel(x, 33, 0xffff0000);
        const described::Draft draft =
            draftWith({{"tiles.png", pipes::pngOf(taller)},
                       {"level3.csv", pipes::level(3).replace(",1,", ",19,")}});
        std::vector<std::int64_t> last;
        for (const TileKind &tile : std::span(draft.game->grid().tiles).last(4))
            last.push_back(numberIn(tile.cell));
        QCOMPARE(last, (std::vector<std::int64_t>{17, 18, 19, 20}));
    }

    void gapsMayDifferInColourButHoldNoPicture()
    {
        std::mt19937 dice(1);
        for (const bool isNoise : {false, true}) {
            QImage ruled = pipes::sheet(4, 2);
            for (int i = 0; i < ruled.width() * ruled.height(); ++i) {
                const QPoint p(i % ruled.width(), i / ruled.width());
                const QRgb line = p.x() % 10 >= 8 ? 0xff000000 : 0xff00ff00;
                if (p.x() % 10 >= 8 || p.y() % 10 >= 8)
                    ruled.setPixel(p, isNoise ? 0xff000000 | (dice() & 0xffffff) : line);
            }
            QCOMPARE(draftWith({{"tiles.png", pipes::pngOf(ruled)}}).text.contains("spacing = "),
                     !isNoise);
        }
    }

    void outlinesAreNoGaps()
    {
        constexpr int side = 32;
        for (const bool isOneColour : {false, true}) {
            QImage outlined = pipes::sheet().scaled(4 * side, 4 * side);
            std::mt19937 dice(1);
            for (int i = 0; i < 16 * side * side; ++i) {
                const QPoint p(i % (4 * side), i / (4 * side));
                if ((p.x() + 1) % side < 2 || (p.y() + 1) % side < 2)
                    outlined.setPixel(p, 0xff000000 | (isOneColour ? 0 : dice() & 0xffffff));
            }
            const QString text = draftWith({{"tiles.png", pipes::pngOf(outlined)}}).text;
            QVERIFY2(text.contains("\nsize = 32\ncolumns = 4"), qPrintable(text));
        }
    }

    void zerosInSomeLevelAreNotedForAll()
    {
        QVERIFY(!draftWith({}).text.contains("digits"));
        const QString padded =
            QString(pipes::level(3)).replace(QRegularExpression(R"(\b(\d)\b)"), R"(0\1)");
        QCOMPARE(draftWith({{"level3.csv", padded.toUtf8()}}).text.count("\ndigits = 2\n"), 1);
    }

    void filesThatAreCalledByTheValuesAreTaken()
    {
        const described::Draft draft = draftWith(series("img/tile/%1.png", 1, 18));
        QCOMPARE(figureOf(draft, 5)->chief().image, Blob(series("%1", 5, 5).at("5")));
        QVERIFY(figureOf(draft, 18));
    }

    void weakEvidenceGivesNoPictures()
    {
        QImage smooth(64, 64, QImage::Format_ARGB32);
        for (int i = 0; i < 64 * 64; ++i)
            smooth.setPixel(i % 64, i / 64, qRgb(i % 64 * 4, i / 64 * 4, 0));
        Tree twoSeries = series("day/tile%1.png", 1, 16);
        twoSeries.merge(series("night/tile%1.png", 1, 16));
        for (const Tree &files :
             {Tree{{"tiles.png", pipes::pngOf(smooth)}},
              Tree{{"tiles.png", pipes::pngOf(pipes::sheet().mirrored())}},
              Tree{{"tiles.png", "no picture"}}, series("hero/run%1.png", 1, 16),
              series("tile%1.png", 1, 9), twoSeries})
            QVERIFY2(!figureOf(draftWith(files), 5), qPrintable(files.begin()->first));
    }
};

TILEWRIGHT_TEST(SheetGuessTest)

} // namespace tw::test

#include "sheetguess_test.moc"
