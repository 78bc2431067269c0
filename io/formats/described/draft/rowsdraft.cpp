// The draft for pictures, and for plain rows.

#include "io/codec/pixels/pixelscodec.h"
#include "io/codec/rows/leveltext.h"
#include "io/formats/described/descriptiontext.h"
#include "io/formats/described/draft/drafting.h"
#include "io/formats/described/draft/tileguess.h"
#include "io/image/picture.h"
#include "model/base/spelling.h"
#include "model/base/tr.h"

namespace tw::described {

namespace {

/// Rows that look empty do not count, nor do spaces and empty fields at the end of a row.
bool isReadAs(const GuessedBoard &board, const Grid &grid)
{
    const auto isUnseen = [](Cell cell) { return cell == Cell{u' '} || cell == emptyFieldCell; };
    std::vector<Cell> row(grid.width());
    auto guessed = board.rows.begin();
    const auto skipEmptyRows = [&] {
        while (guessed != board.rows.end() && std::ranges::all_of(*guessed, isUnseen))
            ++guessed;
    };
    for (int y = 0; y < grid.height(); ++y) {
        grid.readRow({0, y}, row);
        if (std::ranges::all_of(row, isUnseen))
            continue;
        skipEmptyRows();
        if (guessed == board.rows.end()
            || !std::all_of(std::ranges::mismatch(*guessed, row).in1, guessed->end(), isUnseen))
            return false;
        ++guessed;
    }
    skipEmptyRows();
    return guessed == board.rows.end();
}

class Drafter
{
public:
    Drafter(const FileSource &source, FileChoice choice, const DraftOptions &options)
        : m_source(source), m_choice(std::move(choice)), m_options(options),
          m_draft{.folder = m_choice.folder}
    {}

    Result<Draft> run()
    {
        if (m_choice.files.front().text)
            studyTexts();
        else if (const Status studied = studyPictures(); !studied)
            return studied.error();
        m_draft.text =
            draftHeading(m_source, m_choice.folder) + tilesText() + filesText() + checksText();
        m_draft.summary = summaryOf(m_levels, m_layout.coding, m_choice.patterns);
        std::ranges::transform(m_choice.files, std::back_inserter(m_draft.files),
                               &GuessedFile::name);
        if (std::ranges::any_of(m_guessers, &TileGuesser::hasTooMany))
            m_draft.notes.append(Tr::tr("There are too many different values for a tile each. The "
                                        "rare ones are kept, and shown as floor."));
        if (const Status tried = tryOut(); !tried)
            return tried.error().orIn(m_choice.folder);
        return m_draft;
    }

private:
    Status studyPictures()
    {
        if (m_options.splitsChannels)
            m_layout.channels = {Channel::Red, Channel::Green, Channel::Blue};
        m_guessers.assign(
            m_options.splitsChannels ? 3 : 1,
            TileGuesser(m_options.splitsChannels ? CellCoding::Number : CellCoding::Pixel));
        for (const GuessedFile &file : m_choice.files) {
            const Result<Picture> picture = m_source.file(joinPath(m_choice.folder, file.name))
                                                .value_or(Blob())
                                                .read()
                                                .then(readPicture);
            if (!picture)
                return picture.error().in(joinPath(m_choice.folder, file.name));
            ++m_levels;
            for (std::size_t i = 0; i < m_guessers.size(); ++i)
                m_guessers[i].addLevel(m_options.splitsChannels
                                           ? channelOf(picture->pixels, m_layout.channels[i])
                                           : picture->pixels);
        }
        return Done{};
    }

