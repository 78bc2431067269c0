#include "io/files/bankfiles.h"
#include "tests/support/entities.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace tw::test {

/// Maps that an earlier Tilewright exported must open in every later one.
class StoredMapsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void version1TmxStillOpens()
    {
        const Result<Opened> opened = openBank(projectPath("tests/data/tiled/version1.tmx"));
        REQUIRE(opened);
        const Level &level = *opened->loaded.bank.find(Slot::First)->get();
        QCOMPARE(snakeRows(level)[2], "#R.....E#");
        QCOMPARE(level.property<int>("snakeLength"), 10);
        QVERIFY(opened->loaded.losses.empty());
    }

    void version1IsStillWhatIsWritten()
    {
        for (const QString name : {"version1.tmx", "version1-room.tmj"}) {
            const Result<Opened> opened = openBank(projectPath("tests/data/tiled/" + name));
            REQUIRE(opened);
            const Result<Written> written = opened->format->write(opened->loaded.bank, {name});
            REQUIRE(written);
            QCOMPARE(*written->files.at(name).read(),
                     bytesOf(projectPath("tests/data/tiled/written/" + name)));
        }
    }

    void version1TmjStillOpens()
    {
        const Result<Opened> opened = openBank(projectPath("tests/data/tiled/version1-room.tmj"));
        REQUIRE(opened);
        const Level &level = *opened->loaded.bank.find(Slot::First)->get();
        QCOMPARE(level.entities.size(), 6U);
        QCOMPARE(level.entities[1], goblinAt({1, 2}, {14, 2}));
    }
};

TILEWRIGHT_TEST(StoredMapsTest)

} // namespace tw::test

#include "storedmaps_test.moc"
