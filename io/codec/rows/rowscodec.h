#pragma once

#include "io/codec/codec.h"
#include "io/codec/rows/textproblems.h"

namespace tw::rows {

/// What a level's origin calls the text ahead of and after the levels of the collection that it
/// came first in.
constexpr QLatin1StringView preambleSuffix(".preamble");
constexpr QLatin1StringView epilogueSuffix(".epilogue");

/// Levels that are rows of text. A save patches the text, and a new level takes its neighbour's
/// form.
class RowsCodec : public Codec
{
public:
    explicit RowsCodec(const RowsSpec &spec);

    const RowsSpec &spec() const { return m_spec; }

    Result<Level> read(const FileSet &files) const override { return readAt(files, {}); }
    Origin review(const Level &level) const override;
    Losses lossesWithoutFiles(const Level &level) const override;

    /// The text of a level that has none yet, in the form of the level `example` if that can be
    /// read. Fails unless it reads back.
    Result<QString> newTextOf(Level level, const QString &example) const;
    /// Changes the line that gives a level of a collection its title.
    Status retitle(Level &level, const QString &title) const;

protected:
    /// How many lines of a shared file come before a level's own. Its origin keeps that.
    enum class LinesBefore : int {};
    Result<Level> readAt(const FileSet &files, LinesBefore before) const;

private:
    Result<Encoded> encode(Level &level, const Destination &to) const override;
    Result<Blob> newFileOf(Level &level, const Destination &to) const;
    Result<QString> textLike(const QString &example, Level &level) const;
    Result<LevelText> textIn(const Blob &file) const;
    Origin originOf(const LevelText &text, const FileSet &files, LinesBefore before) const;
    /// Makes the level count as opened from its text, as a save and then `change` would leave that.
    void rewrite(Level &level, const TextChange &change) const;

    const RowsSpec &m_spec;
};

} // namespace tw::rows
