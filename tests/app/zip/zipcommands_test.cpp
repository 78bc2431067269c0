#include "io/formats/zip/archive.h"
#include "tests/app/run.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace tw::test {

class ZipCommandsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theRealCampaignComesBackTheSame()
    {
        NEEDS_REFERENCE_DATA();
        const QTemporaryDir folder;
        const QString campaign = referencePath("snakepp/shipped");
        QCOMPARE(run({"convert", campaign, folder.filePath("a.zip")}).code, 0);
        QCOMPARE(run({"convert", folder.filePath("a.zip"), folder.filePath("back")}).code, 0);
        QCOMPARE(treeOf(folder.filePath("back")), treeOf(campaign));
    }

    void checkFindsAndFixesWhatItWouldUnpacked()
    {
        const QTemporaryDir folder;
        const QString campaign = folder.filePath("pack");
        const QString zip = folder.filePath("pack.zip");
        QCOMPARE(run({"new", campaign + "/level2", "--game", "snakepp"}).code, 0);
        putFile(campaign + "/level2/data.txt",
                "\xef\xbb\xbf" + bytesOf(campaign + "/level2/data.txt"));
        putFile(campaign + "/level1.bak", "stray");
        FileSet files;
        for (const auto &[name, bytes] : treeOf(campaign))
            files["Pack/" + name] = Blob(bytes);
        putFile(zip, *writeArchive(files));

        QCOMPARE_GE(checkedCodes(zip).size(), 3);
        QCOMPARE(checkedCodes(zip), checkedCodes(campaign));
        run({"check", zip, campaign, "--fix"});
        QCOMPARE(checkedCodes(zip), checkedCodes(campaign));
        QCOMPARE(*readArchive(bytesOf(zip))->at("Pack/level1.bak").read(), "stray");
    }
};

TILEWRIGHT_TEST(ZipCommandsTest)

} // namespace tw::test

#include "zipcommands_test.moc"
