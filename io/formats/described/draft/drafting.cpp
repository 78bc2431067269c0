#include "io/formats/described/draft/drafting.h"

#include "io/games/discovery.h"
#include "model/base/tr.h"

namespace tw::described {
namespace {

/// That of the nearest folder whose name says more than "levels".
QString gameNameAt(const FileSource &source, QString folder)
{
    static const QRegularExpression general(
        R"(\A(?:levels?|lvls?|maps?|stages?|res|resources?|assets?|data|content|src|worlds?|rooms?|)\z)",
        QRegularExpression::CaseInsensitiveOption);
    while (source.folderName(folder).contains(general) && source.folderAbove(folder))
        folder = *source.folderAbove(folder);
    return source.folderName(folder);
}

QString idFor(const QString &name)
{
    static const QRegularExpression other(R"([^\p{L}\p{N}]+)");
    const QString id = name.toLower().split(other, Qt::SkipEmptyParts).join(u'-').left(48);
    return id.isEmpty() || isReservedId(id) ? "my-" + (id.isEmpty() ? "game" : id) : id;
}

} // namespace

QString commented(const QString &words)
{
    return "# " + QString(words).replace(u'\n', "\n# ") + u'\n';
}

QString draftHeading(const FileSource &source, const QString &folder)
{
    const QString name = gameNameAt(source, folder);
    return commented(Tr::tr("This file tells Tilewright how the game keeps its levels. Change "
                            "it as you like:\nan open window follows at once. Help > Manual > "
                            "Descriptions has every key."))
           + QString("format = %1\nid = %2\nname = %3\n\n")
                 .arg(QString::number(descriptionVersion), tomlText(idFor(name)), tomlText(name))
           + commented(
               Tr::tr("One line for each value in the files. Give it a name, and any of these:"))
           + commented("  role = \"solid\"      "
                       + QStringList(roleNames.begin(), roleNames.end()).join(", "))
           + commented("  colour = \"ff8800\"   " + Tr::tr("its colour in the editor"))
           + commented("  icon = \"ladder\"     wall, water, door, key, gem, coin, player, "
                       "enemy, spikes, box, ...")
           + commented("  picture = { file = \"tiles.png\", size = 16, columns = 8, index = 3 }")
           + commented("  count = 1           " + Tr::tr("a level must have exactly this many"))
           + commented("  others = true       "
                       + Tr::tr("every value that is not listed means this tile too"));
}

QString checksText()
{
    return "\n[checks]\n"
           + commented(Tr::tr("Take the # away to have these checked while you paint."))
           + "# closed = true\n# reachable = [\"exit\"]\n# max_size = [64, 64]\n";
}

QString filesHeading(CellCoding coding, const FilePatterns &files)
{
    QString text =
        "\n[files]\n"
        + commented(Tr::tr("What a cell is: \"pixels\", \"characters\", \"numbers\" or \"words\"."))
        + "cells = " + tomlText(codingNames[static_cast<std::size_t>(coding)]) + u'\n'
        + commented(
            Tr::tr("The level files, from this folder. * is any text, and {n} the level's number."))
        + "levels = "
        + (files.levels.size() == 1 ? tomlText(files.levels.first()) : tomlList(files.levels))
        + u'\n';
    if (!files.exceptions.isEmpty())
        text += commented(Tr::tr("Files that are no levels."))
                + "except = " + tomlList(files.exceptions) + u'\n';
    if (files.firstNumber != 1)
        text += commented(Tr::tr("The number of the first level.")) + "first = 0\n";
    return text;
}

QString summaryOf(int levels, std::optional<CellCoding> coding, const FilePatterns &files)
{
    const QStringList cells{Tr::tr("numbers"), Tr::tr("pixels"), Tr::tr("characters"),
                            Tr::tr("words")};
    return Tr::tr("%n level(s) of %1, in %2.", nullptr, levels)
        .arg(coding ? cells[static_cast<int>(*coding)] : Tr::tr("listed things"),
             files.levels.mid(0, 3).join(", ") + (files.levels.size() > 3 ? ", …" : ""));
}

QString leftOutNote(const QString &sentence, const QStringList &names)
{
    constexpr qsizetype most = 500;
    return sentence.arg(u'"' + names.mid(0, most).join("\", \"")
                        + (names.size() > most ? "\", …" : "\""));
}

Result<Bank> readByDraft(const FileSource &source, Draft &draft)
{
    Result<std::vector<Description>> read =
        readDescriptions(draft.text.toUtf8(), fetcherFor(source, draft.folder));
    if (!read)
        return Error{.cause = Tr::tr("No description can be written for these files. %1")
                                  .arg(read.error().cause)};
    const auto game = std::make_shared<const DescribedGame>(std::move(read->front()));
    draft.game = game;
    const std::optional<Coverage> coverage = coverageBy(*game, source, draft.folder, {});
    if (!coverage)
        return Error{.cause = Tr::tr("No pattern fits the names of these files. Rename them.")};
    const Result<Loaded> loaded = coverage->format->read(source, coverage->location);
    if (!loaded)
        return loaded.error();
    // A game's first level is often a bare one.
    if (const Result<Level> sample =
            std::next(loaded->bank.levels.begin(), (loaded->bank.count() - 1) / 2)->second.load())
        draft.sample = *sample;
    return loaded->bank;
}

Error unsureCount(int guessed, int read)
{
    return {.cause =
                Tr::tr("Where one level ends and the next begins is unsure: there may be %1 or %2.")
                    .arg(guessed)
                    .arg(read)};
}

void noteFirstProblem(const Level &level, const QString &file, Draft &draft)
{
    constexpr qsizetype mostNotes = 8;
    if (draft.notes.size() >= mostNotes)
        return;
    const Problems problems = level.origin->problems.empty()
                                  ? level.game->check(level, Purpose::Played)
                                  : level.origin->problems;
    if (!problems.empty())
        draft.notes.append(
            Error{.file = file, .line = problems.front().line, .cause = problems.front().message}
                .text());
}

} // namespace tw::described
