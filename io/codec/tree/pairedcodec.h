#pragma once

#include "io/codec/tree/treecodec.h"

namespace tw::tree {

/// Levels whose cells lie in one file, and whose entities are listed in a second one beside it.
class PairedCodec final : public Codec, public SecondFile
{
public:
    /// In `name`, * stands for the first file's name without its extension.
    PairedCodec(std::unique_ptr<Codec> first, TreeForm second, QString name);

    const Codec &ofCells() const override { return *m_first; }
    const SecondFile *secondFile() const override { return this; }
    bool isPicture() const override { return m_first->isPicture(); }
    Result<Level> read(const FileSet &files) const override;
    Result<Encoded> encode(Level &level, const Destination &to) const override;
    Origin review(const Level &level) const override;
    Losses lossesWithoutFiles(const Level &level) const override
    {
        return m_first->lossesWithoutFiles(level);
    }
    Result<std::vector<LevelRef>> levelsIn(const Blob &file, const QString &name,
                                           const QString &path) const override
    {
        return m_first->levelsIn(file, name, path);
    }
    Result<Blob> fileOf(const std::vector<LevelRef> &levels, Destination to,
                        const std::optional<Blob> &former) const override;

    QString nameBeside(const QString &first) const override;
    Result<std::vector<LevelRef>> completed(std::vector<LevelRef> levels, const Blob &file,
                                            const QString &path) const override;
    Result<std::optional<Blob>> secondFileOf(const std::vector<LevelRef> &levels, const Bank &bank,
                                             const std::optional<Blob> &former) const override;

private:
    bool isListed(const Entity &entity) const;
    Level cellsOf(Level level) const;
    /// The level with only the listed entities, and the second file as its origin.
    Level thingsOf(Level level) const;
    Result<Level> withThings(Level level, const FileSet &files) const;

    std::unique_ptr<Codec> m_first;
    TreeCodec m_second;
    QString m_name;
};

} // namespace tw::tree
