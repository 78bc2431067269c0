#pragma once

#include "tests/app/conformance/layouts.h"
#include "tests/app/run.h"

#include <QRandomGenerator>

namespace tw::conformance {

/// Ends a round, since nothing that follows a wrong step means anything.
struct Failure
{
    QString what;
};

void expect(bool holds, const QString &otherwise);

template<typename T>
void expectDone(const Result<T> &result)
{
    if (!result)
        throw Failure{result.error().text()};
}

/// What became of the operations of one layout.
struct Record
{
    QStringList history;

    int done = 0;
    int refused = 0;
    int merges = 0;
    int conflicts = 0;
};

/// A game's folder, and the levels that it should hold.
class Trial
{
public:
    /// Makes up some levels, and writes them beside files that have nothing to do with them.
    Trial(const Layout &layout, QRandomGenerator &dice, Record &record);
    /// The same game in another folder.
    Trial(const Trial &other);
    Trial &operator=(const Trial &) = delete;
    ~Trial() = default;

    const Layout &layout;
    Record &record;
    Sketches levels;

    QString folder() const { return m_home.filePath("game"); }
    QString path() const;
    /// For a file that is no part of the game.
    QString elsewhere(const QString &name) const { return m_home.filePath(name); }

    /// From `least` to `most`, both included.
    int roll(qsizetype least, qsizetype most);
    int anyLevel() { return roll(0, levels.size() - 1); }
    QPoint innerCell(const Sketch &level);
    QString freshWord(const QString &start);
    Sketch madeUpLevel();

    /// Runs a command on the game, with any exit code.
    test::Ran attempt(const QString &command, const QStringList &arguments);
    test::Ran run(const QString &command, const QStringList &arguments, int exitCode = 0);
    QJsonArray listedLevels();

    /// Writes `levels` as another program would, which knows nothing of notes.
    void writeByHand();
    /// The folder must hold `levels`, with no byte changed in a file that had no need to change.
    void verify();

private:
    Tree filesSeen() const;
    void verifyFiles(const Tree &seen);
    void verifyNotesFile(const Tree &seen);
    void verifyInfo();

    QRandomGenerator &m_dice;
    QTemporaryDir m_home;
    Tree m_others;    ///< The files that hold no level.
    Tree m_lastFiles; ///< As seen at the last `verify`.
    Sketches m_lastLevels;
};

} // namespace tw::conformance
