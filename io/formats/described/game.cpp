#include "io/formats/described/game.h"

#include "io/codec/rows/rowscodec.h"
#include "model/games/catalogue.h"
#include "model/games/described/checks.h"
#include "model/games/described/ground.h"
#include "model/games/described/repairs.h"

#include <QCryptographicHash>

namespace tw::described {

DescribedGame::DescribedGame(Description description)
    : GameWithFiles(description.info), m_description(std::move(description)),
      m_rows(*this, m_description.layout), m_codec(makeCodec())
{}

Level DescribedGame::defaultLevel(std::optional<Size> size) const
{
    Level level = emptyLevel(size);
    complete(level);
    return level;
}

void DescribedGame::complete(Level &level) const
{
    meetRequirements(level, m_description.requirements);
}

Problems DescribedGame::check(const Level &level, Purpose) const
{
    return checkLevel(level, m_description.requirements);
}

std::optional<CellSet> DescribedGame::reachable(const Level &level) const
{
    const Ground ground(level);
    return ground.starts().empty() ? std::nullopt : std::optional(ground.reached());
}

const FieldSpec *DescribedGame::titleProperty() const
{
    for (const char *key : {"title", "name"}) {
        if (const FieldSpec *spec = property(key);
            spec && spec->choices.isEmpty() && std::holds_alternative<QString>(spec->defaultValue))
            return spec;
    }
    return nullptr;
}

std::optional<QString> DescribedGame::titleOf(const Level &level) const
{
    if (const FieldSpec *spec = titleProperty())
        return level.property<QString>(spec->key).simplified();
    if (!layout().isCollection || !layout().hasRemarks)
        return {};
    return level.origin ? level.origin->title : QString();
}

Status DescribedGame::retitle(Level &level, const QString &title) const
{
    const FieldSpec *spec = titleProperty();
    if (!spec)
        return dynamic_cast<const rows::RowsCodec &>(m_codec->ofCells()).retitle(level, title);
    level.properties[spec->key] = title;
    return Done{};
}

const DescribedGame &gameOf(Description description)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(description.info.id.toUtf8());
    for (const auto &[name, file] : description.files) {
        hash.addData(QString("\n%1 %2\n").arg(file.size()).arg(name).toUtf8());
        hash.addData(*file.read());
    }
    for (const Problem &warning : description.warnings)
        hash.addData(warning.message.toUtf8());
    // Levels on any thread point to their game, so none is ever given up.
    static std::mutex mutex;
    static auto *const games = new std::map<QByteArray, std::unique_ptr<DescribedGame>>;
    const std::scoped_lock lock(mutex);
    std::unique_ptr<DescribedGame> &game = (*games)[hash.result()];
    if (!game)
        game = makeGame(std::move(description));
    catalogue().add(*game);
    return *game;
}

} // namespace tw::described
