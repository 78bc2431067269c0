#include "editor/inspector/parts.h"

#include "editor/art/pictures.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QFormLayout>

namespace tw {

QFormLayout *inspectorForm()
{
    auto *form = new QFormLayout;
    form->setContentsMargins({});
    form->setHorizontalSpacing(metrics::margin);
    form->setVerticalSpacing(metrics::gap);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return form;
}

QString tallyText(const std::vector<std::pair<QString, std::int64_t>> &counts)
{
    constexpr std::size_t mostNamed = 6;
    QStringList parts;
    for (const auto &[name, count] : std::span(counts).first(std::min(counts.size(), mostNamed))) {
        // A line may not end between a count and its name.
        parts.append(Tr::tr("%1 × %2")
                         .replace(u' ', QChar::Nbsp)
                         .arg(QLocale().toString(static_cast<qlonglong>(count)), name));
    }
    if (counts.size() > mostNamed)
        parts.append(
            Tr::tr("%n other kind(s)", nullptr, static_cast<int>(counts.size() - mostNamed)));
    return parts.join(", ");
}

QIcon subjectIcon(const Workspace &workspace, const PictureSubject &subject)
{
    return drawnIcon([game = workspace.level()->game, properties = workspace.level()->properties,
                      look = workspace.look(), subject](int side) {
        Level level = game->emptyLevel();
        level.properties = properties;
        return renderSubject({level, look}, subject, side);
    });
}

} // namespace tw
