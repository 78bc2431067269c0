#include "app/arguments.h"
#include "app/commands/commands.h"
#include "io/disk/disksource.h"
#include "io/disk/lock.h"
#include "io/disk/store.h"
#include "io/files/reportfile.h"
#include "io/formats/described/draft/draft.h"
#include "io/text/textfile.h"
#include "model/base/tr.h"

#include <QDir>
#include <QStringDecoder>

namespace tw {

namespace {

Result<described::DraftOptions::Example> exampleIn(const QString &path, const QString &typed,
                                                   const QByteArray &encoding)
{
    const Result<QByteArray> bytes = readFile(path, limits::gridTextBytes);
    if (!bytes)
        return bytes.error();
    const QString text = StoredText::decode(*bytes, encoding).text;
    const std::vector<TextRange> lines = linesIn(text, {0, text.size()});
    const std::size_t first = typed.section(u'-', 0, 0).toUInt();
    const std::size_t last = typed.section(u'-', -1).toUInt();
    if (first < 1 || last < first || last > lines.size())
        return Error{
            .file = path,
            .cause = Tr::tr("--lines takes the first and the last line of a level, as in 12-20.")};
    return described::DraftOptions::Example{path, {lines[first - 1].begin, lines[last - 1].end}};
}

Result<described::DraftOptions> draftOptions(const QCommandLineParser &parser,
                                             const QStringList &paths)
{
    described::DraftOptions options;
    const QStringList kinds{"numbers", "pixels", "characters", "words", "channels"};
    if (parser.isSet("cells")) {
        const qsizetype index = kinds.indexOf(parser.value("cells"));
        if (index < 0)
            return Error{.cause = Tr::tr("--cells takes one of: %1.").arg(kinds.join(", "))};
        options.splitsChannels = kinds[index] == "channels";
        options.coding =
            options.splitsChannels ? CellCoding::Pixel : static_cast<CellCoding>(index);
    }
    options.encoding = parser.value("encoding").toUtf8();
    if (parser.isSet("encoding") && !QStringDecoder(options.encoding.constData()).isValid())
        return Error{.cause = Tr::tr("--encoding takes a name such as ISO-8859-1 or UTF-16LE.")};
    if (parser.isSet("pick")) {
        options.pick = parser.value("pick").toInt() - 1;
        if (options.pick < 0)
            return Error{.cause =
                             Tr::tr("--pick takes a number from the list that describe prints.")};
    }
    if (parser.isSet("lines")) {
        const Result<described::DraftOptions::Example> example =
            exampleIn(paths.last(), parser.value("lines"), options.encoding);
        if (!example)
            return example.error();
        options.example = *example;
    }
    const QString folder = folderOf(QDir::cleanPath(parser.value("out")));
    const auto liesThere = [&](const QString &path) {
        return DiskSource().liesUnder(path, folder) || QDir(path) == QDir(folder);
    };
    if (parser.isSet("out") && std::ranges::all_of(paths, liesThere))
        options.folder = folder;
    return options;
}

ExitCode runDescribe(const QCommandLineParser &parser, Console &console)
{
    if (parser.isSet("schema")) {
        console.write(*readFile(":/schema/tilewright.schema.json", limits::textBytes));
        return ExitCode::Done;
    }
    QStringList paths;
    std::ranges::transform(parser.positionalArguments(), std::back_inserter(paths),
                           QDir::cleanPath);
    if (paths.isEmpty())
        return console.fail({.cause = Tr::tr("An argument is missing.")});
    const Result<described::DraftOptions> options = draftOptions(parser, paths);
    if (!options)
        return console.fail(options.error());
    const Result<described::Draft> draft =
        described::draftDescription(DiskSource(), paths, *options);
    if (!draft)
        return console.fail(draft.error());
    const QString usual = joinPath(draft->folder, descriptionName);
    const QString out = parser.isSet("out") ? parser.value("out") : usual;
    FileSet levels;
    for (const QString &name : draft->files)
        levels[name] = blobOnDisk(joinPath(draft->folder, name));
    if (const Status free = requireNoFileOf(out, Store(draft->folder, levels)); !free)
        return console.fail(free.error());
    const Result<Lock> lock = Lock::take({{folderOf(out), Access::Write}});
    if (!lock)
        return console.fail(lock.error());
    if (sys::exists(out) && !parser.isSet("force"))
        return console.fail(alreadyThere(out));
    if (const Status written = writeFile(out, draft->text.toUtf8()); !written)
        return console.fail(written.error());
    console.print(Tr::tr("%1: %2").arg(out, draft->summary));
    for (const QString &note : draft->notes)
        console.note(note);
    if (QFileInfo(out) != QFileInfo(usual))
        console.note(Tr::tr("The levels open by it once it is %1. Until then, give it to --game.")
                         .arg(usual));
    return ExitCode::Done;
}

} // namespace

Command describeCommand()
{
    return {
        .name = "describe",
        .usage = "PATH...",
        .summary = Tr::tr("Drafts a description of a game from its level files."),
        .fewestArguments = 0,
        .mostArguments = std::numeric_limits<int>::max(),
        .options = {{"out", Tr::tr("Where to write it, if not beside the levels."), "FILE"},
                    {"cells",
                     Tr::tr("What the cells are: pixels, channels, characters, numbers or words."),
                     "KIND"},
                    {"pick", Tr::tr("Which of the listed readings to take, if it is unsure."), "N"},
                    {"lines", Tr::tr("The lines of one level, in the last file that is named."),
                     "FROM-TO"},
                    {"encoding", Tr::tr("How the text is encoded, if not as UTF-8."), "NAME"},
                    {"schema", Tr::tr("Prints the JSON Schema of descriptions instead.")},
                    forceOption()},
        .run = runDescribe};
}

} // namespace tw
