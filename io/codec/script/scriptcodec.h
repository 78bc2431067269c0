#pragma once

#include "io/codec/tree/treecodec.h"
#include "io/lua/packer.h"

/// Levels that a description's script unpacks. An encoding is rarely the only one, so a level that
/// still reads as its data does keeps that data.
namespace tw {

/// The script gets whole files, or the pieces that its `split` makes of them.
class PackedFileCodec final : public Codec
{
public:
    enum class Holds : std::uint8_t { OneLevel, ManyLevels };

    PackedFileCodec(const Game &game, lua::Script script, Holds holds);

    Result<Level> read(const FileSet &files) const override;
    Result<Encoded> encode(Level &level, const Destination &to) const override;
    Result<std::vector<LevelRef>> levelsIn(const Blob &file, const QString &name,
                                           const QString &path) const override;
    Result<Blob> fileOf(const std::vector<LevelRef> &levels, Destination to,
                        const std::optional<Blob> &former) const override;

private:
    lua::Packer m_packer;
    Holds m_holds;
};

/// The script gets one value of a text: a string, or the bytes that a list of numbers stands for.
class PackedValueCodec final : public tree::TreeCodec
{
public:
    PackedValueCodec(const Game &game, tree::TreeForm form, lua::Script script)
        : TreeCodec(game, std::move(form)), m_packer(std::move(script))
    {}

private:
    Result<Level> levelIn(const tree::Outline &outline, Level ground) const override;
    Result<QString> textFor(const tree::Outline &outline, Level &level) const override;

    lua::Packer m_packer;
};

} // namespace tw
