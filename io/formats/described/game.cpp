#include "io/formats/described/game.h"

#include "io/codec/pixels/pixelscodec.h"
#include "io/codec/rows/collectioncodec.h"
#include "io/formats/described/formats.h"
#include "io/formats/described/ruledgame.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"
#include "model/games/described/checks.h"
#include "model/games/described/ground.h"
#include "model/games/described/repairs.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace tw::described {

DescribedGame::DescribedGame(Description description)
    : Game(description.info), m_description(std::move(description)),
      m_rows(*this, m_description.layout), m_codec(makeCodec())
{}

DescribedGame::~DescribedGame() = default;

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
        return dynamic_cast<const RowsCodec &>(*m_codec).retitle(level, title);
    level.properties[spec->key] = title;
    return Done{};
}

std::vector<Channel> DescribedGame::channels() const
{
    std::vector<Channel> all;
    for (const LayerLayout &layer : layout().layers) {
        if (layer.channel)
            all.push_back(*layer.channel);
    }
    return all;
}

std::unique_ptr<Codec> DescribedGame::makeCodec() const
{
    if (layout().coding == CellCoding::Pixel)
        return std::make_unique<PixelsCodec>(*this, channels());
    if (layout().isCollection)
        return std::make_unique<CollectionCodec>(m_rows, layout().patterns);
    return std::make_unique<RowsCodec>(m_rows);
}

bool DescribedGame::canBeNumbered(const QStringList &patterns) const
{
    return patterns.size() == 1 && !layout().isCollection
           && NamePattern(patterns.first()).isNumbered();
}

const Format &
DescribedGame::formatCalled(const QStringList &key,
                            const std::function<std::unique_ptr<Format>()> &make) const
{
    const std::scoped_lock lock(m_mutex);
    std::unique_ptr<Format> &format = m_formats[key];
    if (!format)
        format = make();
    return *format;
}

const Format &DescribedGame::fileFormat(const QString &extension) const
{
    const QString usual = layout().coding == CellCoding::Pixel ? "png" : "txt";
    const QString own =
        extension.isEmpty() || !NamePattern(extension).isPlain() ? usual : extension.toLower();
    return formatCalled({"file", own},
                        [&] { return makeFileFormat(m_description, *m_codec, own); });
}

const Format &DescribedGame::folderFormat(const QStringList &patterns, bool isNumbered) const
{
    return formatCalled(QStringList{isNumbered ? "numbered" : "named"} + patterns, [&] {
        return makeFolderFormat(m_description, *m_codec, patterns, isNumbered);
    });
}

const GameFiles &DescribedGame::files() const
{
    std::call_once(m_hasFiles, [this] {
        QStringList patterns = layout().patterns;
        takeCommonFolders(patterns);
        m_files = {.formats = {&folderFormat(patterns, canBeNumbered(patterns))},
                   .codec = m_codec.get(),
                   .definition = {m_description.files, m_description.namedFiles,
                                  m_description.index.has_value()},
                   .hasRaggedRows = layout().isRagged,
                   .channels = channels()};
        for (const QString &pattern : std::as_const(patterns)) {
            if (const Format *format = &fileFormat(QFileInfo(pattern).suffix());
                std::ranges::count(m_files.formats, format) == 0)
                m_files.formats.push_back(format);
        }
    });
    return m_files;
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
    if (!game && description.info.hasScript)
        game = std::make_unique<RuledGame>(std::move(description));
    else if (!game)
        game = std::make_unique<DescribedGame>(std::move(description));
    catalogue().add(*game);
    return *game;
}

} // namespace tw::described
