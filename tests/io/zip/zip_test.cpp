#include "io/formats/archives.h"
#include "io/formats/registry.h"
#include "io/formats/zip/archive.h"
#include "model/games/snakepp/game.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QProcess>
#include <QtEndian>

namespace tw::test {

class ZipTest : public QObject
{
    Q_OBJECT

    Bank m_bank;
    FileSet m_campaign;

    static Result<Opened> open(const QByteArray &bytes)
    {
        return readBank(MemorySource({{"in/pack.zip", Blob(bytes)}}), "in/pack.zip");
    }

    static QByteArray zipped(const Bank &bank, const FileSet &former = {})
    {
        return *zipFormat()
                    .write(bank, {"pack.zip", !former.empty(), {}, former})
                    ->files.at("pack.zip")
                    .read();
    }

    static Tree unpacked(const Bank &bank)
    {
        return treeOf(installedFormatOf(snakepp::game())->write(bank, {})->files);
    }

    FileSet campaignUnder(const QString &prefix, QChar separator = u'/') const
    {
        FileSet files;
        for (const auto &[name, blob] : m_campaign)
            files[QString(prefix + name).replace(u'/', separator)] = blob;
        return files;
    }

    /// Has the directory, which is what readers go by, give another size for every entry.
    static QByteArray claiming(quint32 size, QByteArray bytes)
    {
        for (qsizetype at = bytes.indexOf("PK\1\2"); at >= 0; at = bytes.indexOf("PK\1\2", at + 1))
            qToLittleEndian(size, bytes.data() + at + 24);
        return bytes;
    }

private Q_SLOTS:
    void initTestCase()
    {
        Level level = snakeLevel({"R..E"});
        m_bank.put(Slot::Menu, LevelRef(level));
        m_bank.put(Slot{2}, LevelRef(snakeLevel({"R.#", "..E"})));
        level.attachments = {{"mélodie.wav", Blob(QByteArray(5000, 'x'))}, {"empty", Blob()}};
        m_bank.put(Slot::First, LevelRef(level));
        m_campaign = installedFormatOf(snakepp::game())->write(m_bank, {})->files;
    }

    void aCampaignComesBackTheSame()
    {
        QCOMPARE(treeOf(*readArchive(zipped(m_bank))), treeOf(campaignUnder("res/level/")));
        const Result<Opened> opened = open(zipped(m_bank));
        REQUIRE(opened);
        QCOMPARE(unpacked(opened->loaded.bank), treeOf(m_campaign));
    }

    void theBytesAreTheSameInEveryTimeZone()
    {
        const QByteArray here = zipped(m_bank);
        QCOMPARE(here.mid(10, 4).toHex(), "00602128");
        const QByteArray zone = qgetenv("TZ");
        const auto restore =
            qScopeGuard([&] { zone.isNull() ? qunsetenv("TZ") : qputenv("TZ", zone); });
        for (const char *other : {"AAA-14", "BBB12", "CCC-10:30DDD,M10.1.0,M4.1.0"}) {
            qputenv("TZ", other);
            tzset();
            QCOMPARE(zipped(m_bank), here);
        }
    }

    void unzipAcceptsIt()
    {
        if (thisSystem() == System::Windows)
            QSKIP("It needs the unzip of Linux.");
        const QTemporaryDir folder;
        putFile(folder.filePath("a.zip"), zipped(m_bank));
        QCOMPARE(QProcess::execute("unzip", {"-tqq", folder.filePath("a.zip")}), 0);
    }

    void opensAwkwardPackings()
    {
        FileSet fromMac = campaignUnder("Pack/");
        fromMac.merge(campaignUnder("__MACOSX/"));
        fromMac["Pack/level1/.DS_Store"] = Blob("junk");
        for (const FileSet &files :
             {campaignUnder(""), campaignUnder("./"), campaignUnder("My Pack/v2/res/level/"),
              campaignUnder("Pack/res/level/", u'\\'), fromMac}) {
            const Result<Opened> opened = open(*writeArchive(files));
            REQUIRE(opened);
            QCOMPARE(unpacked(opened->loaded.bank), treeOf(m_campaign));
        }
    }

    void opensALoneLevel()
    {
        for (const QString picture : {"level.png", "Maze/level.png", "Maze/maze.png"}) {
            const Result<Opened> opened = open(*writeArchive(
                {{picture, m_campaign.at("level2/level.png")},
                 {joinPath(folderOf(picture), "data.txt"), m_campaign.at("level2/data.txt")}}));
            REQUIRE(opened);
            QCOMPARE(*opened->loaded.bank.find(Slot::First)->get(), *m_bank.find(Slot{2})->get());
        }
    }

    void savingInPlaceKeepsTheLayoutAndOtherFiles()
    {
        FileSet files = campaignUnder("Pack/", u'\\');
        files["README"] = Blob("mine");
        const QByteArray original = *writeArchive(files);
        Loaded loaded = open(original)->loaded;
        QCOMPARE(zipped(loaded.bank, loaded.files), original);
        loaded.bank.levels.erase(Slot{2});
        const Tree saved = treeOf(*readArchive(zipped(loaded.bank, loaded.files)));
        QCOMPARE(saved.at("README"), "mine");
        QVERIFY(saved.contains("Pack/level1/level.png")
                && !saved.contains("Pack/level2/level.png"));
    }

    void refusesNamesThatLeadOutside()
    {
        for (const char *name : {"../x", "level1/../../x", "..\\x", "/x", "\\x", "C:\\x"}) {
            FileSet files = m_campaign;
            files[name] = Blob("x");
            QVERIFY2(failureOf(open(*writeArchive(files))).contains("leads out"), name);
        }
    }

    void refusesBombs()
    {
        const QByteArray small = *writeArchive({{"a", Blob(QByteArray(100000, 'x'))}});
        QVERIFY(failureOf(open(claiming(257U << 20U, small))).contains("256 MB"));
        FileSet many = campaignUnder("a/");
        many.merge(campaignUnder("b/"));
        QVERIFY(failureOf(open(claiming(200U << 20U, *writeArchive(many)))).contains("in all"));
        for (const quint32 lie : {0U, 10U, 200000U})
            QVERIFY(!readArchive(claiming(lie, small))->at("a").read());
        QVERIFY(failureOf(open(*writeArchive({{QString("a/").repeated(70) + "x", Blob()}})))
                    .contains("deep"));
    }

    void saysWhatIsWrong()
    {
        FileSet two = campaignUnder("a/");
        two.merge(campaignUnder("b/"));
        QVERIFY(failureOf(open(*writeArchive(two))).contains("both a and b"));
        QVERIFY(failureOf(open(*writeArchive({{"x.zip", Blob(zipped(m_bank))}})))
                    .contains("no levels"));
        QVERIFY(
            failureOf(open(*writeArchive({{"a/b", Blob()}, {"a\\b", Blob()}}))).contains("twice"));
        QCOMPARE(open(zipped(m_bank).left(200)).error().file, "in/pack.zip");
        QByteArray damaged = *writeArchive({{"a", Blob("qwerty")}});
        damaged[damaged.indexOf("PK\1\2") + 16] ^= 1; // its checksum
        QCOMPARE(readArchive(damaged, "z")->at("a").read().error().file, "z/a");
    }
};

TILEWRIGHT_TEST(ZipTest)

} // namespace tw::test

#include "zip_test.moc"
