#include "io/games/games.h"

#include "io/formats/described/game.h"
#include "io/formats/jcrawl/formats.h"
#include "io/formats/snakepp/formats.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tw {

const std::vector<const GameFiles *> &builtInGameFiles()
{
    static const std::vector all{&snakepp::gameFiles(), &jcrawl::gameFiles()};
    return all;
}

const GameFiles &gameFilesOf(const Game &game)
{
    if (const auto *own = dynamic_cast<const GameWithFiles *>(&game))
        return own->files();
    for (const GameFiles *files : builtInGameFiles()) {
        if (&files->codec->game() == &game)
            return *files;
    }
    static const GameFiles none;
    return none;
}

bool hasDescription(const Game &game)
{
    return !gameFilesOf(game).definition.files.empty();
}

const Format *installedFormatOf(const Game &game)
{
    const std::vector<const Format *> &formats = gameFilesOf(game).formats;
    const auto found = std::ranges::find_if(
        formats, [](const Format *format) { return format->info().isCampaign(); });
    return found == formats.end() ? nullptr : *found;
}

QByteArray packGame(const Game &game)
{
    const FileSet &definition = gameFilesOf(game).definition.files;
    if (definition.empty())
        return {};
    QJsonObject files;
    for (const auto &[name, file] : definition)
        files[name] = QString::fromLatin1(file.read()->toBase64());
    return QJsonDocument({{"id", game.id()}, {"files", files}}).toJson(QJsonDocument::Compact);
}

Result<const Game *> unpackGame(const QByteArray &packed)
{
    const QJsonDocument json = packed.size() > 2 * limits::definitionBytes
                                   ? QJsonDocument()
                                   : QJsonDocument::fromJson(packed);
    const auto fetch = [&](const QString &path) -> Result<Blob> {
        const QJsonValue file = json["files"][path];
        if (!file.isString())
            return Error{.cause = Tr::tr("There is no such file.")};
        return Blob(QByteArray::fromBase64(file.toString().toLatin1()));
    };
    const auto unreadable = [](const QString &why) {
        return Error{.cause =
                         Tr::tr("The description that it carries cannot be read. %1").arg(why)};
    };
    const Result<Blob> text = fetch(descriptionName);
    if (!text)
        return unreadable(text.error().in(descriptionName).text());
    auto descriptions = described::readDescriptions(*text->read(), fetch).in(descriptionName);
    if (!descriptions)
        return unreadable(descriptions.error().text());
    for (described::Description &description : *descriptions) {
        if (description.info.id == json["id"].toString())
            return &described::gameOf(std::move(description));
    }
    return unreadable({});
}

void reviewOrigin(Level &level)
{
    const Codec *codec = level.origin ? gameFilesOf(*level.game).codec : nullptr;
    if (!codec)
        return;
    const Origin reviewed = codec->review(level);
    changeOrigin(level.origin, [&](Origin &origin) {
        std::erase_if(origin.problems, [](const Problem &problem) { return problem.outlivesSave; });
        origin.problems.insert(origin.problems.begin(), reviewed.problems.begin(),
                               reviewed.problems.end());
        origin.otherText = reviewed.otherText;
        origin.title = reviewed.title;
        origin.hasUnreadText = origin.hasUnreadText || reviewed.hasUnreadText;
    });
}

} // namespace tw
