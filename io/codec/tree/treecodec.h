#pragma once

#include "io/codec/codec.h"
#include "io/codec/tree/treeform.h"

namespace tw::tree {

/// Levels inside source code or a document. A save patches the text, and a new level is made from
/// its neighbour's.
class TreeCodec : public Codec
{
public:
    TreeCodec(const Game &game, TreeForm form);

    const TreeForm &form() const { return m_form; }

    Result<Level> read(const FileSet &files) const override;
    QStringList linesRoundLevels(const FileSet &files) const override;
    Origin review(const Level &level) const override;
    Result<std::vector<LevelRef>> levelsIn(const Blob &file, const QString &name,
                                           const QString &path) const override;
    Result<Blob> fileOf(const std::vector<LevelRef> &levels, Destination to,
                        const std::optional<Blob> &former) const override;

    // For a file that holds only a part of each level.

    /// Adds what the files hold to `ground`.
    Result<Level> readOnto(const FileSet &files, Level ground) const;
    Result<Encoded> encode(Level &level, const Destination &to) const override;
    /// The files of each level of a file, and the line that each begins in.
    Result<std::vector<std::pair<FileSet, int>>> sharesOf(const Blob &file,
                                                          const QString &name) const;
    /// The way back. `former` is the file that is being saved over.
    Result<Blob> joined(const std::vector<FileSet> &shares,
                        const std::optional<Blob> &former) const;

protected:
    /// The level that a text says. Its origin lacks the files.
    virtual Result<Level> levelIn(const Outline &outline, Level ground) const;
    /// The text, changed to say `level`. See `Codec::encode` for what may change in that.
    virtual Result<QString> textFor(const Outline &outline, Level &level) const;

private:
    Result<Outline> outlineOf(QString text) const;
    Result<Level> readAt(const FileSet &files, Level ground, int linesBefore) const;
    Status requireBoundSize(const std::vector<LevelRef> &levels,
                            const std::vector<FileSet> &shares) const;

    TreeForm m_form;
};

} // namespace tw::tree
