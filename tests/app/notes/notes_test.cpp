#include "editor/document/bankdocument.h"
#include "editor/files/recoveryfiles.h"
#include "io/format/notenames.h"
#include "model/bank/slotedits.h"
#include "model/play/dice.h"
#include "tests/app/run.h"
#include "tests/support/described.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QTemporaryDir>

namespace tw::test {

class NotesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString at(const QString &name) const { return m_folder->filePath(name); }

    QString sample(const QString &name, const QString &as) const
    {
        const QString from = projectPath("resources/samples/" + name);
        if (QFileInfo(from).isDir())
            putTree(at(as), treeOf(from));
        else
            putFile(at(as), bytesOf(from));
        return at(as);
    }

    static QStringList valuesIn(const QString &path, const QString &key = "name")
    {
        QStringList values;
        for (const QJsonArray levels = run({"info", path, "--json"}).json()["levels"].toArray();
             const QJsonValue level : levels)
            values.append(level[key].toString());
        return values;
    }

    static int name(const QString &path, int level, const QString &text)
    {
        return run({"note", path, "-l", QString::number(level), "--name", text}).code;
    }

    static Tree withoutNotes(Tree tree)
    {
        std::erase_if(tree, [](const auto &file) { return isNotesFile(file.first); });
        return tree;
    }

    static QStringList namesOf(const Bank &bank)
    {
        QStringList names;
        for (const auto &entry : bank.levels)
            names.append(entry.second.notes().name);
        return names;
    }

    /// One random operation on both. The bank stays without gaps, as its files need.
    static void shuffle(Dice &dice, Bank &bank, QStringList &list, const QString &fresh)
    {
        const int count = static_cast<int>(list.size());
        const int a = dice.below(count);
        const int b = dice.below(count);
        const int operation = count < 3 ? 0 : count > 12 ? 1 : dice.below(7);
        if (operation == 0) {
            std::ignore =
                insertLevels(bank, Slot{a + 1},
                             {bank.find(Slot{b + 1})->duplicate().withNotes({.name = fresh})}, 15);
            list.insert(a, fresh);
        } else if (operation == 1) {
            std::ignore = deleteLevel(bank, Slot{a + 1});
            closeGaps(bank);
            list.removeAt(a);
        } else if (operation == 2) {
            std::ignore = swapLevels(bank, Slot{a + 1}, Slot{b + 1}, 15);
            list.swapItemsAt(a, b);
        } else if (operation == 3) {
            std::ignore = copyLevel(bank, Slot{a + 1}, Slot{b + 1}, 15);
            list[b] = list[a];
        } else if (operation == 4) {
            std::ignore = moveLevel(bank, Slot{a + 1}, Slot{b + 1}, 15);
            list.move(a, b);
        } else if (operation == 5) {
            gatherLevels(bank, {Slot{a + 1}}, Slot{b + 1});
            list.move(a, b > a ? b - 1 : b);
        } else {
            list[a] = b % 2 == 0 ? fresh : QString();
            bank.put(Slot{a + 1}, bank.find(Slot{a + 1})->withNotes({.name = list[a]}));
        }
    }

private Q_SLOTS:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void theyLieInOneFileAndLeaveTheGamesAlone()
    {
        for (const QString game : {"snakepp", "jcrawl"}) {
            const QString path = sample(game, game);
            const Tree before = treeOf(path);
            QCOMPARE(run({"note", path, "-l", "2", "--name", "<b>x</b>", "--status", "ready",
                          "--text", "=1+1\n\"é\"", "--at", "3,4", "--marker", "here"})
                         .code,
                     0);
            QCOMPARE(withoutNotes(treeOf(path)), before);
            QCOMPARE(treeOf(path).size(), before.size() + 1);
            QCOMPARE(valuesIn(path).mid(0, 3), QStringList({"", "<b>x</b>", ""}));
            QCOMPARE(valuesIn(path, "status").mid(0, 2), QStringList({"draft", "ready"}));
            QCOMPARE(valuesIn(path, "note")[1], "=1+1\n\"é\"");
            QVERIFY(run({"info", path}).out.contains("  name: <b>x</b>\n  status: ready\n"));
            QCOMPARE(checkedCodes(path), QStringList());
            QCOMPARE(run({"note", path, "-l", "2", "--name", "", "--status", "draft", "--text", "",
                          "--at", "3,4", "--marker", ""})
                         .code,
                     0);
            QCOMPARE(treeOf(path), before);
        }
    }

