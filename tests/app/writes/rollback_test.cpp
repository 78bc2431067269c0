#include "tests/app/writes/halfswapped.h"
#include "tests/app/writes/workplace.h"

namespace tw::test {

/// What becomes of a save that was cut short.
class RollbackTest : public QObject
{
    Q_OBJECT

    static Tree crashIn(const Workplace &at)
    {
        Tree before = treeOf(at.copyOf(projectPath("resources/samples/jcrawl"), "res"));
        if (!halfSwapping.dies({at("res"), "level1.txt", "level2.txt"}))
            before.clear();
        return before;
    }

private Q_SLOTS:
    void itSaysWhatItDid()
    {
        const Workplace at;
        const Tree before = crashIn(at);
        const Ran ran = run({"info", at("res")});
        QVERIFY(ran.err.contains("cut short")
                && ran.err.contains("Put back " + at("res/level1.txt")));
        QVERIFY(treeOf(at("res")) == before);
        QCOMPARE(run({"info", at("res")}).err, "");
    }

    void anEditByHandLosesNeitherLevel()
    {
        const Workplace at;
        Tree expected = crashIn(at);
        expected["level1.txt.rescued"] = expected["level1.txt"];
        expected["level1.txt"] = "Mine\r\n" + expected["level2.txt"];
        putFile(at("res/level1.txt"), expected["level1.txt"]);
        QVERIFY(run({"check", at("res")}).err.contains(at("res/level1.txt.rescued")));
        QVERIFY(treeOf(at("res")) == expected);
    }

    void norDoesDeletingTheLevelThatIsThereTwice()
    {
        const Workplace at;
        Tree expected = crashIn(at);
        QVERIFY(QFile::remove(at("res/level2.txt")));
        QVERIFY(run({"check", at("res")}).err.contains(at("res/level2.txt.rescued")));
        expected["level2.txt.rescued"] = expected.extract("level2.txt").mapped();
        QVERIFY(treeOf(at("res")) == expected);
    }

    void writingThereUndoesNothing()
    {
        const Workplace at;
        const Workplace other;
        other.makeCampaign("c", 2);
        QVERIFY(!crashIn(at).empty());
        const Tree halfway = treeOf(at.path());
        QVERIFY(run({"render", other("c"), at("res/a.png")}).err.contains("cut short"));
        QVERIFY(run({"convert", other("c"), at("res/a.dlv")}).err.contains("cut short"));
        QVERIFY(treeOf(at.path()) == halfway);
    }
};

TILEWRIGHT_TEST(RollbackTest)

} // namespace tw::test

#include "rollback_test.moc"
