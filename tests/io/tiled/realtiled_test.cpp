#include "io/files/bankfiles.h"
#include "io/formats/tiled/ownmap.h"
#include "io/formats/tiled/sheet.h"
#include "io/image/picture.h"
#include "model/games/catalogue.h"
#include "tests/support/fielded.h"
#include "tests/support/files.h"
#include "tests/support/scrambled.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QDirIterator>
#include <QProcess>
#include <QStandardPaths>

#include <zlib.h>

namespace tw::test {

/// Our maps in the hands of the real Tiled, and its maps in ours.
class RealTiledTest : public QObject
{
    Q_OBJECT

    static Status exportTo(const Level &level, const QString &path,
                           const PicturePainter &painter = {})
    {
        const Bank bank = Bank::of(level);
        const Result<Export> target =
            prepareExport(bank, **chooseFormat(bank, path), path, painter);
        const Result<Store> written = target ? target->commit() : target.error();
        return written ? Status(Done{}) : written.error();
    }

    static std::vector<Level> levelsAt(const QString &path)
    {
        std::vector<Level> levels;
        if (const Result<Opened> opened = openBank(path)) {
            for (const auto &entry : opened->loaded.bank.levels)
                levels.push_back(*entry.second.get());
        }
        return levels;
    }

    /// Each goes out in each format, and Tiled saves it in the other.
    static void sendThroughTiled(std::vector<Level> levels)
    {
        const QTemporaryDir folder;
        for (Level &level : levels) {
            level.attachments.clear();
            for (const bool isXml : {true, false}) {
                const QString ours = folder.filePath(isXml ? "ours.tmx" : "ours.tmj");
                const QString theirs = folder.filePath(isXml ? "theirs.tmj" : "theirs.tmx");
                REQUIRE(exportTo(level, ours));
                QFile::remove(theirs);
                QCOMPARE(QProcess::execute("tiled",
                                           {"--export-map", isXml ? "json" : "tmx", ours, theirs}),
                         0);
                const Result<Opened> back = openBank(theirs);
                REQUIRE(back);
                QVERIFY(*back->loaded.bank.find(Slot::First)->get() == level);
                QVERIFY(back->loaded.losses.empty());
            }
        }
    }

    static QByteArray gunzipped(const QString &path)
    {
        gzFile file = gzopen(QFile::encodeName(path).constData(), "rb");
        QByteArray bytes(4 << 20, 0);
        bytes.resize(std::max(0, gzread(file, bytes.data(), 4 << 20)));
        gzclose(file);
        return bytes;
    }

    /// A colour of its own for each subject; an entity's fills its cell.
    static Grid flatPicture(const Level &level, const PictureSubject &subject, int side)
    {
        const TileRef *tile = std::get_if<TileRef>(&subject);
        const Entity *entity = std::get_if<Entity>(&subject);
        const std::size_t hash =
            tile ? qHashMulti(1, bitsOf(tile->cell), static_cast<int>(tile->grid))
                 : qHashMulti(2, level.game->id(), entity->kind,
                              level.schema->directionCodeIn(entity->fields).value_or(0));
        return Grid({side, side}, opaque(Cell(hash)));
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (thisSystem() == System::Windows)
            QSKIP("It needs the Tiled of Linux.");
        if (QStandardPaths::findExecutable("tiled").isEmpty()
            || QStandardPaths::findExecutable("tmxrasterizer").isEmpty()) {
            QFAIL("Tiled is not installed. scripts/test installs it.");
        }
    }

    void everyTileAndEntitySurvives()
    {
        std::vector<Level> levels;
        for (const Game *game : allGames())
            levels.push_back(scrambledLevel(*game, 5));
        levels.front().grid().set({0, 0}, Cell{0x40abcdef});
        sendThroughTiled(levels);
    }

    void fieldsOfEveryTypeSurvive()
    {
        std::vector<Level> levels;
        // Tiled writes positions with six digits.
        for (unsigned seed = 0; seed < 3; ++seed)
            levels.push_back(fieldedLevel(fieldedGame(), seed, 0.01));
        sendThroughTiled(levels);
    }

