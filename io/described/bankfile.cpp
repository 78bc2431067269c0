#include "io/described/bankfile.h"

#include "io/described/collection.h"
#include "io/described/levelfile.h"
#include "model/base/tr.h"

namespace tw::described {

namespace {

Error tooManyLevels(const QString &path, qsizetype number)
{
    return {.file = path,
            .cause =
                Tr::tr("This would be level %1; the limit is %2.").arg(number).arg(limits::levels)};
}

Status readCollection(const DescribedGame &game, const Blob &file, const QString &name,
                      const QString &path, Slot slot, Bank &bank)
{
    const Result<StoredText> stored = readText(file);
    if (!stored)
        return stored.error().in(path);
    const Collection collection = Collection::split(game, stored->text);
    if (collection.levels.isEmpty())
        return Error{
            .file = path,
            .cause = Tr::tr("It holds no level that fits the description of %1.").arg(game.name())};
    if (const qsizetype last = numberOf(slot) - 1 + collection.levels.size(); last > limits::levels)
        return tooManyLevels(path, last);
    int linesBefore = countLineEnds(collection.preamble);
    for (int i = 0; const QString &text : collection.levels) {
        FileSet files{{fileNameOf(name), Blob(stored->encode(text))}};
        if (i == 0 && !collection.preamble.isEmpty())
            files[fileNameOf(name) + preambleSuffix] = Blob(stored->encode(collection.preamble));
        bank.put(Slot{numberOf(slot) + i++}, storedLevel(game, name, files, path, linesBefore));
        linesBefore += countLineEnds(text);
    }
    return Done{};
}

Result<Blob> writeCollection(const DescribedGame &game, const std::vector<FileSet> &levels,
                             const std::optional<Blob> &former)
{
    const Result<StoredText> before = former ? readText(*former) : Error();
    const Collection model = before ? Collection::split(game, before->text) : Collection();
    StoredText manner = before ? *before : StoredText();
    Collection collection{model.preamble};
    for (const FileSet &files : levels) {
        for (const auto &[name, file] : files) {
            const Result<StoredText> stored = readText(file);
            if (!stored)
                return stored.error();
            if (!before && manner.encoding == QStringConverter::Utf8 && !manner.hasBom)
                manner = *stored;
            if (name == ownFileIn(files)->first)
                collection.levels.append(stored->text);
            else if (!before && collection.preamble.isEmpty())
                collection.preamble = stored->text;
        }
    }
    if (before && collection.levels == model.levels)
        return *former;
    const QString text = collection.joined(game, model);
    if (Collection::split(game, text).levels.size() != collection.levels.size())
        return Error{.cause = Tr::tr("The levels would not read back one by one. Each needs at "
                                     "least two rows, with tiles in each.")};
    return Blob(manner.encode(text));
}

} // namespace

Status readBankFile(const DescribedGame &game, const FileSource &source, const QString &folder,
                    const QString &name, Slot slot, Loaded &loaded)
{
    const QString path = joinPath(folder, name);
    if (const Status open = source.access(path); !open)
        return open;
    if (numberOf(slot) > limits::levels)
        return tooManyLevels(path, numberOf(slot));
    const Blob file = loaded.files[name] = source.file(path).value_or(Blob());
    file.keepInMemoryUpTo(game.layout().coding == CellCoding::Pixel ? limits::fileBytes
                                                                    : limits::gridTextBytes);
    if (game.layout().isCollection)
        return readCollection(game, file, name, path, slot, loaded.bank);
    loaded.bank.put(slot, storedLevel(game, name, {{fileNameOf(name), file}}, path));
    return Done{};
}

Result<Blob> writeBankFile(const DescribedGame &game, const std::vector<LevelRef> &levels,
                           const QString &name, const std::optional<Blob> &former)
{
    std::vector<FileSet> files;
    for (const LevelRef &level : levels) {
        const Result<FileSet> own = filesOfLevel(game, level, name);
        if (!own)
            return own.error();
        files.push_back(*own);
    }
    if (game.layout().isCollection)
        return writeCollection(game, files, former);
    if (files.size() > 1)
        return Error{.cause = Tr::tr("The description has no name for another level's file. Put * "
                                     "or {n} in \"levels\".")};
    return ownFileIn(files.front())->second;
}

Losses lossesInOwnFiles(const Bank &bank)
{
    Losses losses;
    for (const auto &[slot, ref] : bank.levels) {
        const Result<Level> level = ref.untouchedFiles() ? Error() : ref.load();
        for (const auto &attachment : level ? level->attachments : FileSet())
            losses.push_back(
                {.what = Tr::tr("the attachment %1").arg(attachment.first), .slot = slot});
    }
    return losses;
}

} // namespace tw::described
