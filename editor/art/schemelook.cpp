#include "editor/art/schemelook.h"

#include "editor/art/art.h"
#include "io/disk/disksource.h"
#include "io/formats/scheme/folders.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace tw {

Look lookOf(const scheme::Scheme &scheme, const scheme::Scope &scope)
{
    static const std::map<LookRole, QString> keywords{
        {LookRole::Floor, "Background"},
        {LookRole::GridLine, "Background Pattern"},
        {LookRole::Wall, "Wall A"},
        {LookRole::WallEdge, "Wall Outline A"},
        {LookRole::Body, "Snail Body"},
        {LookRole::Head, "Snail Shell"},
        {LookRole::Outline, "Snail Outline"},
        {LookRole::Eye, "Snail Eye"},
        {LookRole::Start, "Snail Glow"},
        {LookRole::Exit, "Exploration Points"},
        {LookRole::Enemy, "Enemies"},
        {LookRole::EnemyPath, "Enemy Warnings"},
        {LookRole::Gate, "Doors"},
        {LookRole::OtherGate, "Wall B"},
        {LookRole::OneWayGate, "Conveyor Belts"},
        {LookRole::Switch, "AI A"},
        {LookRole::Food, "Smiley 1"},
        {LookRole::PickUp, "Smiley 2"},
    };
    Look look;
    for (const auto &[role, keyword] : keywords) {
        if (const std::optional<Pixel> colour = scheme.colour(keyword, scope))
            look.colours[role] = toColour(*colour);
    }
    return look;
}

Result<Look> readLook(const QString &schemeFolder, scheme::Chapter chapter)
{
    if (!QFileInfo::exists(schemeFolder))
        return Error{.file = schemeFolder, .cause = Tr::tr("There is no such file or folder.")};
    const QStringList found = scheme::findSchemes(DiskSource(), schemeFolder);
    if (found.size() != 1)
        return Error{.file = schemeFolder,
                     .cause = Tr::tr("This is not the folder of one colour scheme.")};
    const Result<scheme::Scheme> read = scheme::readScheme(DiskSource(), found.first());
    if (!read)
        return read.error();
    return lookOf(*read, {chapter});
}

} // namespace tw
