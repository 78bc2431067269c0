#pragma once

#include "io/codec/codec.h"

/// How the levels of a bank lie in files. A layout knows no game: a codec has the bytes.
namespace tw {

/// Finds the file that each new level of a bank takes its form from: that of the nearest level
/// before it that has one, or else after it.
class NeighbourFiles
{
public:
    explicit NeighbourFiles(const Bank &bank) : m_bank(bank) {}

    std::optional<NamedFile> of(const LevelRef &level) const;

private:
    const Bank &m_bank;
    mutable std::map<LevelId, std::optional<NamedFile>> m_files;
};

/// Adds `file` to `loaded`, with its levels from `slot` on.
Status readLevelFile(const Codec &codec, const FileSource &source, const Location &file, Slot slot,
                     Loaded &loaded);

/// One file, or one level's folder, that is to be written.
struct LayoutEntry
{
    const Bank &bank;
    const WriteOptions &options;
    const NeighbourFiles &neighbours;
    QString name;
    std::vector<Slot> filled; ///< One, unless it is a collection.
    std::optional<Blob> former;

    const LevelRef &level() const { return *bank.find(filled.front()); }
};

/// The attachments go in `ownFolder`, and without one they are lost.
Result<Written> writeLevelFile(const Codec &codec, const LayoutEntry &entry,
                               const QString &ownFolder = {});

/// One file, which holds a level or a collection of them.
class OneFile final : public Format
{
public:
    OneFile(FormatInfo info, const Codec &codec) : Format(std::move(info)), m_codec(codec) {}

    std::optional<Location> locate(const FileSource &source, const QString &path) const override;
    Result<Loaded> read(const FileSource &source, const Location &location) const override;
    Result<Written> write(const Bank &bank, const WriteOptions &options) const override;

private:
    const Codec &m_codec;
};

} // namespace tw
