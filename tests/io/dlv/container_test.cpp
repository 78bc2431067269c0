#include "io/formats/dlv/chunks.h"
#include "io/formats/registry.h"
#include "model/games/catalogue.h"
#include "tests/io/dlv/fixture.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace tw::test {

class DlvFormatTest : public QObject
{
    Q_OBJECT

    static void expectSame(const Result<Loaded> &loaded, const Bank &bank)
    {
        REQUIRE(loaded);
        QVERIFY(loaded->damage.empty() && loaded->losses.empty());
        QCOMPARE(loaded->bank.filledSlots(), bank.filledSlots());
        QCOMPARE(loaded->bank.playCount, bank.playCount);
        QCOMPARE(loaded->bank.unknownChunks, bank.unknownChunks);
        for (const auto &[slot, level] : bank.levels)
            QVERIFY(*loaded->bank.find(slot)->get() == *level.get());
    }

    static Level randomLevel(Dice &dice)
    {
        const Game &game = *allGames()[dice.below(static_cast<int>(allGames().size()))];
        Level level = game.emptyLevel(Size{1 + dice.below(70), 1 + dice.below(70)});
        for (Grid &grid : level.grids) {
            for (int i = dice.below(40); i > 0; --i) {
                grid.set({dice.below(grid.width()), dice.below(grid.height())},
                         static_cast<Cell>(dice.below(INT_MAX) - INT_MAX / 2));
            }
        }
        for (auto &[key, value] : level.properties) {
            if (std::holds_alternative<int>(value))
                value = dice.below(2000) - 1000;
            else if (auto *palette = std::get_if<CosinePalette>(&value))
                palette->numbers[dice.below(12)] = dice.below(1000) / 7.0;
        }
        for (const EntityKind &kind : game.schema().entityKinds) {
            level.entities.push_back({kind.id, {dice.below(99) - 9, dice.below(99)}});
            if (dice.succeeds(50))
                level.entities.back().fields[directionField] =
                    game.schema().valueOfCode(dice.below(9) - 2);
            if (dice.succeeds(50))
                level.entities.back().setTarget(Point{dice.below(99), -dice.below(99)});
        }
        for (int i = dice.below(3); i > 0; --i)
            level.attachments[QString::number(i)] = Blob(QByteArray(dice.below(300), 'x'));
        return level;
    }

    /// The sample with some bytes of its descriptions replaced, under sound checksums.
    static Result<Loaded> readAltered(const QByteArray &before, const QByteArray &after)
    {
        dlv::Contents contents = *dlv::readChunks(Blob(dlvBytes(versionOneBank())));
        for (dlv::Chunk &chunk : contents.chunks)
            chunk.payload.replace(before, after);
        return dlv::readContainer(*dlv::writeChunks(contents.promised, contents.chunks));
    }

private Q_SLOTS:
    void versionOneStaysReadable()
    {
        const QByteArray file = bytesOf(projectPath("tests/data/dlv/version1.dlv"));
        const Result<Loaded> loaded = dlv::readContainer(Blob(file));
        expectSame(loaded, versionOneBank());
        QCOMPARE(treeOf(loaded->bank.find(Slot::First)->get()->origin->files),
                 (Tree{{"data.txt", "# kept\r\n"}}));
        QCOMPARE(dlvBytes(loaded->bank), file);
        QCOMPARE(dlvBytes(versionOneBank()), file);
    }

    void anyBankComesBack()
    {
        Dice dice(Seed{4});
        for (int round = 0; round < 40; ++round) {
            Bank bank;
            for (int i = round % 8; i > 0; --i)
                bank.put(Slot{dice.below(16)}, LevelRef(randomLevel(dice)));
            const Result<Loaded> loaded = dlv::readContainer(Blob(dlvBytes(bank)));
            expectSame(loaded, bank);
            QCOMPARE(dlvBytes(loaded->bank), dlvBytes(bank));
        }
    }

    void theContentDecidesNotTheName()
    {
        const MemorySource source({{"bank.png", Blob(dlvBytes(versionOneBank()))},
                                   {"amiga.dlv", Blob(QByteArray(3000, '\1'))},
                                   {"tiny.dlv", Blob("x")}});
        QCOMPARE(readBank(source, "bank.png")->format, &dlv::format());
        for (const QString name : {"amiga.dlv", "tiny.dlv"}) {
            const QString message = failureOf(readBank(source, name));
            QVERIFY2(message.contains(name) && message.contains("Amiga"), qPrintable(message));
        }
    }

    void nestedAttachmentsAreALoss()
    {
        Level level = adders::game().defaultLevel({});
        level.attachments = {{"art/a.png", Blob("a")}, {"b.png", Blob("b")}};
        const Result<Written> written = dlv::format().write(Bank::of(level), {.name = "bank"});
        QCOMPARE(written->losses.size(), 1U);
        QVERIFY(written->losses[0].what.contains("art/a.png"));
        QCOMPARE(written->losses[0].slot, Slot::First);
        level.attachments.erase("art/a.png");
        expectSame(dlv::readContainer(written->files.at("bank")), Bank::of(level));
    }

    void badDescriptionsCostOnlyTheirSlot_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *message, const QByteArray &before,
                            const QByteArray &after) {
            QTest::newRow(message) << before << after << message;
        };
        row("Slot 1 is damaged. \"../up\" is not a plain", "empty", "../up");
        row("Slot 1 is damaged. \"..\\up\" is not a plain", "empty", "..\\up");
        row("Slot 1 is damaged. A text is not UTF-8", "empty", "empt\xc3");
        row("Slot 15 is damaged. It is for \"ladder\"", "adders", "ladder");
        row("Slot 15 is damaged. The size is 4097 x 2", {"walls\0\4", 7}, "walls\x10\1");
        row("Slot 15 is damaged. A run of cells", {"walls\0\4", 7}, {"walls\0\2", 7});
        row("Slot 2 is damaged. The grid \"blocks\" has", {"blocks\0\12", 8}, {"blocks\0\13", 8});
        row("Slot 2 is damaged. The value of \"bonus\"", "true", "sure");
    }

    void badDescriptionsCostOnlyTheirSlot()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, message);
        const Result<Loaded> loaded = readAltered(before, after);
        QCOMPARE(loaded->damage.size(), 1U);
        QCOMPARE(loaded->damage[0].cause.left(message.size()), message);
        QCOMPARE(loaded->bank.levels.size(), 3U);
    }

    void whatAGameDoesNotHaveIsALoss()
    {
        for (const QByteArray name : {"countdown", "start", "background"}) {
            const Result<Loaded> loaded = readAltered(name, name.toUpper());
            QVERIFY(loaded->damage.empty());
            QCOMPARE(loaded->losses.size(), 1U);
            QVERIFY(loaded->losses[0].what.endsWith(name.toUpper()));
        }
    }

    void theSamplesHaveNoProblem()
    {
        for (const QString id : {"defektris", "adders"}) {
            const Blob file(bytesOf(projectPath("resources/samples/" + id + ".dlv")));
            const Result<Loaded> loaded = dlv::readContainer(file);
            REQUIRE(loaded);
            QCOMPARE(loaded->bank.count(), 4);
            for (const auto &[slot, level] : loaded->bank.levels) {
                QCOMPARE(level.game().id(), id);
                QCOMPARE(codesOf(level.game().check(*level.get(), Purpose::Played)), QStringList());
            }
        }
    }
};

TILEWRIGHT_TEST(DlvFormatTest)

} // namespace tw::test

#include "container_test.moc"
