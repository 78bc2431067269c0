#include "tests/app/run.h"
#include "tests/support/ruled.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QScopeGuard>
#include <QXmlStreamReader>

namespace tw::test {

/// `test` exits with 0 only if no level has slipped past it.
class GreenTestsTest : public QObject
{
    Q_OBJECT

    QString at(const QString &path = {}) const { return m_folder->filePath("cave/" + path); }
    void breakLevel(const QString &path) const
    {
        putFile(at(path), QByteArray(caveLevel).replace(".*.", "#*#"));
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        putTree(at(), caveWith(walkingRules));
        putFile(at("maps/b.txt"), "#####\n#M.E#\n#####\n");
        QCOMPARE(run({"test", at(), "--record", "--strict"}).code, 0);
    }

    void aBrokenWinFailsFromAnywhere()
    {
        breakLevel("maps/a.txt");
        for (const char *path : {"", "maps", "maps/a.txt"}) {
            const Ran ran = run({"test", at(path)});
            QVERIFY2(ran.code == 1 && ran.out.contains("recorded win fails"), path);
        }
    }

    void aLevelThatIsRenamedAndBrokenFails()
    {
        QVERIFY(QFile::rename(at("maps/a.txt"), at("maps/c.txt")));
        QCOMPARE(run({"test", at(), "--strict"}).code, 0);
        breakLevel("maps/c.txt");
        const Ran ran = run({"test", at(), "--json"});
        QCOMPARE(ran.code, 1);
        QVERIFY(ran.json().value("leftOut")[0]["file"].toString().endsWith("a.txt"));
        QCOMPARE(run({"test", at(), "--record"}).code, 1);
        QCOMPARE(run({"test", at(), "--level", "1"}).code, 0);
    }

    void aTestedFileThatIsGoneFailsAStrictTest()
    {
        QVERIFY(QFile::remove(at("maps/a.txt")));
        const Ran ran = run({"test", at(), "--strict"});
        QCOMPARE(ran.code, 1);
        QVERIFY2(ran.out.contains("a.txt: untested. A win is recorded"), qPrintable(ran.out));
        QCOMPARE(run({"test", at()}).code, 0);
    }

    void aBrokenScriptFailsLevelsThatHaveNoWinYet()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), caveWith("function step(\n"));
        for (const char *option : {"--record", "--json"}) {
            const Ran ran = run({"test", folder.path(), option});
            QVERIFY2(ran.code == 1 && ran.out.contains("rules.lua:2: "), option);
        }
        putFile(folder.filePath("rules.lua"),
                QByteArray(walkingRules).replace("world:win()", "error('late')"));
        const Ran late = run({"test", folder.path(), "--record"});
        QVERIFY(late.code == 1 && late.out.contains("rules.lua:7: late"));
        putFile(folder.filePath("tilewright.toml"), caveDescription);
        const Ran without = run({"test", folder.path(), "--record"});
        QVERIFY(without.code == 1 && without.out.contains("has no rules"));
    }

    void buildServersFindNamesAndReasons()
    {
        breakLevel("maps/a.txt");
        const auto back = qScopeGuard([former = QDir::currentPath()] { QDir::setCurrent(former); });
        QDir::setCurrent(at());
        QCOMPARE(run({"test", ".", "--junit", "../report.xml"}).code, 1);
        QStringList seen;
        for (QXmlStreamReader xml(bytesOf("../report.xml")); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() == u"testsuites")
                continue;
            seen.append(xml.name() == u"failure"
                            ? xml.readElementText().section(u' ', 0, 3)
                            : xml.attributes()
                                  .value(xml.name() == u"testcase" ? "classname" : "name")
                                  .toString());
        }
        QCOMPARE(seen, (QStringList{"cave", "cave", "The solver's recorded win", "cave"}));
    }
};

TILEWRIGHT_TEST(GreenTestsTest)

} // namespace tw::test

#include "greentests_test.moc"
