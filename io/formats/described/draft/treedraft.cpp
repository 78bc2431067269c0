// The draft for levels inside code or documents, and for lists of things.

#include "io/formats/described/draft/drafting.h"
#include "io/formats/described/draft/evidence.h"
#include "io/formats/described/draft/recorddraft.h"
#include "io/formats/described/draft/tileguess.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace tw::described {
namespace {

QString listText(const char *key, const QStringList &tables)
{
    return tables.isEmpty() ? QString() : key + (" = [\n    " + tables.join(",\n    ")) + ",\n]\n";
}

QString recordsText(const KeyValues &keys)
{
    QString text =
        "\n[records]\n"
        + commented(Tr::tr("Where each thing is listed, and where its kind and place are in it."));
    for (const auto &[key, value] : keys)
        text += key + " = " + value + u'\n';
    return text;
}

QString syntaxText(Syntax syntax)
{
    return tomlText(outline::syntaxNames[static_cast<std::size_t>(syntax)]);
}

std::vector<const LevelGuess *> levelsOf(const std::vector<GuessedTree> &files)
{
    std::vector<const LevelGuess *> levels;
    for (const GuessedTree &file : files)
        std::ranges::transform(file.guess.levels, std::back_inserter(levels),
                               [](const LevelGuess &level) { return &level; });
    return levels;
}

Size largestOf(Size a, Size b)
{
    return {std::max(a.width, b.width), std::max(a.height, b.height)};
}

class TreeDrafter
{
public:
    TreeDrafter(const FileSource &source, std::vector<GuessedTree> files, Draft draft,
                const DraftOptions &options)
        : m_source(source), m_files(std::move(files)), m_first(m_files.front().guess),
          m_levels(levelsOf(m_files)), m_options(options), m_draft(std::move(draft)),
          m_form(m_first.grid.form), m_coding(m_first.grid.coding)
    {}

    Result<Draft> run()
    {
        const bool hasOne = m_draft.files.size() == 1;
        const Naming naming =
            !m_first.each.isEmpty()
                ? (hasOne || isCode(m_first.syntax) ? Naming::Exact : Naming::ByExtension)
            : isCode(m_first.syntax) && weightOfNames(folderOf(m_files[0].name) + "/x") < 10
                ? Naming::NumberedOrExact
                : Naming::Any;
        const FilePatterns patterns = patternsFor(m_source, m_draft.folder, m_draft.files, naming);
        settleCells();
        const RecordsDraft records = draftRecords(
            m_levels, {m_first.syntax, hasGrids() ? std::optional(m_largest) : std::nullopt,
                       m_form.isByColumn});
        if (!hasGrids() && records.usual.empty())
            return Error{
                .file = joinPath(m_draft.folder, m_files.front().name),
                .cause = Tr::tr(
                    "It seems to build its level with code, which Tilewright does not run.")};
        m_scale = records.units.scale;
        m_draft.doubt = records.units.doubt;
        if (!m_draft.doubt.isEmpty())
            m_draft.notes.append(m_draft.doubt);
        if (records.units.isScaleUnsure)
            m_draft.notes.append(Tr::tr(
                "The places of things seem to be pixels. Check \"scale\", the size of a cell."));
        const auto write = [&] {
            m_draft.text =
                draftHeading(m_source, m_draft.folder) + listText("entities", records.entities)
                + listText("properties", properties()) + tilesText(records)
                + filesHeading(m_coding, patterns) + placesText() + sizeText() + unreadText()
                + (records.usual.empty() ? QString() : recordsText(records.usual)) + checksText();
        };
        // The tiles are the values that a first draft reads.
        m_tiles.assign(m_first.layers.size(), TileGuesser(m_coding));
        write();
        const Status tried = tryOut();
        write();
        const Result<Bank> bank = tried ? readByDraft(m_source, m_draft) : tried.error();
        if (!bank)
            return bank.error().orIn(joinPath(m_draft.folder, m_files.front().name));
        m_draft.summary =
            summaryOf(bank->count(), hasGrids() ? std::optional(m_coding) : std::nullopt, patterns);
        if (!m_first.unread.isEmpty())
            m_draft.notes.append(leftOutNote(
                Tr::tr("These parts of a level were not understood, and are kept as they are: %1."),
                m_first.unread));
        return m_draft;
    }

private:
    bool hasGrids() const { return !m_first.layers.isEmpty(); }

