#pragma once

#include "editor/workspace/checker.h"

#include <QTreeWidget>

namespace tw {

/// The document's problems, those of the level being edited first. A click goes to the place.
class ProblemsPanel final : public QTreeWidget
{
    Q_OBJECT

public:
    ProblemsPanel(Workspace &workspace, Checker &checker);

    /// As `selectedOrFirst`: one that has a fix, and below one that can be accepted.
    const Problem *fixable() const;
    void goToNext();
    /// Applies its fix, after asking if that throws something away.
    void fix(const Problem &problem);

    const Problem *acceptable() const;
    /// Asks for the reason, and keeps it in the level's notes.
    void accept(const Problem &problem);

Q_SIGNALS:
    void chosen(const Problem &problem);
    /// The fix of a win that fails is to record another.
    void recordingWanted(tw::Slot slot);

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    /// The selected problem if it suits, or else the first that does; null if none does.
    const Problem *selectedOrFirst(const std::function<bool(const Problem &)> &suits) const;
    bool hasRoomForPlaces() const;
    void refill();
    void choose(QTreeWidgetItem *item, int column);
    bool canAccept(const Problem &problem) const;

    Workspace &m_workspace;
    Checker &m_checker;
    Problems m_problems; ///< One for each row.
    std::optional<Slot> m_firstSlot;
    int m_widestPlace = 0; ///< In pixels.
};

} // namespace tw
