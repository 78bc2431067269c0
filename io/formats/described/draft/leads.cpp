#include "io/formats/described/draft/leads.h"

#include "io/codec/rows/textstorage.h"
#include "io/formats/described/draft/evidence.h"
#include "io/formats/described/draft/textguess.h"
#include "io/image/picture.h"

#include <QFileInfo>

namespace tw::described {
namespace {

/// A game has many more pictures than levels, so text counts for more.
constexpr double weightOfText = 4;

std::vector<Lead> pictureLeads(const Blob &file, const QString &path, Scrutiny scrutiny)
{
    constexpr qint64 largestLooked = limits::megabyte / 2;
    const Result<Picture> picture =
        file.read(scrutiny == Scrutiny::Always ? limits::fileBytes : largestLooked)
            .then(readPicture);
    const double likeness = picture ? likenessOfPicture(picture->pixels) : 0.01;
    return {{.kind = Lead::Kind::Picture,
             .style = "pixels",
             .weight = weightOfNames(path) * likeness,
             .size = picture ? picture->pixels.size() : Size(),
             .isArt = picture ? looksLikeArt(picture->pixels, path) : weightOfNames(path) < 10}};
}

Grid gridOf(const GuessedBoard &board)
{
    const Size size = board.size();
    Grid grid({std::min(size.width, 256), std::min(size.height, 256)}, Cell{u' '});
    for (int y = 0; y < grid.height(); ++y)
        grid.writeRow({0, y},
                      std::span(board.rows[y])
                          .first(std::min<std::size_t>(board.rows[y].size(), grid.width())));
    return grid;
}

Lead leadOf(TreeGuess guess, const QString &name)
{
    // So many grids need no name to say what they are.
    const bool areMany = guess.levels.size() >= 10 && guess.grid.cells.size().area() >= 64;
    const double names = weightOfNames(name, guess.keys);
    return {Lead::Kind::Tree, guess.style(),
            weightOfText * guess.likeness * (areMany && names == 1 ? 5 : names),
            static_cast<int>(guess.levels.size()), std::move(guess)};
}

/// Whether the guess explains what made the rows doubtful.
bool saysMoreThanRows(const TreeGuess &guess)
{
    const GridGuess &grid = guess.grid;
    return grid.coding == CellCoding::Word || grid.form.cellWidth > 0 || grid.form.indent > 0
           || !grid.rowStep.isEmpty() || !grid.linesAreRows || !guess.each.isEmpty();
}

/// Plain rows are read as such, unless more is known of them by the text round them.
std::vector<Lead> textLeads(const QString &text, const QString &name, const Hints &hints)
{
    if (text.count(u'\n') > limits::textLines)
        return {};
    const std::optional<TextGuess> rows = guessText(text, hints.coding);
    const Grid first = rows ? gridOf(rows->boards.front()) : Grid();
    const auto isMeant = [&](const GuessedBoard &board) {
        const int line = 1
                         + countLineEnds(QStringView(text).first(
                             (hints.example->begin + hints.example->end) / 2));
        return board.line <= line && line < board.line + std::ssize(board.rows);
    };
    const bool areSound =
        rows && !rows->doubt && (!hints.example || std::ranges::any_of(rows->boards, isMeant));
    const bool hasSections = text.contains("\n__");
    const bool mayBeColumns =
        areSound && rows->boards.size() == 1 && first.height() > first.width();
    std::optional<TreeGuess> guess = !areSound || hasSections || mayBeColumns
                                         ? guessAmongLines(*Outline::of(text, Syntax::Text), hints)
                                         : std::nullopt;
    if (guess && guess->grid.coding == CellCoding::Character && hasRawBytes(text) && rows)
        guess.reset();
    if (guess
        && (!rows || hasSections || (!areSound && (hints.example || saysMoreThanRows(*guess)))))
        return {leadOf(std::move(*guess), name)};
    if (!rows)
        return {};
    const double likeness = std::max(likenessOfCells(first), 0.2) * (rows->doubt ? 0.2 : 1);
    std::vector<Lead> leads{
        {Lead::Kind::Rows, "rows", weightOfText * likeness * weightOfNames(name),
         static_cast<int>(rows->levelCount()), mayBeColumns ? guess : std::nullopt}};
    if (guess && !areSound) {
        guess->isDoubtful = true;
        leads.push_back(leadOf(std::move(*guess), name));
        leads.back().weight = leads.front().weight / 2;
    }
    return leads;
}

std::vector<Lead> leadsOfBytes(const QByteArray &bytes, const QString &name, const Hints &hints,
                               const DraftOptions &options)
{
    const StoredText stored = StoredText::decode(bytes, options.encoding);
    if (stored.text.contains(QChar::Null))
        return {};
    const Syntax syntax = syntaxOf(name, stored.text.left(2000).toUtf8());
    std::vector<Lead> leads;
    // A document may have a script in it.
    for (const Syntax each :
         {syntax == Syntax::Xml && bytes.contains("CDATA[") ? Syntax::Lua : Syntax::Text, syntax}) {
        const Result<Outline> outline =
            each == Syntax::Text || !leads.empty() ? Error() : Outline::of(stored.text, each);
        for (TreeGuess &guess : outline ? guessTrees(*outline, hints) : std::vector<TreeGuess>())
            leads.push_back(leadOf(std::move(guess), name));
    }
    const bool isByName = syntaxOf(name, {}) != Syntax::Text;
    return !leads.empty() || (isByName && !hints.example && !hints.coding)
               ? leads
               : textLeads(stored.text, name, hints);
}

Hints hintsFor(const QString &path, const QString &name, bool isCalledLevel,
               const DraftOptions &options)
{
    const QString stem = QFileInfo(name).completeBaseName();
    Hints hints{options.coding,
                isCalledLevel && !(namesLevels(stem) && stem.endsWith(u's', Qt::CaseInsensitive))};
    if (options.example
        && QFileInfo(options.example->path).absoluteFilePath()
               == QFileInfo(path).absoluteFilePath())
        hints.example = options.example->range;
    return hints;
}

Lead unreadableLead(const QString &name, bool isOfOtherEditor)
{
    return {.style = isOfOtherEditor ? otherEditorStyle : QFileInfo(name).suffix(),
            .weight = isCode(syntaxOf(name, {})) ? 2.0 : 10};
}

} // namespace

QString withOwnFolder(const FileSource &source, const QString &folder, const QString &name)
{
    return name.contains(u'/') ? name : joinPath(source.folderName(folder), name);
}

bool isMapOfOtherEditor(const QString &name)
{
    return QStringList{"tmx", "tmj", "ldtk", "ldtkl"}.contains(name.section(u'.', -1),
                                                               Qt::CaseInsensitive);
}

std::vector<Lead> leadsIn(const FileSource &source, const QString &folder, const QString &name,
                          Scrutiny scrutiny, const DraftOptions &options)
{
    const QString path = joinPath(folder, name);
    const Blob file = source.file(path).value_or(Blob());
    const QString ownPath = withOwnFolder(source, folder, name);
    const bool wantsPictures = options.coding.value_or(CellCoding::Pixel) == CellCoding::Pixel;
    if (isPictureName(name))
        return wantsPictures ? pictureLeads(file, ownPath, scrutiny) : std::vector<Lead>();
    if (options.coding == CellCoding::Pixel && !looksLikePng(source.peek(path, 64)))
        return {};
    const Result<QByteArray> bytes =
        isMapOfOtherEditor(name) ? Error() : file.read(limits::gridTextBytes);
    if (bytes && (looksLikePng(*bytes) || (looksLikeBmp(*bytes) && bytes->contains('\0'))))
        return wantsPictures ? pictureLeads(file, ownPath, scrutiny) : std::vector<Lead>();
    const bool isCalledLevel = weightOfNames(ownPath) >= 10;
    const bool isOfTiled = bytes && bytes->contains("\"tiledversion\"");
    const bool isWorthIt =
        bytes && (!isOfTiled || options.example)
        && (scrutiny == Scrutiny::Always || isCalledLevel || mayHoldLevels(*bytes));
    const Hints hints = hintsFor(path, name, isCalledLevel, options);
    std::vector<Lead> leads = isWorthIt && source.liesUnder(path, folder)
                                  ? leadsOfBytes(*bytes, ownPath, hints, options)
                                  : std::vector<Lead>();
    for (Lead &lead : leads)
        lead.contentHash = qHash(*bytes);
    const bool isOfOtherEditor = isOfTiled || isMapOfOtherEditor(name);
    if (leads.empty() && (isCalledLevel || isOfOtherEditor))
        return {unreadableLead(name, isOfOtherEditor)};
    return leads;
}

} // namespace tw::described
