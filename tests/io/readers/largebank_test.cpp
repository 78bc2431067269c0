#include "io/files/bankfiles.h"
#include "io/formats/dlv/format.h"
#include "model/base/limits.h"
#include "tests/support/described.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace tw::test {

class LargeBankTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itsFileIsNoSecondCopyOfItsAttachments()
    {
        QByteArray music(limits::textBytes, 'm');
        music.replace(12345, 4, "tune");
        Level level = snakeLevel({"R.E"});
        level.attachments["music.wav"] = Blob(music);
        const Blob file = dlv::format().write(Bank::of(level), {"a.dlv"})->files.at("a.dlv");
        QVERIFY(!file.isInMemory());

        const QTemporaryDir folder;
        putBank(folder.filePath("a.dlv"), Bank::of(level));
        const QByteArray stored = bytesOf(folder.filePath("a.dlv"));
        QVERIFY(stored.endsWith(music) && file == Blob(stored));
        QCOMPARE(*file.readPart(10, 100), stored.mid(10, 100));
        QVERIFY(*openBank(folder.filePath("a.dlv"))->loaded.bank.find(Slot::First)->load()
                == level);
    }

    void aLevelKeepsThePathOfItsFile()
    {
        const Result<Opened> opened =
            openAmong({{"tilewright.toml", QByteArray(caveDescription).replace("maps/*", "*/map")},
                       {"50% lake/map.txt", caveLevel}});
        REQUIRE(opened);
        const Blob file = dlv::format().write(opened->loaded.bank, {"a.dlv"})->files.at("a.dlv");
        QCOMPARE(dlv::readContainer(file)->bank.find(Slot::First)->sourceName(),
                 "50% lake/map.txt");
    }
};

TILEWRIGHT_TEST(LargeBankTest)

} // namespace tw::test

#include "largebank_test.moc"
