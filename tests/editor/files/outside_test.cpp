#include "editor/document/schemedocument.h"
#include "io/files/bankfiles.h"
#include "model/bank/slotedits.h"
#include "tests/editor/fixture.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QStatusBar>

namespace tw::test {

/// Other programs change the open files.
class OutsideChangesTest : public QObject
{
    Q_OBJECT

    static void write(const QString &path, const QStringList &rows)
    {
        putBank(path, Bank::of(snakeLevel(rows)));
    }

    /// Too long to be held in memory.
    static QByteArray musicOf(int number) { return QByteArray::number(number).repeated(300'000); }

    /// Three levels, each with its number in its music.
    static void writeCampaign(const QString &path)
    {
        Bank bank;
        for (int number = 1; number <= 3; ++number) {
            Level level = snakeLevel({"R..E"}, number, number);
            level.attachments["music.wav"] = Blob(musicOf(number));
            bank.put(Slot{number}, LevelRef(level));
        }
        putBank(path, bank);
    }

    static int speedIn(const Bank &bank, int number)
    {
        const LevelRef *level = bank.find(Slot{number});
        return level && level->get() ? level->get()->property<int>("snakeSpeed") : 0;
    }

    static void setSpeed(const QString &level, const QByteArray &from, const QByteArray &to)
    {
        putFile(level + "/data.txt",
                bytesOf(level + "/data.txt").replace("Speed = " + from, "Speed = " + to));
    }

    static bool isAnswered(const Editor &editor)
    {
        return !editor.isExpecting() && !QApplication::activeModalWidget();
    }

    /// One of the things that the user or another program may do, but for saving. Only the other
    /// program sets speeds, each higher than the last; `theirs` are those that it has not replaced.
    static void doAnything(QRandomGenerator &random, BankDocument &document, std::set<int> &theirs)
    {
        const int number = random.bounded(1, 4);
        const int what = random.bounded(7);
        if (what == 0) {
            document.setSlot(Slot{number});
            Level next = *document.level();
            next.grid().set({1, 0}, Cell{random.bounded(0xffffffU)});
            document.editLevel("paint", next);
        } else if (what == 1) {
            Bank next = document.bank();
            std::ignore = swapLevels(next, Slot{number}, Slot{number % 3 + 1}, 9);
            document.editBank("swap", next, Slot::First);
        } else if (what == 2) {
            const int present = speedIn(openBank(document.path())->loaded.bank, number);
            const int next = *theirs.rbegin() + 1;
            // The length of the file changes too, since the clock may not have.
            setSpeed(document.path() + "/level" + QString::number(number),
                     QByteArray::number(present), QByteArray::number(next) + ' ');
            theirs.insert(next);
            theirs.erase(present);
        } else if (what == 3) {
            document.undoStack().undo();
        } else if (what == 4) {
            document.undoStack().redo();
        } else if (!document.store().changedOutside().isEmpty()) {
            std::ignore = document.reload(openBank(document.path()),
                                          what == 5 ? OwnEdits::Keep : OwnEdits::Prefer);
        }
    }

    static std::set<int> speedsIn(const Bank &bank)
    {
        return {speedIn(bank, 1), speedIn(bank, 2), speedIn(bank, 3)};
    }

    static void saveAndCompare(BankDocument &document, const std::set<int> &theirs)
    {
        const bool asks = !document.conflicts(*document.filesToSave()).isEmpty();
        for (const int speed : speedsIn(openBank(document.path())->loaded.bank))
            QVERIFY(asks || !theirs.contains(speed) || speedsIn(document.bank()).contains(speed));
        REQUIRE(document.save());
        const Bank saved = openBank(document.path())->loaded.bank;
        for (const auto &[slot, ref] : saved.levels) {
            const Level &level = *ref.get();
            QVERIFY(level == *document.bank().find(slot)->get());
            QVERIFY(level.attachments.at("music.wav")
                    == Blob(musicOf(level.property<int>("snakeLength"))));
        }
    }

private Q_SLOTS:
    void noMixOfEditsAndReloadsSavesOverAChangeUnasked()
    {
        QRandomGenerator random(8);
        for (int round = 0; round < 8; ++round) {
            const QTemporaryDir folder;
            writeCampaign(folder.path());
            BankDocument document(*openBank(folder.path()));
            std::set theirs{1, 2, 3};
            for (int saves = 0; saves < 8; ++saves) {
                for (int steps = random.bounded(7); steps > 0; --steps)
                    doAnything(random, document, theirs);
                saveAndCompare(document, theirs);
            }
        }
    }

    void outsideChangesReloadOrAsk()
    {
        const QTemporaryDir folder;
        write(folder.path(), {"R..E"});
        Editor editor(folder.path());
        editor.keys("Ctrl+-");
        const Viewport view = editor.canvas.camera().viewport();
        auto *field = control<QLineEdit>(editor.window, "Hex");
        field->setFocus();
        for (const QString row : {"Ra.E", "R.aE", "RaaE"}) { // each replaces the file by renaming
            write(folder.path(), {row});
            QTRY_COMPARE(editor.rows(), QStringList{row});
        }
        QVERIFY(editor.canvas.camera().viewport() == view && editor.window.focusWidget() == field);

        editor.click({1, 0});
        editor.expect([](QWidget &dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        write(folder.path(), {"RSSE"});
        QTRY_VERIFY(!editor.isExpecting() && !QApplication::activeModalWidget());
        QCOMPARE(editor.rows(), QStringList{"R#aE"});
        const Tree theirs = treeOf(folder.path());
        editor.expectMessage("Another program", "Cancel");
        editor.keys("Ctrl+S");
        QVERIFY(treeOf(folder.path()) == theirs);
        editor.expectMessage("Another program", "Replace");
        editor.keys("Ctrl+S");
        QVERIFY(treeOf(folder.path()) != theirs);
    }

    void itAsksEveryTimeInEveryFormat_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString name : {"level", "bank.dlv", "map.tmx", "map.tmj", "pack.zip"})
            QTest::newRow(qPrintable(name)) << name;
    }

    void itAsksEveryTimeInEveryFormat()
    {
        QFETCH(QString, name);
        const QTemporaryDir folder;
        const QTemporaryDir theirs;
        write(folder.filePath(name), {"R..E"});
        Editor editor(folder.filePath(name));
        editor.click({1, 0});
        for (const auto &[row, answer] :
             {std::pair("R.aE", "Keep My Edits"), {"R.SE", "Keep My Edits"}, {"R.FE", "Reload"}}) {
            editor.expectMessage("unsaved edits", answer);
            write(theirs.filePath(name), {row});
            putTree(folder.path(), treeOf(theirs.path())); // in place, not by renaming
            QTRY_VERIFY(isAnswered(editor));
        }
        QTRY_COMPARE(editor.rows(), QStringList{"R.FE"});
        QVERIFY(!editor.window.isWindowModified());
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.rows(), QStringList{"R#.E"});
        QVERIFY(editor.window.isWindowModified());
    }

    void anotherLevelsChangeLeavesTheEditsAlone()
    {
        const QTemporaryDir folder;
        writeCampaign(folder.path());
        Editor editor(folder.path());
        editor.click({1, 0});
        setSpeed(folder.filePath("level3"), "3", "12");
        QTRY_COMPARE(speedIn(editor.bank(), 3), 12);
        putTree(folder.filePath("level4"), treeOf(folder.filePath("level2")));
        QTRY_COMPARE(speedIn(editor.bank(), 4), 2);
        QCOMPARE(editor.rows(), QStringList{"R#.E"});
        QVERIFY(editor.window.isWindowModified());

        editor.keys("Ctrl+S");
        const Bank saved = openBank(folder.path())->loaded.bank;
        QCOMPARE(snakeRows(*saved.find(Slot::First)->get()), QStringList{"R#.E"});
        QCOMPARE(speedIn(saved, 3), 12);

        editor.click({2, 0});
        editor.expectMessage("unsaved edits", "Keep My Edits");
        setSpeed(folder.filePath("level1"), "1", "5");
        QTRY_VERIFY(isAnswered(editor));
        QCOMPARE(speedIn(editor.bank(), 1), 1);
    }

    void aRuinedLevelComesBackWithItsOwnMusic()
    {
        const QTemporaryDir folder;
        writeCampaign(folder.path());
        const Tree first = treeOf(folder.path());
        Editor editor(folder.path());
        putFile(folder.filePath("level2/level.png"), "garbage");
        QTRY_COMPARE(speedIn(editor.bank(), 2), 0);

        Bank swapped = editor.bank();
        REQUIRE(swapLevels(swapped, Slot{2}, Slot{3}, 9));
        editor.workspace.bank()->editBank("swap", swapped, Slot::First);
        editor.keys("Ctrl+S");
        QVERIFY(bytesOf(folder.filePath("level2/music.wav")) == musicOf(3));
        editor.expectMessage("level2/level.png", "Replace");
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Save"); });
        editor.keys("Ctrl+Z Ctrl+Z Ctrl+S");
        QVERIFY(treeOf(folder.path()) == first);
    }

    void reloadingOneLevelKeepsTheEditsInAnother()
    {
        const QTemporaryDir folder;
        writeCampaign(folder.path());
        Editor editor(folder.path());
        editor.keys("level.flip-h . level.flip-h");
        editor.expectMessage("unsaved edits", "Reload");
        setSpeed(folder.filePath("level1"), "1", "5");
        QTRY_COMPARE(speedIn(editor.bank(), 1), 5);
        QCOMPARE(editor.rows(), QStringList{"E..L"});
        editor.keys(", Ctrl+S");
        QCOMPARE(editor.rows(), QStringList{"R..E"});
        QCOMPARE(snakeRows(*openBank(folder.path())->loaded.bank.find(Slot{2})->get()),
                 QStringList{"E..L"});
    }

    void keepingOneLevelsEditsStillReloadsTheOthers()
    {
        const QTemporaryDir folder;
        writeCampaign(folder.path());
        Editor editor(folder.path());
        editor.keys("level.flip-h");
        editor.expectMessage("unsaved edits", "Keep My Edits");
        setSpeed(folder.filePath("level1"), "1", "5");
        putFile(folder.filePath("level1/theirs.txt"), "idea");
        setSpeed(folder.filePath("level3"), "3", "12");
        QTRY_COMPARE(speedIn(editor.bank(), 3), 12);
        QCOMPARE(speedIn(editor.bank(), 1), 1);
        QTest::qWait(600); // it does not ask again

        editor.expectMessage("level1/data.txt", "Replace");
        editor.keys("Ctrl+S");
        const Bank saved = openBank(folder.path())->loaded.bank;
        QVERIFY(speedIn(saved, 1) == 1 && speedIn(saved, 3) == 12);
        QCOMPARE(bytesOf(folder.filePath("level1/theirs.txt")), "idea");
    }

    void aRemovedLevelIsSavedWithAllThatIsLeftOfIt()
    {
        const QTemporaryDir folder;
        writeCampaign(folder.path());
        putFile(folder.filePath("level3/notes.txt"), "mine");
        Tree expected = treeOf(folder.path());
        expected.erase("level3/music.wav");
        Editor editor(folder.path());
        QDir(folder.filePath("level3")).removeRecursively();
        QTRY_COMPARE(editor.bank().count(), 2);
        editor.expectMessage("Level 3: music.wav", "Go On Without Them");
        editor.expectMessage("Another program", "Replace");
        editor.keys("Ctrl+Z Ctrl+S");
        QVERIFY(treeOf(folder.path()) == expected);
    }

    void aNameThatWouldCrashTheGameIsNoticedComingAndGoing()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), treeOf(projectPath("resources/samples/snakepp")));
        const Editor editor(folder.path());
        QDir(folder.path()).mkdir("level1.bak");
        QTRY_COMPARE(editor.problemCodes().size(), 1);
        QDir(folder.path()).rmdir("level1.bak");
        QTRY_COMPARE(editor.problemCodes().size(), 0);
        QCOMPARE(editor.steps(), 0);
    }

    void halfOfAMoveIsNeverKept()
    {
        const QTemporaryDir folder;
        writeCampaign(folder.path());
        BankDocument document(*openBank(folder.path()));
        Bank swapped = document.bank();
        REQUIRE(swapLevels(swapped, Slot{1}, Slot{2}, 9));
        document.editBank("swap", swapped, Slot::First);
        setSpeed(folder.filePath("level1"), "1", "55");
        REQUIRE(document.reload(openBank(folder.path()), OwnEdits::Keep));
        QVERIFY(speedIn(document.bank(), 1) == 55 && speedIn(document.bank(), 2) == 2
                && !document.isModified());
    }

    void aCampaignNumberedFromZeroIsReadAfresh()
    {
        const QTemporaryDir folder;
        writeCampaign(folder.path());
        QDir(folder.path()).rename("level3", "level0");
        BankDocument document(*openBank(folder.path()));
        QCOMPARE(speedIn(document.bank(), 1), 3);
        QDir(folder.filePath("level0")).removeRecursively();
        REQUIRE(document.reload());
        QVERIFY(speedIn(document.bank(), 1) == 1 && speedIn(document.bank(), 2) == 2);
    }

    void aCopysChangeLeavesTheOriginalItsMusic()
    {
        const QTemporaryDir folder;
        writeCampaign(folder.path());
        BankDocument document(*openBank(folder.path()));
        Bank longer = document.bank();
        REQUIRE(copyLevel(longer, Slot{3}, Slot{4}, 9));
        document.editBank("copy", longer, Slot::First);
        REQUIRE(document.save());
        putFile(folder.filePath("level4/music.wav"), "other");
        REQUIRE(document.reload());
        for (const auto &[number, music] : {std::pair(3, musicOf(3)), {4, "other"}})
            QCOMPARE(*document.bank().find(Slot{number})->get()->attachments.at("music.wav").read(),
                     music);
    }

    void aFolderThatGoesAndComesBackIsFollowed()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("branch/level");
        write(path, {"R..E"});
        Editor editor(path);
        for (const QString row : {"R..E", "Ra.E"}) {
            QDir(folder.filePath("branch")).removeRecursively();
            QTRY_VERIFY(editor.window.isWindowModified()); // it holds the only copy
            write(path, {row});
            QTRY_VERIFY(!editor.window.isWindowModified());
            QCOMPARE(editor.rows(), QStringList{row});
        }
    }

    void aChangeDuringOpeningIsNoticed()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("map.tmx");
        write(path, {"R..E"});
        Opened opened = *openBank(path);
        write(path, {"Ra.E"});
        QVERIFY(BankDocument(std::move(opened)).conflicts({}).contains(path));
    }

    void aReloadKeepsThePatternInView()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("bank.dlv");
        Bank bank = openBank(projectPath("resources/samples/defektris.dlv"))->loaded.bank;
        putBank(path, bank);
        Editor editor(path);
        editor.keys("Ctrl+Tab Ctrl+Tab Ctrl+-");
        const Viewport view = editor.canvas.camera().viewport();
        bank.levels.erase(Slot{2});
        putBank(path, bank);
        QTRY_VERIFY(!editor.bank().find(Slot{2}));
        QVERIFY(editor.workspace.grid() == GridIndex{2}
                && editor.canvas.camera().viewport() == view);
    }

    void aSchemeIsReloadedToo()
    {
        const QTemporaryDir folder;
        putTree(folder.filePath("1"), treeOf(projectPath("resources/samples/schemes/1")));
        Editor editor(folder.filePath("1"));
        const auto &scheme = qobject_cast<SchemeDocument *>(editor.workspace.document())->scheme();
        const auto first = scheme.colour("Doors");
        putFile(folder.filePath("1/Normal.txt"),
                bytesOf(projectPath("resources/samples/schemes/2/Normal.txt")));
        QTRY_VERIFY(scheme.colour("Doors") != first);
        QVERIFY(!editor.window.isWindowModified());
        editor.keys("Ctrl+Z");
        QVERIFY(scheme.colour("Doors") == first);
    }
};

TILEWRIGHT_TEST(OutsideChangesTest)

} // namespace tw::test

#include "outside_test.moc"
