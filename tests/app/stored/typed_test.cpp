#include "editor/document/bankdocument.h"
#include "editor/files/recoveryfiles.h"
#include "io/clip/clipjson.h"
#include "io/clip/stampfile.h"
#include "io/files/bankfiles.h"
#include "io/formats/dlv/chunks.h"
#include "io/formats/dlv/format.h"
#include "io/replay/fingerprint.h"
#include "model/games/catalogue.h"
#include "tests/app/stored/castle.h"
#include "tests/support/keep.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace tw::test {

class TypedEntitiesTest : public QObject
{
    Q_OBJECT

    static QByteArray bankBytes(const Level &level)
    {
        return *dlv::format().write(Bank::of(level), {.name = "a"})->files.at("a").read();
    }

    static Level levelIn(const QByteArray &bytes)
    {
        return *dlv::readContainer(Blob(bytes))->bank.levels.at(Slot::First).load();
    }

    static Clip clipOf(const Level &level)
    {
        return {level.game,
                level.schema,
                GridIndex::Main,
                level.grid(),
                CellSet(level.grid().bounds()),
                level.entities};
    }

    static const Game &withoutGold()
    {
        return castle::game(R"({ id = "gold", type = "whole" },)", "");
    }

private Q_SLOTS:
    void versionTwoStaysReadable()
    {
        const Level room = castle::room();
        const QByteArray bank = bytesOf(castle::samplePath("bank.dlv"));
        QVERIFY(levelIn(bank) == room);
        QCOMPARE(bankBytes(room), bank);
        QCOMPARE(bank.mid(8, 2), QByteArray("\0\2", 2));

        const QByteArray library = bytesOf(castle::samplePath("stamps.json"));
        const auto stamps = readStamps(library);
        REQUIRE(stamps);
        QVERIFY(areSame(stamps->at(0).clip.entities, room.entities));
        QCOMPARE(writeStamps({{"Room", clipOf(room)}}), library);
        QCOMPARE(QJsonDocument::fromJson(library)["version"], 2);
        // Removing a stamp finds it in a second reading, whose links have other ids.
        QVERIFY(*readStamps(library) == *stamps);

        QCOMPARE(fingerprintOf(room), "50cd0e8154e38cac9055ea6a18cc09ae");
    }

    void stampsOfVersionOneAreStillWrittenAsSuch()
    {
        const QByteArray library = bytesOf(projectPath("tests/data/stamps/version1.json"));
        std::vector<NamedStamp> stamps = *readStamps(library);
        for (NamedStamp &stamp : stamps)
            stamp.stored = {};
        QCOMPARE(writeStamps(stamps), QJsonDocument::fromJson(library).toJson());
    }

    void anyEntitiesComeBack()
    {
        const Game &game = castle::game();
        std::set<QString> fingerprints;
        for (unsigned seed = 0; seed < 50; ++seed) {
            Dice dice(Seed{seed});
            Level level = castle::bareRoom(game);
            castle::populate(level, 1 + dice.below(30), dice);
            const Level back = levelIn(bankBytes(level));
            QVERIFY2(back == level, qPrintable(QString::number(seed)));
            QCOMPARE(fingerprintOf(back), fingerprintOf(level));
            fingerprints.insert(fingerprintOf(level));
            const Result<Clip> clip = clipFromJson(clipToJson(clipOf(level)), game);
            REQUIRE(clip);
            QVERIFY(areSame(clip->entities, level.entities));
        }
        QCOMPARE(fingerprints.size(), 50U);
    }

    void theFingerprintSeesEachPartOfAnEntity()
    {
        using namespace castle;
        const std::vector<LevelEdit> edits{
            [](Level &) {},
            [](Level &l) { l.entities[Chest].setPosition({2.5, 1.5}); },
            [](Level &l) { l.entities[Door].size.width = 2; },
            [](Level &l) { l.entities[Chest].fields["gold"] = 1; },
            [](Level &l) { l.entities[Guard].fields["round"] = Path(); },
            [](Level &l) { l.entities[Lever].fields["opens"] = linkTo(l.entities[OtherDoor]); }};
        std::set<QString> fingerprints;
        for (const LevelEdit &edit : edits) {
            Level level = room();
            edit(level);
            fingerprints.insert(fingerprintOf(level));
        }
        QCOMPARE(fingerprints.size(), edits.size());
    }

