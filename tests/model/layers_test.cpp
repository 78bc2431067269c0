#include "io/clip/clipjson.h"
#include "io/clip/stampfile.h"
#include "model/edit/lifted.h"
#include "model/edit/paint.h"
#include "model/edit/reshape.h"
#include "model/games/defektris/game.h"
#include "model/level/delta.h"
#include "tests/support/layered.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace tw::test {

class LayersTest : public QObject
{
    Q_OBJECT

    static constexpr GridIndex ground = GridIndex::Main;
    static constexpr GridIndex loot{1};
    static constexpr GridIndex roof{2};

    QRandomGenerator m_random{11};

    static Clip wholeOf(const Level &level)
    {
        return Clip::of(level, GridSet::around(*level.schema, ground),
                        {CellSet(level.grid().bounds())});
    }

    Level anyLevel()
    {
        Level level = crates::level({".", ".", "."});
        level = reframed(level, {{}, {m_random.bounded(3, 80), m_random.bounded(3, 9)}}, Cell{'.'});
        for (const GridIndex grid : level.schema->gridIndices()) {
            const std::vector<TileKind> &tiles = level.schema->grid(grid).tiles;
            CellSet(level.grid().bounds()).forEach([&](Point p) {
                level.grid(grid).set(p, tiles[m_random.generate() % tiles.size()].cell);
            });
        }
        return level;
    }

    Point anyPoint(Size size)
    {
        return {m_random.bounded(size.width), m_random.bounded(size.height)};
    }

    Selection anySelection(Size size)
    {
        return {CellSet(Rect::spanning(anyPoint(size), anyPoint(size)))
                    .united(CellSet(Rect::spanning(anyPoint(size), anyPoint(size))))};
    }

    GridSet anyLayers()
    {
        GridSet layers(static_cast<GridIndex>(m_random.bounded(3)));
        for (int more = m_random.bounded(4); more > 0; --more)
            layers.insert(static_cast<GridIndex>(m_random.bounded(3)));
        return layers;
    }

    Level anyEdit(Level level, const GridSet &layers)
    {
        const Size size = level.size();
        const Selection selection = anySelection(size);
        const auto transform = static_cast<Transform>(m_random.bounded(4));
        const Clip clip = wholeOf(anyLevel()).transformed(transform).only(layers);
        switch (m_random.bounded(5)) {
        case 0:
            erase(level, layers, selection);
            return level;
        case 1:
            stamp(level, clip, anyPoint(size), {m_random.bounded(2) == 0});
            return level;
        case 2:
            paint(level, layers.lowest(), selection.cells, Pattern{clip, anyPoint(size)});
            return level;
        case 3:
            return Lifted(level, clip, anyPoint(size)).level();
        default:
            Lifted lifted(level, layers, selection);
            lifted.transform(transform);
            lifted.moveBy(anyPoint(size) - anyPoint(size));
            return lifted.level();
        }
    }

private Q_SLOTS:
    void aMoveGivesWhatAPlainLoopGives()
    {
        for (int round = 0; round < 200; ++round) {
            const Level before = anyLevel();
            const GridSet layers = anyLayers();
            const Selection selection = anySelection(before.size());
            const Point by = anyPoint(before.size()) - selection.cells.bounds().origin;
            Level expected = before;
            for (const GridIndex grid : layers) {
                selection.cells.forEach([&](Point p) { expected.grid(grid).set(p, Cell{'.'}); });
                selection.cells.forEach([&](Point p) {
                    const Cell cell = before.grid(grid).at(p);
                    if (before.grid().contains(p + by) && (grid == ground || cell != Cell{'.'}))
                        expected.grid(grid).set(p + by, cell);
                });
            }
            Lifted lifted(before, layers, selection);
            lifted.moveBy(by);
            QCOMPARE(crates::layersOf(lifted.level()), crates::layersOf(expected));
            lifted.moveBy(-by);
            for (int turn = 0; turn < 4; ++turn)
                lifted.transform(Transform::FlipHorizontal);
            QCOMPARE(crates::layersOf(lifted.level()), crates::layersOf(before));
        }
    }

