#pragma once

#include "editor/workspace/workspace.h"

namespace tw {

/// The bank's operations as a user meets them: each is one undo step, or a message that says why
/// not.
class SlotFlow
{
public:
    using Placing = Status (*)(Bank &, Slot, LevelRef, int capacity);
    using TwoSlotEdit = Status (*)(Bank &, Slot, Slot, int capacity);

    SlotFlow(QWidget *window, Workspace &workspace) : m_window(window), m_workspace(workspace) {}

    /// Of the game of the level being edited, or else of the bank's first.
    LevelRef defaultLevel() const;
    void append(const LevelRef &level) const;
    void place(const QString &name, Placing edit, Slot slot, const LevelRef &level,
               const QStringList &said = {}) const;
    void between(const QString &name, TwoSlotEdit edit, Slot from, Slot to) const;

    void remove(const std::set<Slot> &chosen) const;
    /// As `gatherLevels`.
    void gather(const std::set<Slot> &chosen, Slot before) const;
    /// These two insert levels after the `chosen` ones, or last, and say which they are.
    std::set<LevelId> duplicate(const std::set<Slot> &chosen) const;
    std::set<LevelId> pasteAfter(const std::set<Slot> &chosen) const;
    /// These two are for the level being edited.
    void renameFile() const;
    void adoptOrphanedNotes() const;
    void closeGaps() const;
    void abandon() const;

    void copy(const std::set<Slot> &chosen) const;
    void paste() const;
    /// Puts the first level at `path` in a slot.
    void import(const QString &path, Slot slot) const;
    /// Asks for levels, and puts them in empty slots, from the focused one on if that is empty.
    void importAll() const;

private:
    BankDocument &document() const { return *m_workspace.bank(); }
    /// If it is done, the status line shows what is `said`.
    void apply(const QString &name, Slot focus, const std::function<Status(Bank &)> &edit,
               QStringList said = {}) const;
    /// Whether so many more levels fit. If not, it says that the bank is full.
    bool hasRoomFor(std::size_t count) const;
    /// The game that incoming levels must be converted to; null if the bank can take any.
    const Game *neededGame(std::size_t count) const;
    /// Asks until the level in `bank` has been given a file. False if the user cancels.
    bool askForFile(const QString &title, const QString &question, Bank &bank, Slot slot) const;
    std::set<LevelId> insertAfter(const QString &name, const std::set<Slot> &chosen,
                                  const std::vector<LevelRef> &levels) const;
    /// Nothing if there are none, which it says.
    std::optional<Loaded> copiedLevels() const;
    /// Puts the first level in a slot. It is converted if the bank's files hold only another game's
    /// levels.
    void receive(const QString &name, const Loaded &loaded, const FormatInfo &source,
                 Slot slot) const;
    /// Nothing if the user declines, having seen what is lost.
    std::optional<Level> imported(const Loaded &loaded, const QString &name) const;
    std::optional<Bank> importedBank(const Loaded &loaded) const;

    QWidget *m_window;
    Workspace &m_workspace;
};

} // namespace tw
