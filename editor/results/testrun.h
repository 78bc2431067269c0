#pragma once

#include "editor/workspace/standing.h"

#include <QTimer>

namespace tw {

/// The result of each level as it stands, and Run All Tests. Checks and recorded wins are always
/// kept up for the whole bank, so a run has the solver do the rest and waits for all three.
class TestRun final : public QObject
{
    Q_OBJECT

public:
    enum class Grade : std::uint8_t { Passed, Failed, Untested };
    struct Test
    {
        Slot slot;
        Standing standing;
        Grade grade;
    };

    TestRun(Workspace &workspace, Checker &checker);

    /// Whether any level of the document can be played.
    bool isOfUse() const;
    /// In the order of the slots. It may be a moment behind the document.
    const std::vector<Test> &tests() const { return m_tests; }
    int count(Grade grade) const;
    /// "8 passed, 1 failed, 1 untested"
    QString totals() const;

    void start();
    /// What has been found stays.
    void cancel();
    bool isRunning() const { return m_isRunning; }
    /// How many of the tests the solver has been through.
    int done() const { return m_done; }

Q_SIGNALS:
    void changed();
    /// Not after Cancel.
    void finished();

private:
    void setRunning(bool isRunning);
    void refresh();

    Workspace &m_workspace;
    Checker &m_checker;
    std::vector<Test> m_tests;
    QTimer m_soon;
    int m_done = 0;
    bool m_isRunning = false;
};

} // namespace tw