    void studyTexts()
    {
        const TextGuess &first = *m_choice.files.front().text;
        m_layout.coding = first.coding;
        m_layout.separator = first.separator;
        m_layout.encoding = m_options.encoding;
        m_layout.headings = first.headings;
        const bool isSigned = std::ranges::any_of(
            m_choice.files, [](const GuessedFile &file) { return file.text->hasSignedIds; });
        m_guessers.assign(first.layerCount(),
                          TileGuesser(first.coding, isSigned ? TopBit::Sign : TopBit::Unsigned));
        std::vector<const GuessedBoard *> starts;
        std::vector<const GuessedBoard *> ends;
        for (const GuessedFile &file : m_choice.files) {
            m_layout.digits = std::max(m_layout.digits, file.text->digits);
            m_layout.isRagged = m_layout.isRagged || file.text->isRagged;
            m_layout.isCollection = m_layout.isCollection || file.text->levelCount() > 1;
            m_layout.hasRemarks =
                m_layout.hasRemarks || file.text->hasLinesAfter || file.text->hasEmptyLines;
            for (std::size_t i = 0; const GuessedBoard &board : file.text->boards) {
                if (i % m_guessers.size() == 0)
                    starts.push_back(&board);
                m_guessers[i++ % m_guessers.size()].addLevel(board.rows);
                if (i % m_guessers.size() == 0)
                    ends.push_back(&board);
            }
        }
        m_levels = static_cast<int>(starts.size());
        m_header = guessHeader(starts, m_layout.isCollection);
        for (const GuessedBoard *board : starts) {
            const QString others =
                board->before.mid(0, board->before.size() - m_header.lines.size()).join(QString());
            m_layout.hasRemarks = m_layout.hasRemarks || rows::saysSomething(others);
        }
        findComments(starts);
        m_layout.footer = guessFooter(ends);
        if (m_layout.hasRemarks && !m_layout.isCollection)
            m_draft.notes.append(Tr::tr("The lines around the rows were not understood. They are "
                                        "kept as they are, even when a level is resized."));
        if (!m_header.numbers.empty())
            m_draft.notes.append(Tr::tr("What the other numbers of the header mean is not known. "
                                        "They are properties of each level."));
    }

    /// A remark of digits could otherwise pass for a row.
    void findComments(const std::vector<const GuessedBoard *> &levels)
    {
        for (const QString mark : {";", "//", "#", "'"}) {
            const auto startsSo = [&](const QString &line) {
                return line.trimmed().startsWith(mark);
            };
            const auto hasComment = [&](const GuessedBoard *board) {
                return std::ranges::any_of(
                    board->before.mid(0, board->before.size() - m_header.lines.size()), startsSo);
            };
            const auto isTile = [&](const TileGuesser &layer) {
                return m_layout.coding == CellCoding::Character
                       && layer.has(Cell{mark.front().unicode()});
            };
            if (m_layout.comment.isEmpty() && std::ranges::any_of(levels, hasComment)
                && std::ranges::none_of(m_guessers, isTile))
                m_layout.comment = mark;
        }
    }

    QString tilesText() const
    {
        const bool padsWithSpaces = m_layout.isRagged && m_layout.separator.isEmpty();
        QString properties;
        for (const auto &[name, value] : m_header.numbers)
            properties += QString("    { id = %1, default = %2 },\n")
                              .arg(tomlText(name), QString::number(value));
        const bool hasLayers = !m_layout.channels.empty() || !m_layout.headings.isEmpty();
        QString text = properties.isEmpty() || !hasLayers
                           ? QString()
                           : "properties = [\n" + std::exchange(properties, {}) + "]\n";
        for (std::size_t i = 0; i < m_guessers.size(); ++i) {
            if (hasLayers) {
                const QString channel = std::array{"red", "green", "blue"}[i % 3];
                const QString title = m_layout.headings.value(static_cast<qsizetype>(i));
                const bool isTelling =
                    lettersOf(title).size() > 1 && !text.contains(tomlText(lettersOf(title)));
                text += "\n[[layers]]\n"
                        + (title.isEmpty()
                               ? QString("id = \"%1\"\nchannel = \"%1\"\n").arg(channel)
                               : QString("id = %1\nheading = %2\n")
                                     .arg(tomlText(isTelling ? lettersOf(title).left(32)
                                                             : QString("layer-%1").arg(i + 1)),
                                          tomlText(title)));
            }
            text += "tiles = [\n    " + m_guessers[i].tiles(i == 0, padsWithSpaces).join(",\n    ")
                    + ",\n]\n";
        }
        return text
               + (properties.isEmpty() ? QString() : "\nproperties = [\n" + properties + "]\n");
    }

