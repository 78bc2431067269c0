#pragma once

#include "io/codec/rows/collection.h"
#include "io/codec/rows/rowscodec.h"

namespace tw::rows {

/// Each level of a list has the code between it and the one before, under this name.
constexpr QLatin1StringView betweenSuffix(".between");

/// Text files of many levels. Each level's origin gets its share of the file, and what it takes to
/// make a new file round it.
class CollectionCodec final : public RowsCodec
{
public:
    /// `patterns` are what the game's files are called.
    CollectionCodec(const RowsSpec &spec, QStringList patterns)
        : RowsCodec(spec), m_patterns(std::move(patterns))
    {}

    const QStringList &patterns() const { return m_patterns; }

    Result<std::vector<LevelRef>> levelsIn(const Blob &file, const QString &name,
                                           const QString &path) const override;
    /// What the file has besides the levels stays as `former` has it.
    Result<Blob> fileOf(const std::vector<LevelRef> &levels, Destination to,
                        const std::optional<Blob> &former) const override;

private:
    LevelRef storedAt(const QString &name, const FileSet &files, const QString &path,
                      int linesBefore) const;

    QStringList m_patterns;
};

} // namespace tw::rows
