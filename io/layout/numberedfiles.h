#pragma once

#include "io/layout/folderlayout.h"

namespace tw {

/// How the names of a game's files stand for slots.
struct Numbering
{
    std::function<std::optional<Slot>(const QString &name)> slotOf;
    std::function<QString(Slot)> nameOf;
    /// What to say of a file that fits a pattern and has no slot, if anything.
    QString whyNoSlot;
    /// The game reads any spelling of a name, so a level takes over that of the file it replaces.
    bool keepsSpellings = false;
};

/// A folder in which each name says its level's slot.
class NumberedFiles : public FolderLayout
{
public:
    NumberedFiles(FormatInfo info, FolderSpec spec, Numbering numbering);

    Problems check(const Bank &bank, const Location &location) const override;
    QString pathOf(const Bank &bank, Slot slot, const QString &file,
                   const Location &location) const override;
    Bank withFileNames(Bank bank, const WriteOptions &options) const override;

protected:
    /// Of level1 and level01, it takes the one that `nameOf` spells. The rest are reported.
    Result<EntryNames> list(const FileSource &source, const QString &folder,
                            Problems &problems) const override;
    EntryNames namesFor(const Bank &bank, const WriteOptions &options) const override;
    /// A level that stays in its slot keeps its spelling, such as level01.
    QString nameFor(const Bank &bank, Slot slot) const;

private:
    Numbering m_numbering;
};

} // namespace tw
