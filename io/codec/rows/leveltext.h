#pragma once

#include "io/codec/rows/enclosure.h"
#include "io/codec/rows/rowfinder.h"
#include "io/codec/rows/rowsspec.h"

namespace tw::rows {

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
    std::optional<LineTemplate::Match> header;
    std::vector<Layer> layers;
    std::vector<EntityLine> entityLines; ///< Their entities follow the header's in `level`.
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
    /// From the first to the last of the header, the headings, the rows and the entities' lines.
    TextRange extent() const;
    /// The lines that are none of those, empty ones too.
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

/// The lines of a `part` of the text, judged by the tiles of a layer. Where the code puts several
/// rows in a line, or spreads a row over several, each row counts as one line.
std::vector<RowLine> rowLinesIn(const RowsSpec &spec, std::size_t layer, QStringView text,
                                TextRange part);

} // namespace tw::rows
