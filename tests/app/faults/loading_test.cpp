#include "io/image/picture.h"
#include "model/base/wave.h"
#include "tests/app/faults/scratch.h"

#include <QtEndian>

namespace tw::test {

/// What passes `check` loads in the real game.
class GameLoadsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void musicHeadersAreRewritten()
    {
        for (const QString name : {"piped.wav", "extensible.wav"}) {
            const Scratch folder;
            const QString level = folder.copyOf(projectPath("resources/samples/snakepp/level1"));
            const QString music = folder.copyOf(faultPath(name), "level1/music.wav");
            const auto samples = [&] {
                const Blob file(bytesOf(music));
                const Wave wave = *readWave(file);
                return *file.readPart(wave.dataOffset, wave.dataSize);
            };
            const QByteArray before = samples();
            QCOMPARE(checkedCodes(level), QStringList{"music-format"});
            QCOMPARE(run({"check", "--fix", level}).code, 0);
            QCOMPARE(samples(), before);
            QCOMPARE(qFromLittleEndian<quint32>(bytesOf(music).constData() + 4),
                     bytesOf(music).size() - 8);
        }
    }

    void picturesAreJudgedAsJavaReadsThem()
    {
        const std::map<QString, bool> areMisread{
            {"pal-noend.png", true}, {"rle8.bmp", true}, {"grey2.png", false}, {"os2.bmp", false}};
        for (const auto &[name, isMisread] : areMisread) {
            const Scratch folder;
            const QString level = folder.copyOf(faultPath("solid-wall"));
            folder.copyOf(faultPath(name), "solid-wall/level.png");
            const QJsonValue before = levelInfo(level);
            QVERIFY2(before.isObject()
                         && checkedCodes(level).contains("game-misreads") == isMisread,
                     qPrintable(name));
            run({"check", "--fix", level});
            QVERIFY(!checkedCodes(level).contains("game-misreads")
                    && looksLikePng(bytesOf(level + "/level.png")));
            QCOMPARE(levelInfo(level)["cells"], before["cells"]);
        }
    }

    void aGameNeedsItsMenu()
    {
        const Scratch folder;
        const QString game = folder.filePath("game");
        QDir(folder.campaign("game/res/level") + "/menu").removeRecursively();
        const QString own = folder.copyOf(game + "/res/level", "own");
        QCOMPARE(checkedCodes(own), QStringList());
        QCOMPARE(checkedCodes(game), QStringList{"no-menu"});
        const Ran ran = run({"install", own, game});
        QVERIFY2(ran.code == 1 && ran.out.contains("[no-menu]"), qPrintable(ran.out));
        QCOMPARE(run({"check", "--fix", game}).code, 0);
        QCOMPARE(run({"install", own, game}).code, 0);
    }

    void convertedWellsLeaveRoomToPlay()
    {
        NEEDS_REFERENCE_DATA();
        const Scratch folder;
        const QString path = folder.filePath("wells.dlv");
        QCOMPARE(run({"convert", referencePath("snakepp/shipped"), path, "--game", "defektris",
                      "--allow-loss"})
                     .code,
                 0);
        QCOMPARE(checkedCodes(path), QStringList());
        for (const QString slot : {"3", "4", "5"})
            QVERIFY(
                run({"play", path, "-l", slot, "--moves", "DDDDDDDD"}).out.endsWith("playing\n"));
    }

    void allNearColoursAreMendedTogether()
    {
        const Scratch folder;
        const Ran ran = run({"check", "--fix", folder.copyOf(faultPath("off-colours-128"))});
        QVERIFY(ran.err.contains("[unknown-colour]") && !ran.out.contains("[unknown-colour]"));
    }
};

TILEWRIGHT_TEST(GameLoadsTest)

} // namespace tw::test

#include "editor/files/samples.h"

#include "loading_test.moc"