    /// The place that fits all the files.
    QString commonPlace(const std::function<QString(const TreeGuess &)> &placeIn) const
    {
        const QString first = placeIn(m_first);
        if (m_first.syntax == Syntax::Text || first.isEmpty())
            return first;
        QStringList steps;
        for (int depth = 0; depth <= first.count(u'/'); ++depth) {
            QStringList all;
            for (const GuessedTree &file : m_files) {
                if (const QString own = placeIn(file.guess);
                    own.count(u'/') == first.count(u'/') && !own.isEmpty())
                    all.append(own.section(u'/', depth, depth));
            }
            steps.append(commonStep(all));
        }
        return steps.join(u'/');
    }

    void settleCells()
    {
        for (const GuessedTree &file : m_files) {
            const GridGuess &grid = file.guess.grid;
            m_coding = grid.coding == CellCoding::Word || !hasGrids() ? CellCoding::Word : m_coding;
            m_form.digits = std::max(m_form.digits, grid.form.digits);
            m_form.isRagged = m_form.isRagged || grid.form.isRagged;
            m_form.indent = grid.linesAreRows ? std::min(m_form.indent, grid.form.indent)
                                              : std::max(m_form.indent, grid.form.indent);
        }
        std::vector<Grid> grids;
        for (const LevelGuess *level : hasGrids() ? m_levels : std::vector<const LevelGuess *>())
            m_largest = largestOf(m_largest, grids.emplace_back(level->layers.front()).size());
        if (!m_form.isByColumn && m_first.width.isEmpty() && lieOnTheirSides(grids)) {
            m_form.isByColumn = true;
            m_draft.notes.append(
                Tr::tr("Each line seems to be a column, since the ground lies at their ends."));
        }
        if (m_form.isByColumn)
            std::swap(m_largest.width, m_largest.height);
    }

    QStringList tilesOfLayer(qsizetype layer) const
    {
        return m_tiles[layer].tiles(layer == 0,
                                    m_form.isRagged && m_coding == CellCoding::Character);
    }

    QString gridText(qsizetype layer) const
    {
        return (m_first.grid.rowStep.isEmpty() ? "grid = " : "rows = ")
               + tomlText(commonPlace(
                   [layer](const TreeGuess &guess) { return guess.layers.value(layer); }))
               + u'\n';
    }

    QString tilesText(const RecordsDraft &records) const
    {
        if (!hasGrids())
            return listText("tiles", TileGuesser(m_coding).tiles(true, false) + records.tiles);
        if (m_first.layers.size() == 1)
            return listText("tiles", tilesOfLayer(0));
        static const QRegularExpression plain(R"(\A[\p{L}\p{N}_-]{2,40}\z)");
        QString text;
        for (qsizetype i = 0; i < m_first.layers.size(); ++i) {
            const QString name = m_first.layerNames.value(i);
            const bool isTelling = name.contains(plain) && m_first.layerNames.count(name) == 1;
            text +=
                "\n[[layers]]\nid = " + tomlText(isTelling ? name : QString("layer-%1").arg(i + 1))
                + u'\n' + gridText(i) + listText("tiles", tilesOfLayer(i));
        }
        return text;
    }

    QStringList properties() const
    {
        constexpr qsizetype most = 12;
        QStringList tables;
        QSet<QString> ids{"width", "height", "cells", "entities"};
        for (const Leaf &first : m_levels.front()->values) {
            std::vector<const Leaf *> values;
            for (const LevelGuess *level : m_levels) {
                if (const auto own = std::ranges::find(level->values, first.path, &Leaf::path);
                    own != level->values.end())
                    values.push_back(&*own);
            }
            const bool isRow = !m_first.grid.rowStep.isEmpty()
                               && withCounters(first.key()) == m_first.grid.rowStep;
            const bool isStart = std::ranges::all_of(m_levels, [&](const LevelGuess *level) {
                return level->start && level->start->leaf(first.path);
            });
            // A value that some levels lack, or work out, would be shown falsely for those.
            if (values.size() == m_levels.size() && !isStart
                && !(m_first.width + m_first.height).contains(first.path)
                && !m_first.layers.contains(first.path) && !isRow
                && std::ranges::count(m_levels.front()->values, first.path, &Leaf::path) == 1
                && tables.size() < most)
                tables.append(fieldTable(values, true, ids));
        }
        return tables;
    }