    QString filesText() const
    {
        QString text = filesHeading(m_layout.coding, m_choice.patterns);
        const auto add = [&](bool isNeeded, const QString &line, const QString &meaning) {
            if (isNeeded)
                text += commented(meaning) + line + u'\n';
        };
        add(!m_layout.separator.isEmpty(), "separator = " + tomlText(m_layout.separator),
            Tr::tr("What stands between two cells."));
        add(m_layout.digits > 0, "digits = " + QString::number(m_layout.digits),
            Tr::tr("Numbers are filled up with zeros to this many digits."));
        add(!m_layout.encoding.isEmpty(),
            "encoding = " + tomlText(QString::fromUtf8(m_layout.encoding)),
            Tr::tr("How the text is encoded, if not as UTF-8."));
        add(!m_header.lines.isEmpty(), "header = " + tomlList(m_header.lines),
            Tr::tr("The lines above the rows. {width} and {height} follow a resize; other names "
                   "are properties."));
        add(!m_layout.footer.isEmpty(), "footer = " + tomlList(m_layout.footer),
            Tr::tr("The lines that a new level gets below its rows."));
        add(m_layout.isCollection, "collection = true", Tr::tr("A file holds many levels."));
        add(!m_layout.comment.isEmpty(), "comment = " + tomlText(m_layout.comment),
            Tr::tr("What a comment line begins with."));
        add(m_layout.isRagged, "ragged = true", Tr::tr("A row may be shorter than the others."));
        add(m_layout.hasRemarks && !m_layout.isCollection, "remarks = true",
            Tr::tr("Lines that are no row are expected, and kept."));
        add(m_guessers.front().usesAlpha(), R"(alpha = { id = "transparency" })",
            Tr::tr("255 minus a pixel's alpha is a number that every tile has."));
        return text;
    }

    /// Reads the levels by the draft, and refuses it unless they come out as they were guessed.
    Status tryOut()
    {
        const Result<Bank> bank = readByDraft(m_source, m_draft);
        if (!bank || bank->count() != m_levels)
            return bank ? unsureCount(m_levels, bank->count()) : bank.error();
        auto next = bank->levels.begin();
        for (const GuessedFile &file : m_choice.files) {
            for (qsizetype i = 0; file.text && i < file.text->levelCount(); ++i) {
                if (const Status same = tryLevel((next++)->second, file, i); !same)
                    return same;
            }
        }
        return Done{};
    }

    Status tryLevel(const LevelRef &ref, const GuessedFile &file, qsizetype index)
    {
        const Result<Level> level = ref.load();
        if (!level)
            return level.error();
        for (qsizetype layer = 0; layer < file.text->layerCount(); ++layer) {
            const GuessedBoard &board = file.text->boards[index * file.text->layerCount() + layer];
            if (!isReadAs(board, level->grids[layer]))
                return Error{.file = joinPath(m_choice.folder, file.name),
                             .line = board.line,
                             .cause = Tr::tr("It is unsure which lines from here on are the rows "
                                             "of a level: it may be %1 x %2 or %3 x %4.")
                                          .arg(board.size().width)
                                          .arg(board.size().height)
                                          .arg(level->size().width)
                                          .arg(level->size().height)};
        }
        noteFirstProblem(*level, ref.sourceName(), m_draft);
        return Done{};
    }

    const FileSource &m_source;
    FileChoice m_choice;
    const DraftOptions &m_options;
    Draft m_draft;
    Layout m_layout;
    HeaderGuess m_header;
    std::vector<TileGuesser> m_guessers; ///< One for each layer.
    int m_levels = 0;
};

} // namespace

Result<Draft> draftRows(const FileSource &source, FileChoice choice, const DraftOptions &options)
{
    return Drafter(source, std::move(choice), options).run();
}

} // namespace tw::described