    void slipsAreRefused()
    {
        const QString path = sample("jcrawl", "res");
        const Tree before = treeOf(path);
        QVERIFY(run({"note", path, "--name", "x"}).err.contains("--level"));
        for (const QStringList &slip : {QStringList{"--status", "done"},
                                        {"--marker", "x"},
                                        {"--marker", "x", "--at", "99,1"},
                                        {"--accept", "on-wall", "--reason", "x"},
                                        {"--reopen", "on-wall"}})
            QCOMPARE(run(QStringList{"note", path, "-l", "1"} + slip).code, 2);
        QCOMPARE(treeOf(path), before);
    }

    void theyFollowTheirLevelThroughEveryFormat()
    {
        const QString path = sample("snakepp", "campaign");
        QCOMPARE(name(path, 1, "First"), 0);
        QCOMPARE(run({"bank", path, "swap", "1", "3"}).code, 0);
        const QStringList names = valuesIn(path);
        QCOMPARE(names.indexOf("First"), 2);
        QString from = path;
        for (const QString to : {"a.dlv", "b.zip", "again"}) {
            QCOMPARE(run({"convert", std::exchange(from, at(to)), at(to)}).code, 0);
            QCOMPARE(valuesIn(at(to)), names);
        }
        QCOMPARE(treeOf(at("again")), treeOf(path));
        for (const QString container : {"a.dlv", "b.zip"}) {
            QCOMPARE(name(at(container), 2, "Second"), 0);
            QCOMPARE(valuesIn(at(container)).mid(0, 3), QStringList({"", "Second", "First"}));
        }
        for (const QString lone : {"maps/x.tmx", "maps/y.png", "maps/z.txt", "one"}) {
            QCOMPARE(run({"convert", path, at(lone), "-l", "3", "--allow-loss"}).code, 0);
            QCOMPARE(valuesIn(at(lone)), QStringList{"First"});
        }
        const QByteArray map = bytesOf(at("maps/x.tmx"));
        QCOMPARE(name(at("maps/x.tmx"), 1, "Map"), 0);
        QCOMPARE(bytesOf(at("maps/x.tmx")), map);
        QCOMPARE(valuesIn(at("maps/x.tmx")) + valuesIn(at("maps/y.png")),
                 QStringList({"Map", "First"}));
        // What replaces a level does not inherit its name.
        QCOMPARE(run({"convert", path, at("maps/y.png"), "-l", "1", "--force"}).code, 0);
        QCOMPARE(valuesIn(at("maps/y.png")), QStringList{""});
    }

    void aLevelOpenedAloneSharesThemWithItsCampaign()
    {
        for (const auto &[game, second] :
             {std::pair("snakepp", "/level2"), std::pair("jcrawl", "/level1.txt")}) {
            const QString path = sample(game, game);
            QCOMPARE(name(path, 1, "One") + name(path, 2, "Two"), 0);
            QCOMPARE(valuesIn(path + second), QStringList{"Two"});
            QCOMPARE(name(path + second, 1, "Deux"), 0);
            QCOMPARE(valuesIn(path).mid(0, 2), QStringList({"One", "Deux"}));
            QCOMPARE(run({"bank", path, "swap", "1", "2"}).code, 0);
            QCOMPARE(valuesIn(path).mid(0, 2), QStringList({"Deux", "One"}));
            QCOMPARE(treeOf(path).size(), withoutNotes(treeOf(path)).size() + 1);
        }
    }