    void samplesSurvive()
    {
        std::vector<Level> levels;
        const QDir samples(projectPath("resources/samples"));
        for (const QString &name : samples.entryList(QDir::AllEntries | QDir::NoDotAndDotDot))
            std::ranges::move(levelsAt(samples.filePath(name)), std::back_inserter(levels));
        QVERIFY(!levels.empty());
        sendThroughTiled(levels);
    }

    void shippedLevelsSurvive()
    {
        NEEDS_REFERENCE_DATA();
        for (const auto &[game, count] : {std::pair("snakepp", 7U), std::pair("jcrawl", 6U)}) {
            const std::vector<Level> levels = levelsAt(referencePath(QString(game) + "/shipped"));
            QCOMPARE(levels.size(), count);
            sendThroughTiled(levels);
        }
    }

    void theRasterizerDrawsTheRightTiles()
    {
        const QTemporaryDir folder;
        for (const Game *game : allGames()) {
            const Level level = scrambledLevel(*game, 2);
            const QString map =
                folder.filePath(game->id() + (game->id() == "jcrawl" ? ".tmj" : ".tmx"));
            REQUIRE(exportTo(level, map, flatPicture));
            QCOMPARE(QProcess::execute("tmxrasterizer", {"--no-smoothing", map, map + ".png"}), 0);
            const Result<Picture> drawn = readPng(bytesOf(map + ".png"));
            REQUIRE(drawn);
            std::map<Point, PictureSubject> expected;
            for (std::size_t i = 0; i < level.grids.size(); ++i) {
                const Point corner = tiled::areasOf(level)[i].origin;
                CellSet(level.grids[i].bounds()).forEach([&](Point at) {
                    expected[corner + at] =
                        TileRef{static_cast<GridIndex>(i), level.grids[i].at(at)};
                });
            }
            for (const Entity &entity : level.entities)
                expected[entity.at] = entity;
            // The marker of a far end is a pin, which reaches into the cell above.
            for (const Entity &entity : level.entities) {
                for (int up = 0; entity.target() && up < 2; ++up)
                    expected.erase(*entity.target() - Point{0, up});
            }
            for (const auto &[at, subject] : expected) {
                const Point pixel = at * tiled::Sheet::tileSide + Point{3, 3};
                QCOMPARE(bitsOf(drawn->pixels.at(pixel)),
                         bitsOf(flatPicture(level, subject, 1).at({})));
            }
        }
    }

    void theExampleMapsImport()
    {
        const QDir examples("/usr/share/doc/tiled/examples");
        QVERIFY2(examples.exists(), "Tiled's examples are not installed.");
        FileSet files;
        for (QDirIterator each(examples.path(), QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString name = examples.relativeFilePath(each.next());
            const bool isPacked = name.endsWith(".gz");
            files[isPacked ? name.chopped(3) : name] =
                Blob(isPacked ? gunzipped(each.filePath()) : bytesOf(each.filePath()));
        }
        int imported = 0;
        for (const auto &[name, blob] : files) {
            if (!name.endsWith(".tmx") && !name.endsWith(".json"))
                continue;
            const Result<Opened> opened = readBank(MemorySource(files), name);
            if (!blob.read()->contains("\"orthogonal\"")) {
                QVERIFY(failureOf(opened).contains("only orthogonal"));
                continue;
            }
            REQUIRE(opened);
            ++imported;
            const std::vector<LegendEntry> &things =
                opened->loaded.foreign->levels.front().map()->things();
            QVERIFY(things.size() > 1);
            for (const LegendEntry &thing : things) {
                QVERIFY2(thing.role || thing.isObject || thing.kindKey == "layer"
                             || std::holds_alternative<Sprite>(thing.appearance),
                         qPrintable(name + ": " + thing.key));
            }
        }
        QVERIFY(imported >= 17);
    }
};

TILEWRIGHT_TEST(RealTiledTest)

} // namespace tw::test

#include "model/convert/convertible.h"

#include "realtiled_test.moc"