    QString placesText() const
    {
        QString text;
        const auto add = [&](bool isNeeded, const QString &line, const QString &meaning) {
            if (isNeeded)
                text += commented(meaning) + line + u'\n';
        };
        add(true, "syntax = " + syntaxText(m_first.syntax),
            Tr::tr("The kind of text. Help > Manual > Places explains the keys below."));
        add(!m_first.each.isEmpty(), "each = " + tomlText(commonPlace(&TreeGuess::each)),
            Tr::tr("Where each level lies in a file."));
        add(m_first.layers.size() == 1, gridText(0).trimmed(), Tr::tr("Where its cells lie."));
        add(!m_form.separator.isEmpty(), "separator = " + tomlText(m_form.separator),
            Tr::tr("What stands between two cells."));
        add(!m_form.rowSeparator.isEmpty(), "row_separator = " + tomlText(m_form.rowSeparator),
            Tr::tr("What ends a row."));
        add(m_form.cellWidth > 0, "cell_width = 2\nbase = 16",
            Tr::tr("Each cell is two hex digits."));
        add(m_form.digits > 0, "digits = " + QString::number(m_form.digits),
            Tr::tr("Numbers are filled up with zeros to this many digits."));
        add(m_form.indent > 0, "indent = " + QString::number(m_form.indent),
            Tr::tr("The spaces ahead of each row that are no cells."));
        add(m_form.isRagged, "ragged = true", Tr::tr("A row may be shorter than the others."));
        add(m_form.isByColumn, "by_column = true", Tr::tr("Each line is a column of the level."));
        add(!m_options.encoding.isEmpty(),
            "encoding = " + tomlText(QString::fromUtf8(m_options.encoding)),
            Tr::tr("How the text is encoded, if not as UTF-8."));
        return text;
    }

    QString unreadText() const
    {
        constexpr qsizetype most = 40;
        QStringList places;
        for (const GuessedTree &file : m_files)
            places += file.guess.unreadPlaces;
        places.removeDuplicates();
        places.removeIf([this](const QString &place) { // a size, as in "size": [21, 12]
            return !(m_first.width + m_first.height).filter(place + u'/').isEmpty();
        });
        if (places.isEmpty())
            return {};
        return commented(
                   Tr::tr("These seem to hold positions that were not understood, so a resize "
                          "must not shift cells."))
               + "unread_places = " + tomlList(places.mid(0, most)) + u'\n';
    }

    /// The length that most levels have, if the cells of all can be cut so.
    std::optional<int> sharedSide(int Size::*side) const
    {
        std::map<int, std::size_t> counts;
        for (const LevelGuess *level : m_levels)
            ++counts[level->layers.front().size().*side];
        const auto [length, count] =
            *std::ranges::max_element(counts, {}, [](const auto &each) { return each.second; });
        const auto divides = [&](const LevelGuess *level) {
            return level->layers.front().size().area() % length == 0;
        };
        const bool isShared =
            m_first.grid.linesAreRows ? count == m_levels.size() : 2 * count > m_levels.size();
        return isShared && std::ranges::all_of(m_levels, divides) ? std::optional(length)
                                                                  : std::nullopt;
    }

    QString sizeText() const
    {
        const auto isInCells = [this](const QString &place) {
            const std::vector<Leaf> &values = m_levels.front()->values;
            const auto value = std::ranges::find(values, place, &Leaf::path);
            return hasGrids() || m_scale == 1 || value == values.end()
                   || value->number() < 4 * m_scale;
        };
        QString text;
        for (const auto &[key, place] :
             {std::pair("width", &TreeGuess::width), {"height", &TreeGuess::height}}) {
            QStringList places = m_first.*place;
            places.removeDuplicates();
            if (places.size() == 1)
                places = {commonPlace(
                    [own = place](const TreeGuess &guess) { return (guess.*own).value(0); })};
            if (!places.isEmpty() && isInCells(places.first()))
                text +=
                    key
                    + (" = " + (places.size() == 1 ? tomlText(places.first()) : tomlList(places)))
                    + u'\n';
        }
        if (!text.isEmpty())
            return commented(Tr::tr("Where the file states the size. It follows a resize.")) + text;
        if (!hasGrids() || (!m_first.grid.isFlat && !m_first.isSizeSetElsewhere))
            return {};
        std::optional<int> width = sharedSide(&Size::width);
        std::optional<int> height = sharedSide(&Size::height);
        if (m_form.isByColumn)
            std::swap(width, height);
        text = width && height ? QString("size = [%1, %2]\n").arg(*width).arg(*height)
               : width         ? QString("width = %1\n").arg(*width)
               : height        ? QString("height = %1\n").arg(*height)
                               : QString();
        return text.isEmpty() ? text
                              : commented(Tr::tr("The game's code seems to set the size. If it can "
                                                 "be another, change this."))
                                    + text;
    }

