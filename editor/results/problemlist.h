#pragma once

#include "editor/context/windowcontext.h"

namespace tw {

/// The document's problems, those of the level being edited first, and what can be done about each.
/// Doing anything leaves play.
class ProblemList final : public QObject
{
    Q_OBJECT

public:
    explicit ProblemList(const WindowContext &context);

    /// No more than a list can show quickly.
    const Problems &shown() const { return m_problems; }
    /// These count them all.
    int errors() const { return m_errors; }
    int warnings() const { return m_warnings; }
    /// The row that was last gone to, or -1.
    int current() const { return m_current; }
    void setCurrent(int row) { m_current = row; }

    QString placeOf(const Problem &problem) const;
    /// What its fix is called in a link; empty if it has none.
    static QString fixText(const Problem &problem);
    bool canAccept(const Problem &problem) const;
    /// The current problem if it has a fix, or else the first that does; null if none does.
    const Problem *fixable() const;
    /// Likewise.
    const Problem *acceptable() const;
    bool canFixAll() const;

    // These take copies, since they change the list.
    void goTo(Problem problem);
    /// Asks first, if the fix throws something away.
    void fix(Problem problem);
    /// Asks for the reason.
    void accept(Problem problem);
    void goToNext();

Q_SIGNALS:
    void changed();

private:
    const Problem *currentOrFirst(const std::function<bool(const Problem &)> &suits) const;
    std::optional<Slot> focusedSlot() const;
    void refill();

    const WindowContext &m_context;
    Problems m_problems;
    int m_errors = 0;
    int m_warnings = 0;
    int m_current = -1;
    std::optional<Slot> m_firstSlot;
    std::optional<Slot> m_seenSlot;
    bool m_isGoing = false; ///< The rows keep their order while the user goes through them.
};

/// Goes to a level, out of play if need be, and runs one of the commands for the level being
/// edited.
void runOnLevel(const WindowContext &context, Slot slot, const QString &command = {});

} // namespace tw
