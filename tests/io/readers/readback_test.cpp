#include "io/codec/readback.h"
#include "io/image/picture.h"
#include "tests/support/keep.h"
#include "tests/support/suite.h"

namespace tw::test {

class ReadBackTest : public QObject
{
    Q_OBJECT

    static QString refusalAfter(const LevelEdit &misread)
    {
        const Level meant = keepLevel();
        Level read = meant;
        misread(read);
        const Status same = requireReadBack(meant, read);
        return same ? QString() : same.error().cause;
    }

private Q_SLOTS:
    void namesWhatDiffers()
    {
        QCOMPARE(refusalAfter([](Level &read) { read.entities = copyOf(read.entities); }), "");
        QVERIFY(refusalAfter([](Level &read) {
                    read.grid().set({3, 2}, Cell{u'#'});
                }).contains("3, 2"));
        QVERIFY(refusalAfter([](Level &read) { read.entities.pop_back(); }).contains("Door"));
        QVERIFY(refusalAfter([](Level &read) { read.entities[0].offset = {}; }).contains("place"));
        QVERIFY(refusalAfter([](Level &read) {
                    read.entities[1].fields["opens"] = EntityId::None;
                }).contains("Opens"));
        QVERIFY(refusalAfter([](Level &read) {
                    std::swap(read.entities[0], read.entities[1]);
                }).contains("order"));
    }

    void aNewOrderOfKindsIsSaved()
    {
        const Result<Opened> opened = openAmong(keepFiles());
        const Tree saved = savedAs(*opened, withEdit(opened->loaded.bank, [](Level &level) {
            std::swap(level.entities[0], level.entities[1]);
        }));
        const QByteArray text = saved.begin()->second;
        QVERIFY2(text.contains("#\nlever ") && text.contains("\nguard "), text.constData());
    }

    void aPictureRefusesEntities()
    {
        const Result<Opened> opened =
            openAmong({{"tilewright.toml",
                        "id = 'cellar'\nfiles = { cells = 'pixels', levels = 'level{n}.png' }\n"
                        "tiles = [{ id = 'floor', value = '000000', role = 'floor' }]\n"
                        "[[entities]]\nid = 'bat'\n"},
                       {"level1.png", *writePng(Grid({3, 3}))}});
        REQUIRE(opened);
        Tree saved = savedAs(*opened, withEdit(opened->loaded.bank, [](Level &level) {
            level.entities = {Entity::of(level.schema->entityKinds.front())};
        }));
        QVERIFY2(saved["error"].contains("\"Bat\". A .dlv or a Tiled map"),
                 saved["error"].constData());
    }
};

TILEWRIGHT_TEST(ReadBackTest)

} // namespace tw::test

#include "readback_test.moc"
