#pragma once

#include "io/codec/rows/enclosure.h"
#include "io/codec/rows/rowsspec.h"

namespace tw::described {

/// The text of one level, with the place of everything in it.
struct LevelText
{
    struct Layer
    {
        std::optional<TextRange> heading;
        std::vector<TextRange> rows;
        std::vector<int> widths;
    };

    const RowsSpec *spec = nullptr;
    QString text;
    std::optional<Header::Match> header;
    std::vector<Layer> layers;
    /// The cells only follow each other, and the header says where a row ends.
    bool isStream = false;
    Enclosure enclosure = Enclosure::None;
    Level level; ///< Without an origin. Short rows are filled up with blank cells.

    /// Fails if there are no rows or too many, or if a cell is in an encoding that is not named.
    static Result<LevelText> read(const RowsSpec &spec, QString text);

    RowSyntax syntax(std::size_t layer) const
    {
        return {spec->form, spec->game.schema().grids[layer]};
    }
    std::optional<int> headerNumber(const QString &name) const;
    /// From the header, the first heading or the first row to the end of the last row.
    TextRange extent() const;
    /// The lines that are no header, heading or row, empty ones too.
    std::vector<TextRange> otherLines() const;
    /// Those lines, and the words in the lines of the rows. Numbers that state the size are left
    /// out.
    QStringList otherText() const;
    int lineAt(qsizetype offset) const
    {
        return countLineEnds(QStringView(text).first(offset)) + 1;
    }
};

Error overlongRow();
/// Whether it has more than spaces and punctuation.
bool saysSomething(QStringView line);

/// Each line of `text` that is this heading, whatever its case and spacing.
std::vector<TextRange> headingsIn(QStringView text, TextRange part, const QString &heading);

} // namespace tw::described
