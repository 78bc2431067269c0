#include "io/codec/tree/treecodec.h"

#include "io/codec/rows/leveltext.h"
#include "io/codec/rows/textstorage.h"
#include "io/codec/tree/levellist.h"
#include "io/codec/tree/treelevel.h"
#include "model/base/tr.h"
#include "model/edit/reshape.h"

namespace tw::tree {
namespace {

// What a level's origin has besides its own text, if it shares a file.

/// The comment at the end of its last line.
constexpr QLatin1StringView remarkSuffix(".remark");
/// The file with only its first level, from which a new file can be made.
constexpr QLatin1StringView frameSuffix(".frame");
/// It is there if the code round the level sets its size.
constexpr QLatin1StringView boundSuffix(".bound");

/// How many lines of a shared file come before a level's own.
enum class LinesBefore : int {};

std::optional<Blob> partOf(const FileSet &files, QLatin1StringView suffix)
{
    const auto part = files.empty() ? files.end() : files.find(ownFileIn(files)->first + suffix);
    return part == files.end() ? std::nullopt : std::optional(part->second);
}

/// Unlike rows, a document may be one long line.
Result<StoredText> readDocument(const Blob &file, const TreeForm &form)
{
    const Result<QByteArray> bytes = file.read(limits::gridTextBytes);
    if (!bytes)
        return bytes.error();
    StoredText stored = StoredText::decode(*bytes, form.encoding);
    if (const Status resolved = requireNoConflict(stored.text); !resolved)
        return resolved.error();
    return stored;
}

Error nothingToCopy()
{
    return {.cause = Tr::tr("A level of this game is made from the text of another, and there is "
                            "none. Add it to the game's own levels, or save it as a .dlv.")};
}

} // namespace

TreeCodec::TreeCodec(const Game &game, TreeForm form)
    : Codec(game, limits::gridTextBytes), m_form(std::move(form))
{}

Result<Outline> TreeCodec::outlineOf(QString text) const
{
    return m_form.each.isEmpty() ? Outline::of(std::move(text), m_form.syntax)
                                 : Outline::ofItem(std::move(text), m_form.syntax);
}

Result<Level> TreeCodec::levelIn(const Outline &outline, Level ground) const
{
    Result<TreeLevel> text = TreeLevel::read(outline, m_form, std::move(ground));
    if (!text)
        return text.error();
    Origin origin{.problems = text->problems(), .otherText = text->otherText()};
    origin.hasUnreadText = !origin.problems.empty();
    text->level.origin = std::make_shared<const Origin>(std::move(origin));
    return std::move(text->level);
}

Result<QString> TreeCodec::textFor(const Outline &outline, Level &level) const
{
    Level ground = m_form.layers.empty() ? level : game().emptyLevel();
    const Result<TreeLevel> before = TreeLevel::read(outline, m_form, ground);
    if (!before)
        return before.error();
    Result<QString> text = before->patched(level);
    if (!text || !m_form.hasOnlyRecords())
        return text;
    // Empty cells round the records are stored only as far as the file states a size.
    const Result<Outline> changed = outlineOf(*text);
    if (const Result<TreeLevel> after =
            changed ? TreeLevel::read(*changed, m_form, ground) : Error()) {
        const int lower = m_form.isYUpwards ? before->level.size().height - level.size().height : 0;
        const Rect frame{after->corner - before->corner - Point{0, lower}, after->level.size()};
        if (frame != level.grid().bounds())
            level = reframed(level, frame, level.schema->grid().blank);
    }
    return text;
}

Result<Level> TreeCodec::readAt(const FileSet &files, Level ground, int linesBefore) const
{
    Result<StoredText> stored = readDocument(ownFileIn(files)->second, m_form);
    const Result<Outline> outline = stored ? outlineOf(std::move(stored->text)) : stored.error();
    Result<Level> level = outline ? levelIn(*outline, std::move(ground)) : outline.error();
    if (!level) {
        Error error = level.error();
        if (error.line || linesBefore > 0)
            error.line = linesBefore + error.line.value_or(1);
        return error;
    }
    changeOrigin(level->origin, [&](Origin &origin) {
        origin.files = files;
        origin.own = LinesBefore{linesBefore};
        for (Problem &problem : origin.problems)
            problem.line = linesBefore + problem.line.value_or(1);
        if (const std::optional<Blob> remark = partOf(files, remarkSuffix))
            origin.otherText.append(readDocument(*remark, m_form)->text.trimmed());
    });
    return level;
}

Result<Level> TreeCodec::read(const FileSet &files) const
{
    return readAt(files, game().emptyLevel(), 0);
}

Result<Level> TreeCodec::readOnto(const FileSet &files, Level ground) const
{
    return readAt(files, std::move(ground), 0);
}

Result<Codec::Encoded> TreeCodec::encode(Level &level, const Destination &to) const
{
    const bool isNew = originalOf(level).size() == 0;
    const auto [name, file] =
        isNew ? to.neighbour().value_or(NamedFile()) : NamedFile(*ownFileIn(level.origin->files));
    if (file.size() == 0)
        return nothingToCopy();
    const Result<StoredText> stored = readDocument(file, m_form);
    if (!stored)
        return stored.error();
    const Result<Outline> outline =
        outlineOf(isNew && !m_form.each.isEmpty() ? withoutRemarks(stored->text, m_form.syntax)
                                                  : stored->text);
    const Result<QString> text = outline ? textFor(*outline, level) : outline.error();
    if (!text)
        return text.error();
    const Result<Blob> bytes = rows::fileInPlaceOf(
        file, *stored, isNew ? renamedForFile(*text, m_form.syntax, name, to.fileName) : *text);
    if (!bytes)
        return bytes.error();
    Encoded encoded{withOriginal(level, to, *bytes)};
    const Result<Level> reading =
        readOnto(encoded.files, m_form.layers.empty() ? level : game().emptyLevel());
    if (!reading)
        return Error{
            .cause = Tr::tr("A level would not read back as it is. %1").arg(reading.error().cause)};
    // A new entity gets the rest of the record that it was made from.
    for (std::size_t i = 0; i < std::min(level.entities.size(), reading->entities.size()); ++i) {
        if (level.entities[i].field<QString>(unnamedField))
            level.entities[i].fields[unnamedField] =
                reading->entities[i].field<QString>(unnamedField).value_or(QString());
    }
    encoded.reading = *reading;
    return encoded;
}

QStringList TreeCodec::linesRoundLevels(const FileSet &files) const
{
    const std::optional<Blob> frame = partOf(files, frameSuffix);
    const Result<StoredText> stored = frame ? readDocument(*frame, m_form) : Error();
    const Result<Outline> outline = stored ? Outline::of(stored->text, m_form.syntax) : Error();
    if (!outline)
        return {};
    const LevelList list(*outline, m_form);
    Changes cuts;
    for (const Found &level : list.levels())
        cuts.push_back({level.part.whole, {}});
    QStringList lines = replaced(stored->text, cuts).remove(u'\r').split(u'\n');
    lines.removeIf([](const QString &line) { return !rows::saysSomething(line); });
    return lines;
}

Origin TreeCodec::review(const Level &level) const
{
    Level meant = level;
    const Result<Encoded> saved = encode(meant, {});
    const auto lines =
        static_cast<int>(ownDataOf<LinesBefore>(level.origin).value_or(LinesBefore{}));
    const FileSet &files = saved ? saved->files : level.origin->files;
    const Result<Level> read = files.empty() ? Error() : readAt(files, game().emptyLevel(), lines);
    Origin origin = read ? *read->origin : Origin();
    if (read && !saved)
        origin.problems.push_back(
            {.code = "cannot-save", .message = saved.error().cause, .outlivesSave = true});
    return origin;
}

Result<std::vector<std::pair<FileSet, int>>> TreeCodec::sharesOf(const Blob &file,
                                                                 const QString &name) const
{
    const QString own = fileNameOf(name);
    if (m_form.each.isEmpty())
        return std::vector{std::pair(FileSet{{own, file}}, 0)};
    const Result<StoredText> stored = readDocument(file, m_form);
    const Result<Outline> outline =
        stored ? Outline::of(stored->text, m_form.syntax) : stored.error();
    if (!outline)
        return outline.error();
    const LevelList list(*outline, m_form);
    if (list.levels().empty())
        return Error{.cause = Tr::tr("There is no level at \"%1\".").arg(m_form.each.text())};
    const outline::ListEditor items(*outline);
    const Result<QString> frame = list.with({items.itemOf(list.levels().front().part)});
    const Blob frameFile(stored->encode(frame ? *frame : stored->text));
    // Each level that has it takes it into a container, so of many levels only the first do.
    const qint64 framed = 1 + 4 * limits::megabyte / frameFile.size();
    const bool isBound = list.setsSize();
    std::vector<std::pair<FileSet, int>> shares;
    int lines = 0;
    for (qsizetype done = 0; const Found &level : list.levels()) {
        const outline::NewItem item = items.itemOf(level.part);
        FileSet files{{own, Blob(stored->encode(item.text))}};
        if (!item.remark.isEmpty())
            files[own + remarkSuffix] = Blob(stored->encode(item.remark));
        if (std::ssize(shares) < framed)
            files[own + frameSuffix] = frameFile;
        if (isBound)
            files[own + boundSuffix] = Blob();
        lines += countLineEnds(
            (*outline)[{std::exchange(done, level.part.whole.begin), level.part.whole.begin}]);
        shares.emplace_back(std::move(files), lines);
        if (std::ssize(shares) > limits::levels) // enough to refuse it
            break;
    }
    return shares;
}

Result<std::vector<LevelRef>> TreeCodec::levelsIn(const Blob &file, const QString &name,
                                                  const QString &path) const
{
    const Result<std::vector<std::pair<FileSet, int>>> shares = sharesOf(file, name).in(path);
    if (!shares)
        return shares.error();
    std::vector<LevelRef> levels;
    for (const auto &share : *shares)
        levels.emplace_back(game(), name, share.first,
                            [this, path, lines = share.second](const FileSet &own) {
                                return readAt(own, game().emptyLevel(), lines).in(path);
                            });
    return levels;
}

Result<Blob> TreeCodec::joined(const std::vector<FileSet> &shares,
                               const std::optional<Blob> &former) const
{
    std::optional<Blob> file = former;
    std::vector<outline::NewItem> items;
    for (const FileSet &files : shares) {
        const Result<StoredText> own = readDocument(ownFileIn(files)->second, m_form);
        const Result<StoredText> remark =
            readDocument(partOf(files, remarkSuffix).value_or(Blob()), m_form);
        if (!own || !remark)
            return own ? remark.error() : own.error();
        items.push_back({own->text, remark->text});
        file = file ? file : partOf(files, frameSuffix);
    }
    const Result<StoredText> stored = file ? readDocument(*file, m_form) : nothingToCopy();
    const Result<Outline> outline =
        stored ? Outline::of(stored->text, m_form.syntax) : stored.error();
    if (!outline)
        return outline.error();
    const LevelList list(*outline, m_form);
    const Result<QString> text = list.levels().empty() ? nothingToCopy() : list.with(items);
    if (!text || *text == stored->text)
        return text ? *file : Result<Blob>(text.error());
    const Result<Outline> changed = Outline::of(*text, m_form.syntax);
    if (!changed || LevelList(*changed, m_form).levels().size() != shares.size())
        return Error{.cause = Tr::tr("The levels would not read back from \"%1\". Make this change "
                                     "in a text editor.")
                                  .arg(m_form.each.text())};
    return rows::fileInPlaceOf(*file, *stored, *text);
}

Result<Blob> TreeCodec::fileOf(const std::vector<LevelRef> &levels, Destination to,
                               const std::optional<Blob> &former) const
{
    if (m_form.each.isEmpty()) {
        Result<Blob> file = Codec::fileOf(levels, to, former);
        const std::optional<NamedFile> own = storedFileOf(levels.front());
        if (!file || !own || own->first == fileNameOf(to.fileName) || !isCode(m_form.syntax))
            return file;
        const Result<StoredText> stored = readDocument(*file, m_form);
        return stored ? rows::fileInPlaceOf(
                            *file, *stored,
                            renamedForFile(stored->text, m_form.syntax, own->first, to.fileName))
                      : file;
    }
    if (const auto old = former && !to.neighbour() ? sharesOf(*former, to.fileName) : Error())
        to.neighbour = [own = NamedFile(*ownFileIn(old->front().first))] { return own; };
    std::vector<FileSet> shares;
    for (const LevelRef &level : levels) {
        Result<FileSet> files = filesOf(level, to);
        if (!files)
            return files.error();
        to.neighbour = [own = NamedFile(*ownFileIn(*files))] { return own; };
        shares.push_back(std::move(*files));
    }
    if (const Status fit = requireBoundSize(levels, shares); !fit)
        return fit.error();
    return joined(shares, former);
}

Status TreeCodec::requireBoundSize(const std::vector<LevelRef> &levels,
                                   const std::vector<FileSet> &shares) const
{
    const auto bound = std::ranges::find_if(
        shares, [](const FileSet &files) { return partOf(files, boundSuffix).has_value(); });
    if (bound == shares.end())
        return Done{};
    const Result<Level> usual = read({*storedFileOf(levels[bound - shares.begin()])});
    for (const LevelRef &level : levels) {
        if (usual && !level.untouchedFiles() && level.load()->size() != usual->size())
            return Error{
                .cause = Tr::tr("The code sets one size for all levels, so each must stay %1 x %2.")
                             .arg(usual->size().width)
                             .arg(usual->size().height)};
    }
    return Done{};
}

} // namespace tw::tree
