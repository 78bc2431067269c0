#include "io/formats/dlv/chunks.h"
#include "tests/io/dlv/fixture.h"
#include "tests/support/suite.h"

#include <QtEndian>

#include <zlib.h>

namespace tw::test {

class DlvDamageTest : public QObject
{
    Q_OBJECT

    /// Every kind of chunk, in few bytes.
    static Bank smallBank()
    {
        Bank bank = versionOneBank();
        bank.levels.erase(Slot{2});
        return bank;
    }

    /// The slot that each byte of a sound file belongs to, if any.
    static std::vector<std::optional<Slot>> ownersOf(const QByteArray &file)
    {
        std::vector<std::optional<Slot>> owners(file.size());
        for (const dlv::Contents contents = *dlv::readChunks(Blob(file));
             const dlv::Chunk &chunk : contents.chunks) {
            if (chunk.owner != dlv::wholeBank) {
                std::fill_n(owners.begin() + chunk.offset,
                            dlv::chunkHeaderSize + chunk.payload.size(),
                            static_cast<Slot>(chunk.owner));
            }
        }
        return owners;
    }

    /// Whether exactly the slots in `lost` are missing and named, and the others are as they were.
    static bool losesOnly(const QByteArray &file, const Bank &bank, const std::set<Slot> &lost)
    {
        const Result<Loaded> loaded = dlv::readContainer(Blob(file));
        if (!loaded || loaded->damage.size() != std::max<std::size_t>(1, lost.size()))
            return false;
        auto error = loaded->damage.begin();
        return std::ranges::all_of(bank.levels, [&](const auto &entry) {
            const LevelRef *level = loaded->bank.find(entry.first);
            if (!lost.contains(entry.first))
                return level && *level->get() == *entry.second.get();
            const QString name = entry.first == Slot::Menu ? "The menu slot "
                                                           : "Slot " + slotText(entry.first) + u' ';
            return !level && error++->cause.startsWith(name);
        });
    }

    /// Sets a field of the header at `start`, and makes its checksum good again.
    static void forge(QByteArray &file, qint64 start, qint64 size, qint64 field, quint32 value)
    {
        qToBigEndian(value, file.data() + start + field);
        const auto *bytes = reinterpret_cast<const Bytef *>(file.constData() + start);
        qToBigEndian(static_cast<quint32>(crc32_z(start, bytes, size - 4)),
                     file.data() + start + size - 4);
    }

private Q_SLOTS:
    void everyFlippedBitIsCaughtAndCostsOnlyItsSlot()
    {
        const Bank bank = smallBank();
        const QByteArray file = dlvBytes(bank);
        const std::vector<std::optional<Slot>> owners = ownersOf(file);
        for (qsizetype bit = 0; bit < file.size() * 8; ++bit) {
            QByteArray flipped = file;
            flipped[bit / 8] = static_cast<char>(file[bit / 8] ^ 1 << bit % 8);
            const std::optional<Slot> owner = owners[bit / 8];
            QVERIFY2(losesOnly(flipped, bank, owner ? std::set{*owner} : std::set<Slot>()),
                     QByteArray::number(bit));
        }
    }

    void everyCutIsCaughtAndNamesTheSlotsThatWent()
    {
        const Bank bank = smallBank();
        const QByteArray file = dlvBytes(bank);
        const std::vector<std::optional<Slot>> owners = ownersOf(file);
        std::set<Slot> lost;
        for (qsizetype size = file.size() - 1; size >= dlv::fileHeaderSize; --size) {
            if (owners[size])
                lost.insert(*owners[size]);
            QVERIFY2(losesOnly(file.left(size), bank, lost), QByteArray::number(size));
        }
        for (qsizetype size = 1; size < dlv::fileHeaderSize; ++size)
            QVERIFY(failureOf(dlv::readContainer(Blob(file.left(size)))).contains("cut short"));
        QVERIFY(failureOf(dlv::readContainer(Blob())).contains("empty"));
        QVERIFY(losesOnly(file + '\0', bank, {}));
    }

    void aWipedStretchCostsTheSlotsThatItTouches()
    {
        const Bank bank = versionOneBank();
        QByteArray file = dlvBytes(bank);
        const std::vector<std::optional<Slot>> owners = ownersOf(file);
        const auto border = std::ranges::find(owners, std::optional(Slot{2})) - owners.begin();
        std::fill_n(file.begin() + border - 40, 80, '\0');
        QVERIFY(losesOnly(file, bank, {Slot{1}, Slot{2}}));
    }

    void anAttachedBankIsNotMistakenForTheBank()
    {
        Level level = adders::game().defaultLevel({});
        level.attachments["old.dlv"] = Blob(dlvBytes(versionOneBank()) + QByteArray(200'000, 'T'));
        Bank bank = Bank::of(level);
        bank.put(Slot{3}, LevelRef(adders::game().defaultLevel({})));
        QByteArray file = dlvBytes(bank);
        file[file.indexOf("TWCKFILE") + 13] = 0x7f;
        QVERIFY(losesOnly(file, bank, {Slot{1}}));
        QCOMPARE(dlv::readContainer(Blob(file))->bank.levels.size(), 1U);
    }

    void aNewerVersionIsRefused()
    {
        QByteArray file = dlvBytes(smallBank());
        forge(file, 0, dlv::fileHeaderSize, 8, 0x00030000);
        QVERIFY(failureOf(dlv::readContainer(Blob(file))).contains("version 3"));
    }

    void limitsAreRefusedFromHeaders()
    {
        QByteArray start = dlvBytes(smallBank());
        forge(start, 0, dlv::fileHeaderSize, 12, 300 * limits::megabyte);
        forge(start, dlv::fileHeaderSize, dlv::chunkHeaderSize, 12, limits::fileBytes + 1);
        qint64 fetched = 0;
        const Blob::Fetch fetch = [&](qint64 offset, qint64 length) {
            fetched += length;
            return Result<QByteArray>(start.mid(offset, length));
        };
        QVERIFY(
            failureOf(dlv::readContainer({[] { return qint64{300 * limits::megabyte}; }, fetch}))
                .contains("256 MB"));
        QVERIFY(failureOf(dlv::readContainer({[] { return qint64{limits::bankBytes + 1}; }, fetch}))
                    .contains("2047 MB"));
        QVERIFY(fetched < 100);
    }
};

TILEWRIGHT_TEST(DlvDamageTest)

} // namespace tw::test

#include "damagedbank_test.moc"
