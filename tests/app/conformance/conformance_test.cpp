#include "tests/app/conformance/operations.h"
#include "tests/support/suite.h"

namespace tw::conformance {

/// Every layout goes through every operation, in a seeded order. TILEWRIGHT_CONFORMANCE_ROUNDS
/// multiplies the rounds.
class ConformanceTest : public QObject
{
    Q_OBJECT

    static std::vector<Operation> operationsFor(const Layout &layout)
    {
        std::vector<Operation> all;
        for (const auto list : {commandOperations, documentOperations, mergeOperations})
            std::ranges::copy_if(list(), std::back_inserter(all), [&](const Operation &each) {
                return !each.suits || each.suits(layout);
            });
        return all;
    }

    static void playRound(const Layout &layout, quint32 seed, Record &record)
    {
        QRandomGenerator dice(seed);
        record.history = {QString("round %1").arg(seed)};
        Trial trial(layout, dice, record);
        std::vector<Operation> operations = operationsFor(layout);
        std::ranges::shuffle(operations, dice);
        for (const Operation &operation : operations) {

            record.history.append(operation.name);
            operation.apply(trial);
            ++record.done;
        }
    }

    Record m_total;

private Q_SLOTS:
    void survivesEveryOperation_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const Layout &layout : allLayouts())
            QTest::newRow(qPrintable(layout.name)) << index++;
    }

    void survivesEveryOperation()
    {
        QFETCH(int, index);
        const int rounds =
            std::max(1, qEnvironmentVariableIntValue("TILEWRIGHT_CONFORMANCE_ROUNDS"));
        Record record;
        try {
            for (int round = 0; round < rounds; ++round)
                playRound(allLayouts()[index], round * 1000 + index, record);
        } catch (const Failure &failure) {
            qInfo().noquote() << record.history.join(u'\n');
            qInfo().noquote() << failure.what;
            QFAIL(qPrintable(failure.what.section(u'\n', 0, 0)));
        }
        for (int Record::*count :
             {&Record::done, &Record::refused, &Record::merges, &Record::conflicts})
            m_total.*count += record.*count;
    }

    /// A refusal fails the suite unless it was asked for. A conflict is always allowed, so a merge
    /// that gave nothing else would pass but for this count.
    void cleanupTestCase() const
    {
        qInfo("%d operations, with %d refusals that were asked for; %d conflicts in %d merges",
              m_total.done, m_total.refused, m_total.conflicts, m_total.merges);
        QVERIFY(m_total.conflicts <= 1 + m_total.merges / 10);
    }
};

TILEWRIGHT_TEST(ConformanceTest)

} // namespace tw::conformance

#include "conformance_test.moc"
