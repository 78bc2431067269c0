#include "editor/convert/keptmappings.h"

#include "editor/preferences/recentpaths.h"
#include "editor/widgets/controls.h"
#include "io/disk/writer.h"
#include "io/files/bankfiles.h"
#include "model/base/tr.h"

#include <QFileDialog>
#include <QSettings>
#include <QUrl>

namespace tw {
namespace {

/// One for each tileset that the maps use.
std::set<QString> mappingSettingsFor(const Convertibles &inputs, const Game &game)
{
    std::set<QString> keys;
    for (const Convertible &input : inputs.levels) {
        for (const QString &tileset : input.map() ? input.map()->tilesets : QStringList())
            keys.insert("mappings/" + game.id() + "/tileset-"
                        + QString::fromLatin1(QUrl::toPercentEncoding(tileset)));
    }
    return keys;
}

} // namespace

std::optional<Mapping> askToLoadMapping(QWidget *parent, const QString &from,
                                        const std::vector<const Game *> &targets)
{
    const QString path = QFileDialog::getOpenFileName(parent, Tr::tr("Load Mapping"), lastFolder(),
                                                      Tr::tr("Mappings (*.json)"));
    if (path.isEmpty())
        return {};
    Result<Mapping> mapping = readMapping(path);
    if (mapping) {
        const auto target = std::ranges::find(targets, mapping->to->id(), &Game::id);
        if (target != targets.end() && FlatMap::areAlike(mapping->from, from)) {
            mapping->to = *target;
            return *mapping;
        }
        mapping = Error{
            .cause = Tr::tr("It leads from \"%1\" to %2.").arg(mapping->from, mapping->to->name())};
    }
    showError(parent, Tr::tr("The mapping cannot be used here."), mapping.error().in(path));
    return {};
}

void askToSaveMapping(QWidget *parent, const Mapping &mapping)
{
    const QString path = QFileDialog::getSaveFileName(parent, Tr::tr("Save Mapping"),
                                                      joinPath(lastFolder(), "mapping.json"),
                                                      Tr::tr("Mappings (*.json)"));
    if (const Status written = path.isEmpty() ? Done{} : writeFile(path, mapping.toJson());
        !written)
        showError(parent, Tr::tr("The mapping could not be saved."), written.error());
}

Mapping rememberedMapping(const Convertibles &inputs, const Game &game)
{
    const QSettings settings;
    Mapping all{.to = &game};
    for (const QString &key : mappingSettingsFor(inputs, game)) {
        if (const Result<Mapping> one = Mapping::fromJson(settings.value(key).toByteArray()))
            all.fillIn(*one);
    }
    return all;
}

void rememberMapping(const Convertibles &inputs, const Mapping &own, const Mapping &used)
{
    // A guess about the layers or the empty cells holds only for the map that it was made for.
    Mapping kept = own;
    for (const auto &rule : used.rules) {
        if (rule.first != "empty" && !rule.first.startsWith("layer:"))
            kept.rules.insert(rule);
    }
    QSettings settings;
    for (const QString &key : mappingSettingsFor(inputs, *used.to))
        settings.setValue(key, kept.toJson());
}

} // namespace tw
