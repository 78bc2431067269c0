#include "io/merge/headings.h"

#include "io/codec/rows/collectioncodec.h"
#include "io/codec/rows/textstorage.h"
#include "io/text/textrange.h"
#include "model/compare/textmerge.h"

namespace tw {

namespace {

using HeadingPart = HeadingKey::Part;
constexpr std::array headingParts{HeadingPart::Ahead, HeadingPart::After};

QString nameInOrigin(const FileSet &files, HeadingPart part)
{
    return ownFileIn(files)->first
           + (part == HeadingPart::Ahead ? rows::preambleSuffix : rows::epilogueSuffix);
}

/// Null unless the game's files are collections.
const rows::RowsSpec *collectionsOf(const Game &game)
{
    const Codec *own = gameFilesOf(game).codec;
    const auto *codec =
        own ? dynamic_cast<const rows::CollectionCodec *>(&own->ofCells()) : nullptr;
    return codec ? &codec->spec() : nullptr;
}

QStringList headingLines(QString text)
{
    return text.remove(u'\r').split(u'\n');
}

/// A comma or an empty line between two levels comes and goes with them, and does not count.
void addCode(QString between, QStringList &pieces)
{
    if (std::ranges::any_of(between, [](QChar c) { return c.isLetterOrNumber(); }))
        pieces.append(between.remove(u'\r'));
}

void noteCodeAhead(const LevelRef &ref, const QString &file, Headings &headings)
{
    const rows::RowsSpec *spec = collectionsOf(ref.game());
    const FileSet files = spec ? originFilesOf(ref) : FileSet();
    QStringList pieces;
    for (const auto &[name, part] : files) {
        if (const Result<StoredText> stored =
                spec && name.endsWith(rows::betweenSuffix) ? rows::readText(*spec, part) : Error())
            addCode(stored->text, pieces);
    }
    if (!pieces.isEmpty())
        headings[{file, HeadingPart::Between}] += pieces;
}

/// Nothing unless there are as many pieces as it has.
std::optional<QString> withCodeBetween(QString text, const rows::Collection &collection,
                                       const QStringList &wanted)
{
    QStringList present;
    for (const QString &between : collection.between)
        addCode(between, present);
    if (present.join(QString()).simplified() == wanted.join(QString()).simplified())
        return text;
    if (present.size() != wanted.size())
        return {};
    const QString end = lineEndIn(text);
    for (qsizetype i = 0, at = 0; i < present.size(); ++i) {
        const QString was = present[i].replace(u'\n', end);
        const QString is = QString(wanted[i]).replace(u'\n', end);
        at = text.indexOf(was, at);
        if (at < 0)
            return {};
        text.replace(at, was.size(), is);
        at += is.size();
    }
    return text;
}

void takeFromLevel(LevelRef &ref, const QString &file, Headings &headings)
{
    const rows::RowsSpec *spec = collectionsOf(ref.game());
    const bool isPlainlyBare = ref.untouchedFiles() && ref.untouchedFiles()->size() < 2;
    Result<Level> level = spec && !isPlainlyBare ? ref.load() : Error();
    if (!level || !level->origin || level->origin->files.size() < 2)
        return;
    Origin origin = *level->origin;
    for (const HeadingPart part : headingParts) {
        const auto own = origin.files.find(nameInOrigin(origin.files, part));
        if (own == origin.files.end())
            continue;
        const Result<StoredText> stored = rows::readText(*spec, own->second);
        if (stored && headings.try_emplace({file, part}, headingLines(stored->text)).second)
            origin.files.erase(own);
    }
    if (origin.files.size() == level->origin->files.size())
        return;
    level->origin = std::make_shared<const Origin>(std::move(origin));
    reviewOrigin(*level);
    ref = ref.edited(*level);
}

void giveToLevel(LevelRef &ref, HeadingPart part, const QStringList &lines)
{
    const rows::RowsSpec *spec = collectionsOf(ref.game());
    Result<Level> level = spec ? ref.load() : Error();
    if (!level || !level->origin || level->origin->files.empty())
        return;
    if (const Result<StoredText> own = rows::readText(*spec, originalOf(*level)))
        changeOrigin(level->origin, [&](Origin &origin) {
            origin.files[nameInOrigin(origin.files, part)] =
                Blob(own->encode(lines.join(lineEndIn(own->text))));
        });
    ref = ref.edited(*level);
}

Result<Blob> withHeadingsOf(const rows::RowsSpec &spec, const Blob &file, const QString &key,
                            const Headings &headings)
{
    const Result<StoredText> stored = rows::readText(spec, file);
    if (!stored)
        return stored.error();
    const rows::Collection collection = rows::Collection::split(spec, stored->text);
    const auto wanted = [&](HeadingPart part, const QString &present) {
        const QStringList lines = valueIn(headings, {key, part}).value_or(QStringList{QString()});
        return lines == headingLines(present) ? present : lines.join(lineEndIn(stored->text));
    };
    const std::optional<QString> middle = withCodeBetween(
        stored->text.mid(collection.preamble.size()).chopped(collection.epilogue.size()),
        collection, valueIn(headings, {key, HeadingPart::Between}).value_or(QStringList()));
    if (!middle)
        return Error{.cause = Tr::tr("They added or removed code between the levels. Make the same "
                                     "change in ours first.")};
    const QString after = wanted(HeadingPart::After, collection.epilogue);
    const bool lacksLineEnd =
        collection.epilogue.isEmpty() && !after.isEmpty() && !middle->endsWith(u'\n');
    const QString text = wanted(HeadingPart::Ahead, collection.preamble) + *middle
                         + (lacksLineEnd ? lineEndIn(*middle) : QString()) + after;
    if (text == stored->text)
        return file;
    if (rows::Collection::split(spec, text).levels.size() != collection.levels.size())
        return Error{.cause = Tr::tr("With the merged heading, the levels would not read back.")};
    return rows::fileInPlaceOf(file, *stored, text);
}

Blob fileIn(const Opened &version, const QString &name)
{
    const QString &own = version.location.name;
    return valueIn(version.loaded.files, own.isEmpty() ? name : own).value_or(Blob());
}

/// The versions of a file merged line by line, if that gives just the levels of `merged`. It then
/// has all that either side did round them.
std::optional<Blob> joinedAsText(const rows::RowsSpec &spec, const Three<Opened> &versions,
                                 const QString &name, const Blob &merged)
{
    const std::optional<Blob> joined =
        mergedFile(versions.map([&](const Opened &version) { return fileIn(version, name); }),
                   AdjacentLines::Clash);
    const auto levelsIn = [&](const Blob &file) {
        const Result<StoredText> stored = rows::readText(spec, file);
        QStringList levels =
            stored ? rows::Collection::split(spec, stored->text).levels : QStringList();
        for (QString &level : levels)
            level = level.remove(u'\r').trimmed();
        return levels;
    };
    return joined && levelsIn(*joined) == levelsIn(merged) ? joined : std::nullopt;
}

/// Gives each version of a file the merged levels, so that only the code round them differs, and
/// merges that line by line. Nothing if both sides changed the same lines of it.
std::optional<Blob> withCodeMerged(const Codec &codec, const Three<Opened> &versions,
                                   const QString &name, const Blob &merged)
{
    const Result<std::vector<LevelRef>> levels = codec.levelsIn(merged, name, name);
    const Three<Blob> files =
        versions.map([&](const Opened &version) { return fileIn(version, name); });
    const Three<Blob> alike = files.map([&](const Blob &file) {
        const Result<Blob> filled = levels ? codec.fileOf(*levels, {name}, file) : Error();
        return filled ? *filled : file;
    });
    if (files.theirs.size() == 0 || alike.theirs == alike.base)
        return merged;
    const std::optional<Blob> joined =
        mergedFile({alike.base, merged, alike.theirs}, AdjacentLines::Merge);
    const Result<std::vector<LevelRef>> read =
        joined ? codec.levelsIn(*joined, name, name) : Error();
    return read && levels && read->size() == levels->size() ? joined : std::nullopt;
}

} // namespace

std::vector<Headings> takeHeadings(const std::vector<Bank *> &versions, HeadingUse use)
{
    const bool areSingleFiles = std::ranges::all_of(versions, [](const Bank *bank) {
        return std::ranges::all_of(bank->levels, [&](const auto &entry) {
            const QString &name = entry.second.sourceName();
            return name.isEmpty() || name == bank->levels.begin()->second.sourceName();
        });
    });
    std::vector<Headings> all;
    for (Bank *bank : versions) {
        Headings &headings = all.emplace_back();
        std::set<QString> seen;
        for (auto &[slot, level] : bank->levels) {
            const QString file = areSingleFiles ? QString() : level.sourceName();
            const Codec *codec = gameFilesOf(level.game()).codec;
            if (const QStringList code =
                    use == HeadingUse::Comparing && codec && seen.insert(file).second
                        ? codec->ofCells().linesRoundLevels(originFilesOf(level))
                        : QStringList();
                !code.isEmpty())
                headings[{file, HeadingPart::Ahead}] = code;
            noteCodeAhead(level, file, headings);
            takeFromLevel(level, file, headings);
        }
    }
    return all;
}

QStringList changedHeadings(const Headings &before, const Headings &after)
{
    Headings all = before;
    all.insert(after.begin(), after.end());
    QStringList changes;
    for (const auto &entry : all) {
        const HeadingKey &key = entry.first;
        const auto linesIn = [&](const Headings &headings) {
            QStringList lines =
                valueIn(headings, key).value_or(QStringList()).join(u'\n').split(u'\n');
            lines.removeAll(QString());
            return lines;
        };
        for (const QString &line : changedLines(linesIn(before), linesIn(after)))
            changes.append(
                Tr::tr("%1: %2").arg(key.file.isEmpty() ? Tr::tr("The heading") : key.file, line));
    }
    return changes;
}

Headings mergedHeadings(const Three<Headings> &headings, Conflicts &conflicts)
{
    return mergedMap(headings, [&](const HeadingKey &key, const auto &versions) {
        const Three<QStringList> lines = versions.map([](const std::optional<QStringList> &own) {
            return own.value_or(QStringList{QString()});
        });
        QStringList merged = mergedLines(lines).value_or(QStringList());
        if (merged.isEmpty())
            merged = pick(lines, key.file.isEmpty() ? Tr::tr("The heading") : key.file, quotedLines,
                          conflicts);
        return merged == QStringList{QString()} ? std::nullopt : std::optional(merged);
    });
}

Bank withHeadings(Bank bank, const Headings &headings)
{
    std::map<QString, LevelRef *> firstLevels;
    for (auto &[slot, level] : bank.levels) {
        firstLevels.try_emplace({}, &level);
        firstLevels.try_emplace(level.sourceName(), &level);
    }
    for (const auto &[key, lines] : headings) {
        if (const std::optional<LevelRef *> level = valueIn(firstLevels, key.file);
            level && key.part != HeadingPart::Between)
            giveToLevel(**level, key.part, lines);
    }
    return bank;
}

Status putHeadings(FileSet &files, const Three<Opened> &versions, const Headings &headings,
                   Conflicts &conflicts)
{
    const Opened &saved = versions.ours;
    const FormatInfo &info = saved.format->info();
    const rows::RowsSpec *spec = info.packsLevels ? collectionsOf(*info.game) : nullptr;
    const bool isOneFile = !headings.empty() && headings.begin()->first.file.isEmpty();
    std::set<QString> names;
    for (const auto &entry : saved.loaded.bank.levels)
        names.insert(entry.second.sourceName());
    for (const QString &name : names) {
        if (!info.packsLevels || !files.contains(name))
            continue;
        if (!spec) {
            const std::optional<Blob> file = withCodeMerged(
                gameFilesOf(*info.game).codec->ofCells(), versions, name, files[name]);
            if (!file)
                conflicts.push_back(
                    {Tr::tr("Both sides changed what lies round the levels in %1. Ours is kept.")
                         .arg(name)});
            files[name] = file.value_or(files[name]);
            continue;
        }
        const std::optional<Blob> joined = joinedAsText(*spec, versions, name, files[name]);
        const Result<Blob> file =
            joined ? *joined
                   : withHeadingsOf(*spec, files[name], isOneFile ? QString() : name, headings);
        if (!file)
            return file.error().orIn(joinPath(saved.location.folder, name));
        files[name] = *file;
    }
    return Done{};
}

} // namespace tw