    void theNameIsTheTitleWhereTheFormatHasOne()
    {
        const QByteArray board = "#####\r\n#@$.#\r\n#####\r\n";
        putFile(at("a.xsb"), "; Set\r\n\r\n; One\r\n\r\n" + board + "\r\n" + board);
        putFile(at("b.sok"),
                board + "Author: A\r\nTitle: Uno\r\n\r\n" + board + "Author: B\r\nTitle: Due\r\n");
        QCOMPARE(valuesIn(at("a.xsb")) + valuesIn(at("b.sok")),
                 QStringList({"One", "", "Uno", "Due"}));
        for (const QString title : {"Plain", "###", "Room 2: the end", "<b>x</b>", "=1+1", "; é"}) {
            QCOMPARE(name(at("a.xsb"), 1, title) + name(at("a.xsb"), 2, title)
                         + name(at("b.sok"), 2, title),
                     0);
            QCOMPARE(valuesIn(at("a.xsb")) + valuesIn(at("b.sok")),
                     QStringList({title, title, "Uno", title}));
        }
        QCOMPARE(name(at("b.sok"), 2, "Tre"), 0);
        QCOMPARE(bytesOf(at("b.sok")),
                 board + "Author: A\r\nTitle: Uno\r\n\r\n" + board + "Author: B\r\nTitle: Tre\r\n");
        QVERIFY(!QFileInfo::exists(at(notesFileName)));

        QCOMPARE(run({"note", at("b.sok"), "-l", "2", "--status", "tested"}).code
                     + run({"bank", at("b.sok"), "swap", "1", "2"}).code,
                 0);
        QCOMPARE(valuesIn(at("b.sok")) + valuesIn(at("b.sok"), "status"),
                 QStringList({"Tre", "Uno", "tested", "draft"}));
    }

    void aGameThatTakesEveryFileGetsAHiddenOne()
    {
        putTree(at("cave"), {{"tilewright.toml", QByteArray(caveDescription).replace("*.txt", "*")},
                             {"maps/a", caveLevel},
                             {"maps/b", caveLevel}});
        QCOMPARE(name(at("cave"), 2, "Deep"), 0);
        QVERIFY(QFileInfo::exists(at("cave/maps/.tilewright.notes")));
        QCOMPARE(valuesIn(at("cave")), QStringList({"", "Deep"}));
    }

    void anAcceptedWarningStaysOutOfTheWay()
    {
        const QString path = at("room.txt");
        QCOMPARE(run({"new", path, "--game", "jcrawl"}).code, 0);
        putFile(path, bytesOf(path) + "patrol,goblin,5,3,7,3\r\npatrol,goblin,5,7,7,7\r\n");
        QCOMPARE(
            run({"note", path, "--accept", "patrol-overshoots", "--at", "5,3", "--reason", "meant"})
                .code,
            0);
        QCOMPARE(run({"check", path, "--json"}).json()["problems"].toArray().size(), 1);
        QCOMPARE(run({"check", path, "--fix"}).code, 0);
        QVERIFY(bytesOf(path).contains("5,3,7,3") && !bytesOf(path).contains("5,7,7,7"));
        QCOMPARE(run({"check", path}).out, "");
        QVERIFY(run({"check", path, "--accepted"})
                    .out.endsWith("[patrol-overshoots] accepted: meant\n"));
        QCOMPARE(run({"note", path, "--reopen", "patrol-overshoots"}).code, 0);
        QCOMPARE(checkedCodes(path), QStringList{"patrol-overshoots"});
    }

    void aDamagedFileStopsNothingAndIsKept()
    {
        const QByteArray head = "{\"format\": \"tilewright-notes\", \"version\": ";
        for (int i = 0;
             const QByteArray &damaged :
             {QByteArray(), QByteArray("\0\1", 2), QByteArray("[]"), head + "1,\n\"levels\": [",
              head + "2}", head + "1, \"levels\": [{\"file\": \"level.txt\", \"name\": 3}]}"}) {
            const QString path = sample("jcrawl", QString::number(++i));
            const QString file = path + "/tilewright-notes.json";
            putFile(file, damaged);
            QVERIFY(run({"info", path}).err.contains("tilewright-notes.json"));
            QCOMPARE(checkedCodes(path), QStringList{"notes-damaged"});
            QCOMPARE(
                run({"check", path, "--fix"}).code + run({"bank", path, "swap", "1", "2"}).code, 0);
            QCOMPARE(name(path, 1, "x"), 2);
            QCOMPARE(bytesOf(file), damaged);
            QCOMPARE(run({"note", path, "-l", "1", "--name", "x", "--force"}).code, 0);
            QCOMPARE(valuesIn(path).first(), "x");
            QCOMPARE(std::ranges::count(treeOf(path), damaged, &Tree::value_type::second), 1);
        }
    }

