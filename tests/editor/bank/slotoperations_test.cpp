#include "editor/document/bankdocument.h"
#include "model/bank/slotedits.h"
#include "model/games/adders/game.h"
#include "tests/support/suite.h"

namespace tw::test {

/// Slot operations on a document, against the same on a plain list.
class SlotOperationsTest : public QObject
{
    Q_OBJECT

    static constexpr int capacity = 15;
    enum class Operation : std::uint8_t {
        Insert,
        Append,
        Default,
        Swap,
        Copy,
        Move,
        Delete,
        Close
    };
    /// The mark of the level in each slot from the first; 0 for none.
    using List = std::vector<int>;

    struct Change
    {
        Operation operation = Operation::Insert;
        int a = 0;
        int b = 0;
        int mark = 0;
    };

    static List listOf(const Bank &bank)
    {
        List list(capacity);
        for (const auto &[slot, level] : bank.levels)
            list.at(numberOf(slot) - 1) = level.get()->property<int>(adders::numbersKey);
        return list;
    }

    static bool apply(const Change &change, Bank &bank)
    {
        Level level = adders::game().emptyLevel(Size{1, 1});
        level.properties[adders::numbersKey] = change.mark;
        const Slot a{change.a + 1};
        const Slot b{change.b + 1};
        switch (change.operation) {
        case Operation::Insert:
            return bool(insertLevel(bank, a, LevelRef(level), capacity));
        case Operation::Append:
            return bool(appendLevel(bank, LevelRef(level), capacity));
        case Operation::Default:
            return bool(replaceLevel(bank, a, LevelRef(level), capacity));
        case Operation::Swap:
            return bool(swapLevels(bank, a, b, capacity));
        case Operation::Copy:
            return bool(copyLevel(bank, a, b, capacity));
        case Operation::Move:
            return bool(moveLevel(bank, a, b, capacity));
        case Operation::Delete:
            return bool(deleteLevel(bank, a));
        case Operation::Close:
            closeGaps(bank);
        }
        return true;
    }

    static bool apply(const Change &change, List &list)
    {
        const auto [operation, a, b, mark] = change;
        const int moved = list[a];
        if (operation == Operation::Insert || operation == Operation::Append) {
            const auto from = list.begin() + (operation == Operation::Insert ? a : 0);
            const auto empty = std::find(from, list.end(), 0);
            if (empty == list.end())
                return false;
            *empty = mark;
            if (operation == Operation::Insert)
                std::rotate(from, empty, empty + 1);
        } else if (operation == Operation::Default) {
            list[a] = mark;
        } else if (operation == Operation::Close) {
            std::erase(list, 0);
            list.resize(capacity);
        } else if (operation != Operation::Swap && moved == 0) {
            return false;
        } else if (operation == Operation::Copy) {
            list[b] = moved;
        } else if (operation == Operation::Delete) {
            list[a] = 0;
        } else if (operation == Operation::Swap || list[b] == 0) {
            std::swap(list[a], list[b]);
        } else {
            list.erase(list.begin() + a);
            list.insert(list.begin() + b, moved);
        }
        return true;
    }

private Q_SLOTS:
    void thousandsMatchAListAndAreAllUndone()
    {
        Dice dice(Seed{15});
        BankDocument document(Bank{.playCount = 0});
        std::vector<List> history{List(capacity)};
        int refusals = 0;
        for (int mark = 1; mark <= 5000; ++mark) {
            // Deleting is as likely as adding for stretches, so that the bank fills and empties.
            const bool drains = mark / 100 % 2 == 1 && dice.succeeds(60);
            const Change change{drains ? Operation::Delete : static_cast<Operation>(dice.below(8)),
                                dice.below(capacity), dice.below(capacity), mark};
            List list = history.back();
            Bank bank = document.bank();
            const bool isDone = apply(change, list);
            QCOMPARE(apply(change, bank), isDone);
            QCOMPARE(listOf(bank), list);
            QCOMPARE(bank.playCount, bank.count());
            if (!isDone) {
                ++refusals;
                continue;
            }
            document.editBank("change", bank, Slot{change.a + 1});
            history.push_back(list);
        }
        QVERIFY(refusals > 500 && history.size() > 3000);

        const List last = history.back();
        for (; !history.empty(); history.pop_back()) {
            QCOMPARE(listOf(document.bank()), history.back());
            QCOMPARE(document.bank().playCount, document.bank().count());
            document.undoStack().undo();
        }
        QVERIFY(!document.isModified());
        document.undoStack().setIndex(document.undoStack().count());
        QCOMPARE(listOf(document.bank()), last);
    }
};

TILEWRIGHT_TEST(SlotOperationsTest)

} // namespace tw::test

#include "slotoperations_test.moc"