    /// As its lines lie; nothing if it has no grid.
    Size sizeInFile(const Level &level) const
    {
        const Size size = hasGrids() ? level.size() : Size();
        return m_form.isByColumn ? Size{size.height, size.width} : size;
    }

    /// Refuses the draft unless it reads each level that was guessed. It may find more like them,
    /// which were too bare to be noticed.
    Status tryOut()
    {
        const Result<Bank> bank = readByDraft(m_source, m_draft);
        if (!bank)
            return bank.error();
        std::multiset<std::int64_t> areas;
        std::set<int> widths;
        for (const LevelGuess *level : m_levels) {
            const Size size = hasGrids() ? level->layers.front().size() : Size();
            areas.insert(size.area());
            widths.insert(size.width);
        }
        const std::set<std::int64_t> usual(areas.begin(), areas.end());
        int unforeseen = 0;
        for (const auto &[slot, ref] : bank->levels) {
            const Result<Level> level = ref.load();
            if (!level)
                return level.error();
            const Size size = sizeInFile(*level);
            const std::int64_t area = size.area();
            if (!areas.extract(area) && !usual.contains(area)
                && likenessOfCells(level->grid()) == 0)
                return Error{
                    .file =
                        joinPath(m_draft.folder, m_draft.files.filter(ref.sourceName()).value(0)),
                    .cause = Tr::tr(
                        "It is unsure which cells belong to a level here. Point one out, or if "
                        "the levels are packed, see Packed Levels in the manual.")};
            unforeseen += widths.contains(size.width) ? 0 : 1;
            for (std::size_t i = 0; i < m_tiles.size(); ++i)
                m_tiles[i].addLevel(level->grids[i]);
            if (!level->origin->problems.empty())
                noteFirstProblem(*level, ref.sourceName(), m_draft);
        }
        if (3 * unforeseen > bank->count())
            return Error{.cause = Tr::tr("It is unsure how wide the levels are.")};
        if (!areas.empty())
            return unsureCount(static_cast<int>(m_levels.size()), bank->count());
        return Done{};
    }

    const FileSource &m_source;
    std::vector<GuessedTree> m_files;
    const TreeGuess &m_first;
    std::vector<const LevelGuess *> m_levels;
    const DraftOptions &m_options;
    Draft m_draft;
    tree::CellForm m_form;
    CellCoding m_coding;
    std::vector<TileGuesser> m_tiles; ///< One for each layer.
    Size m_largest;
    int m_scale = 1;
};

} // namespace

Result<Draft> draftTrees(const FileSource &source, std::vector<GuessedTree> files, Draft draft,
                         const DraftOptions &options)
{
    return TreeDrafter(source, std::move(files), std::move(draft), options).run();
}

Result<Draft> withSecondFiles(const FileSource &source, const std::vector<GuessedTree> &files,
                              Draft draft)
{
    const QString &name = files.front().name;
    const bool isCalledAlike =
        files.size() > 1 && fileNameOf(name) == fileNameOf(files.back().name);
    RecordsDraft records = draftRecords(
        levelsOf(files), {files.front().guess.syntax, largestOf(draft.sample->size(), {64, 64})});
    records.usual.insert(
        records.usual.begin(),
        {{"file", tomlText(isCalledAlike ? fileNameOf(name) : "*." + QFileInfo(name).suffix())},
         {"syntax", syntaxText(files.front().guess.syntax)}});
    draft.text.insert(draftHeading(source, draft.folder).size(),
                      listText("entities", records.entities));
    draft.text.replace(checksText(), recordsText(records.usual) + checksText());
    if (const Result<Bank> bank = readByDraft(source, draft); !bank)
        return bank.error();
    std::ranges::transform(files, std::back_inserter(draft.files), &GuessedTree::name);
    return draft;
}

} // namespace tw::described