    void version1OpensWholeAndUnknownKeysStay()
    {
        const QString path = sample("jcrawl", "res");
        putFile(path + "/tilewright-notes.json",
                bytesOf(projectPath("tests/data/notes/version1.json")));
        const Notes notes = openBank(path)->loaded.bank.find(Slot{2})->notes();
        QCOMPARE(notes, Notes({"The Pit",
                               Readiness::Tested,
                               "Two lines\nof text",
                               {{{3, 4}, "too tight?"}},
                               {{"on-wall", Point{5, 6}, "it walks out"}},
                               Cell{0},
                               {{Winner::Bot, Seed{7}, 0, "R:8", {{0, {3, 9}}, {4, {4, 9}}}}},
                               {{"reviewer", "kept"}}}));
        QCOMPARE(openBank(projectPath("tests/data/notes/version1.dlv"))
                     ->loaded.bank.find(Slot::First)
                     ->notes(),
                 notes);
        QCOMPARE(name(path, 1, "x"), 0);
        for (const char *kept : {"\"reviewer\"", "\"studio\"", "gone.txt"})
            QVERIFY(bytesOf(path + "/tilewright-notes.json").contains(kept));
    }

    void installedLevelsAreTheSameBytes()
    {
        const QString path = sample("snakepp", "campaign");
        for (const QString game : {"plain", "noted"}) {
            sample("snakepp", game + "/res/level");
            QCOMPARE(run({"install", path, at(game)}).code, 0);
            QCOMPARE(name(path, 1, "x") + name(path + "/level2", 1, "y"), 0);
        }
        QCOMPARE(treeOf(at("noted/res")), treeOf(at("plain/res")));
    }

    void fiveThousandSlotOperationsMatchAList()
    {
        const QString path = sample("jcrawl", "res");
        BankDocument document(*openBank(path));
        std::vector<QStringList> history{namesOf(document.bank())};
        Dice dice(Seed{16});
        for (int i = 1; i <= 5000; ++i) {
            Bank bank = document.bank();
            QStringList list = history.back();
            shuffle(dice, bank, list, QString("n%1").arg(i));
            document.editBank("change", bank, Slot::First);
            history.push_back(list);
            for (int back = dice.succeeds(5) ? std::min(dice.below(4), document.undoStack().index())
                                             : 0;
                 back > 0; --back) {
                document.undoStack().undo();
                history.pop_back();
            }
            QCOMPARE(namesOf(document.bank()), history.back());
            if (i % 100 != 0)
                continue;
            REQUIRE(writeRecovery(at("recovery"), recoveryPlanner(document)()));
            QCOMPARE(
                namesOf(
                    static_cast<BankDocument &>(*readRecovery(at("recovery"))->document).bank()),
                history.back());
            REQUIRE(document.save());
            QCOMPARE(namesOf(openBank(path)->loaded.bank), history.back());
        }
        document.undoStack().setIndex(0);
        REQUIRE(document.save());
        QCOMPARE(treeOf(path), treeOf(projectPath("resources/samples/jcrawl")));
    }

    void theSheetHasACardForEachLevel()
    {
        const QString path = sample("jcrawl", "res");
        QCOMPARE(run({"render", path, at("a.png"), "--sheet"}).code
                     + run({"render", path, at("one.png"), "--sheet", "-l", "2"}).code,
                 0);
        QCOMPARE(name(path, 2, "<b>x</b>") + run({"render", path, at("b.png"), "--sheet"}).code, 0);
        const QImage before(at("a.png"));
        const QImage after(at("b.png"));
        const QRect card = QImage(at("one.png")).rect();
        QCOMPARE(before.width(), std::min<qsizetype>(5, valuesIn(path).size()) * card.width());
        QCOMPARE(after.copy(card), before.copy(card));
        QVERIFY(after.copy(card.translated(card.width(), 0))
                != before.copy(card.translated(card.width(), 0)));
    }
};

TILEWRIGHT_TEST(NotesTest)

} // namespace tw::test

#include "notes_test.moc"