    void unreadableEntitiesCostOnlyTheirSlot()
    {
        Bank bank = Bank::of(castle::room());
        bank.put(Slot{2}, LevelRef(findGame("jcrawl")->emptyLevel()));
        const Blob file = dlv::format().write(bank, {.name = "a"})->files.at("a");
        for (const auto &[from, to] : {std::pair("\"gold\"", "\"mold\""), {"[{\"f", "[[\"f"}}) {
            dlv::Contents contents = *dlv::readChunks(file);
            for (dlv::Chunk &chunk : contents.chunks)
                chunk.payload.replace(from, to);
            const Result<Loaded> loaded = dlv::readContainer(
                *dlv::writeChunks(contents.promised, contents.chunks, dlv::Version::Two));
            REQUIRE(loaded);
            QCOMPARE(loaded->damage.size(), 1U);
            QCOMPARE(loaded->bank.filledSlots(), std::vector{Slot{2}});
        }
    }

    void aBankIsNotWrittenIfItWouldNotReadBack()
    {
        Level level = castle::room();
        level.entities[castle::Door].fields["gold"] = 1;
        QVERIFY(failureOf(dlv::format().write(Bank::of(level), {.name = "a"})).contains("gold"));
    }

    void recoveryKeepsTheFieldsOfItsOwnEdition()
    {
        const QTemporaryDir folder;
        const Level room = castle::room();
        BankDocument document{Bank()};
        document.editBank("Add", Bank::of(room), Slot::First);
        REQUIRE(writeRecovery(folder.filePath("kept"), recoveryPlanner(document)()));
        withoutGold();
        const Result<Recovered> recovered = readRecovery(folder.filePath("kept"));
        REQUIRE(recovered);
        QVERIFY(*qobject_cast<BankDocument *>(recovered->document.get())->level() == room);
    }

    void recoveredWorkIsNotSavedUnderADescriptionThatLacksItsFields()
    {
        const QTemporaryDir folder;
        Tree files = keepFiles();
        putTree(folder.filePath("game"), files);
        BankDocument document(*openBank(folder.filePath("game")));
        const Bank work =
            withEdit(document.bank(), [](Level &l) { l.entities[0].fields["speed"] = 7.5; });
        document.editBank("Edit", work, Slot::First);
        REQUIRE(writeRecovery(folder.filePath("kept"), recoveryPlanner(document)()));
        putFile(folder.filePath("game/tilewright.toml"),
                files["tilewright.toml"].replace("speed", "pace"));

        const Result<Recovered> recovered = readRecovery(folder.filePath("kept"));
        REQUIRE(recovered);
        auto *open = qobject_cast<BankDocument *>(recovered->document.get());
        QCOMPARE(open->level()->entities[0].field<double>("speed"), 7.5);
        QVERIFY(open->level()->schema->entityKind("guard")->field("speed"));
        QVERIFY(recovered->isOutdated && open->path().isEmpty());
    }

    void aStampOutlastsOtherEditions()
    {
        const QByteArray library = bytesOf(castle::samplePath("stamps.json"));
        const Game &poorer = withoutGold();
        QVERIFY(!readStamps(library)->at(0).clip.game);
        QCOMPARE(writeStamps(*readStamps(library)), library);
        QVERIFY(
            failureOf(clipFromJson(readStamps(library)->at(0).json(), poorer)).contains("gold"));

        castle::game(R"({ id = "gold")", R"({ id = "gems", default = 4 }, { id = "gold")");
        QCOMPARE(readStamps(library)->at(0).clip.entities.at(castle::Chest).field<int>("gems"), 4);
        QCOMPARE(writeStamps(*readStamps(library)), library);
    }
};

TILEWRIGHT_TEST(TypedEntitiesTest)

} // namespace tw::test

#include "typed_test.moc"