    void editsSpareTheOtherLayersAndAreUndone()
    {
        for (int round = 0; round < 30; ++round) {
            std::vector<Level> states{anyLevel()};
            std::vector<Delta> steps;
            for (int step = 0; step < 12; ++step) {
                const Level before = states.back();
                const GridSet layers = anyLayers();
                const Level after = states.emplace_back(anyEdit(before, layers));
                for (const GridIndex grid : {ground, loot, roof})
                    QVERIFY(layers.contains(grid) || after.grid(grid) == before.grid(grid));
                steps.emplace_back(after, before);
            }
            Level level = states.back();
            for (std::size_t i = steps.size(); i-- > 0;) {
                steps[i].exchange(level);
                QVERIFY(level == states[i]);
            }
            for (Delta &step : steps)
                step.exchange(level);
            QVERIFY(level == states.back());
        }
    }

    void layersTurnTogether()
    {
        const Clip turned =
            wholeOf(crates::level({"C#.", "k..", "..b"})).transformed(Transform::RotateRight);
        QCOMPARE(crates::layersOf(turned.asLevel()), QStringList({"C # .", "k . .", ". . b"}));
    }

    void patternsAreNoLayers()
    {
        QVERIFY(GridSet::around(defektris::game().schema(), defektris::bonusGrid)
                == defektris::bonusGrid);
    }

    void anyClipComesBackFromItsStoredForm()
    {
        for (int round = 0; round < 100; ++round) {
            const Level level = anyLevel();
            const Clip clip = Clip::of(level, anyLayers(), anySelection(level.size()));
            const QJsonObject json = clipToJson(clip);
            QCOMPARE(json["version"].toInt(1), clip.above.empty() ? 2 : 3); // its guards need 2
            const Result<Clip> back = clipFromJson(json, *level.game);
            REQUIRE(back);
            QVERIFY(*back == clip);
        }
    }

    void versionThreeStaysReadable()
    {
        const Level level = crates::level({"C# ..", "k. .g", ".. b."});
        const QByteArray library = bytesOf(projectPath("tests/data/stamps/version3.json"));
        QCOMPARE(writeStamps({{"Crate", wholeOf(level)}}), library);
        const auto stamps = readStamps(library);
        REQUIRE(stamps);
        QCOMPARE(writeStamps(*stamps), library);
        const Result<Clip> clip = clipFromJson(stamps->at(0).stored, *level.game);
        REQUIRE(clip);
        QCOMPARE(crates::layersOf(clip->asLevel()), crates::layersOf(level));
    }

    void emptyUpperLayersNeedNoLaterVersion()
    {
        const QByteArray library = writeStamps({{"A", wholeOf(crates::level({"C#", "..", ".."}))}});
        QCOMPARE(QJsonDocument::fromJson(library)["version"], 2);
    }

    void aStampFromBeforeLayersHadIdsGoesByItsNumber()
    {
        const QJsonObject json =
            QJsonDocument::fromJson(R"({"game": "crates", "grid": 1, "described": 2, "width": 2,
                                        "rows": ["6b 67"], "entities": []})")
                .object();
        const Result<Clip> clip = clipFromJson(json, *crates::level({".", ".", "."}).game);
        REQUIRE(clip);
        QCOMPARE(crates::layersOf(clip->asLevel()), QStringList({"..", "kg", ".."}));
    }

    void layersAreFoundByTheirIdsOrRefused()
    {
        using namespace crates;
        QJsonObject json = clipToJson(wholeOf(level({"C#", "k.", ".b"})));
        const auto gameOf = [](const QByteArray &text) {
            return openAmong({{"tilewright.toml", text}, {"level1.txt", "Ground:\n.\n"}})
                ->format->info()
                .game;
        };
        const Result<Clip> clip =
            clipFromJson(json, *gameOf(heading + crates::ground + crates::roof + crates::loot));
        REQUIRE(clip);
        QCOMPARE(layersOf(clip->asLevel()), QStringList({"C#", ".b", "k."}));
        QVERIFY(!clipFromJson(json, *gameOf(heading + crates::ground + crates::loot)));

        // Upper layers of another size or shape, or twice the same, are damage.
        const QByteArray text = QJsonDocument(json).toJson(QJsonDocument::Compact);
        for (const auto &[sound, damaged] : {std::pair("\"6b 2e\"", "\"6b 2e\",\"2*2e\""),
                                             {"6b 2e", "6b -"},
                                             {"6b 2e", "3*6b"},
                                             {"roof", "loot"}}) {
            json = QJsonDocument::fromJson(QByteArray(text).replace(sound, damaged)).object();
            QVERIFY2(!clipFromJson(json, *gameOf(description)), damaged);
        }
    }
};

TILEWRIGHT_TEST(LayersTest)

} // namespace tw::test

#include "layers_test.moc"
