#include "editor/panels/stamplibrary.h"

#include "editor/art/pictures.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "io/disk/disksource.h"
#include "model/base/tr.h"
#include "model/game/editions.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QListWidget>
#include <QPainter>
#include <QStandardPaths>

namespace tw {
namespace {

QString ownStampsPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/stamps.json";
}

Result<std::vector<NamedStamp>> stampsAt(const QString &path)
{
    if (!DiskSource().file(path))
        return std::vector<NamedStamp>();
    const Result<QByteArray> bytes = readFile(path, limits::tmjBytes);
    const auto stamps = bytes ? readStamps(*bytes) : bytes.error();
    return stamps ? stamps : stamps.error().in(path);
}

/// The name of a stamp that comes with the program, in the user's language.
QString translatedName(const QString &name)
{
    static constexpr std::array names{
        QT_TRANSLATE_NOOP("Tr", "Hollow post"),   QT_TRANSLATE_NOOP("Tr", "Diamond"),
        QT_TRANSLATE_NOOP("Tr", "Slalom"),        QT_TRANSLATE_NOOP("Tr", "Apple alcove"),
        QT_TRANSLATE_NOOP("Tr", "Apple door"),    QT_TRANSLATE_NOOP("Tr", "Switch lock"),
        QT_TRANSLATE_NOOP("Tr", "One-way valve"), QT_TRANSLATE_NOOP("Tr", "Speed run"),
        QT_TRANSLATE_NOOP("Tr", "Archer's nook"), QT_TRANSLATE_NOOP("Tr", "Guarded passage"),
        QT_TRANSLATE_NOOP("Tr", "Pillar"),        QT_TRANSLATE_NOOP("Tr", "Cross"),
        QT_TRANSLATE_NOOP("Tr", "Corner"),        QT_TRANSLATE_NOOP("Tr", "Stairs"),
        QT_TRANSLATE_NOOP("Tr", "Bricks")};
    const auto *found = std::ranges::find(names, name);
    return found == names.end() ? name : Tr::tr(*found);
}

QIcon stampIcon(const Clip &clip)
{
    return drawnIcon([clip](int side) {
        const QImage picture = renderThumbnail({clip.asLevel(), Look()}, clip.grid, {side, side});
        QImage square(side, side, QImage::Format_ARGB32_Premultiplied);
        square.fill(Qt::transparent);
        QPainter(&square).drawImage((side - picture.width()) / 2, (side - picture.height()) / 2,
                                    picture);
        return square;
    });
}

} // namespace

StampLibrary::StampLibrary(Workspace &workspace)
    : m_workspace(workspace), m_list(new QListWidget),
      m_keep(toolButton("add", Tr::tr("Keep the stamp or the selection"), [this] { keep(); })),
      m_remove(toolButton("delete", Tr::tr("Remove from the library"), [this] { remove(); }))
{
    forCommand("edit.keepStamp", m_keep);
    forCommand("edit.removeStamp", m_remove)->setEnabled(false);
    m_list->setAccessibleName(Tr::tr("Stamps"));
    m_list->setIconSize(iconSizeFor(*this, 40));
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(hintLabel(Tr::tr("Right-drag on the canvas takes a stamp.")), 1);
    buttons->addWidget(m_keep);
    buttons->addWidget(m_remove);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(m_list, 1);
    column->addLayout(buttons);

    const auto take = [this] {
        const int row = m_list->currentRow();
        m_remove->setEnabled(row >= 0 && row < m_ownCount);
        if (row >= 0)
            m_workspace.changeTools([&](Toolbox &tools) {
                Clip clip = m_stamps[row].clip;
                {
                    clip.game = m_workspace.level()->game;
                    clip.schema = m_workspace.level()->schema;
                }
                tools.take(std::move(clip));
            });
    };
    connect(m_list, &QListWidget::itemClicked, this, take);
    connect(m_list, &QListWidget::itemActivated, this, take);
    const auto follow = [this] {
        m_keep->setEnabled(canKeep());
        if (isVisible() && m_workspace.level() && m_listedFor != &m_workspace.gridSpec())
            refill();
    };
    connect(&workspace, &Workspace::changed, this, follow);
    connect(&workspace, &Workspace::toolsChanged, this, follow);
}

void StampLibrary::showEvent(QShowEvent *)
{
    refill();
}

void StampLibrary::refill()
{
    m_list->clear();
    m_stamps.clear();
    m_remove->setEnabled(false);
    m_listedFor = m_workspace.level() ? &m_workspace.gridSpec() : nullptr;
    for (const QString &path : {ownStampsPath(), QString(":/samples/stamps.json")}) {
        m_ownCount = m_list->count();
        const Result<std::vector<NamedStamp>> stamps = stampsAt(path);
        if (!stamps) {
            Q_EMIT m_workspace.message(stamps.error().text());
            continue;
        }
        for (const NamedStamp &named : *stamps) {
            if (!m_listedFor || !named.clip.game || named.clip.grid != m_workspace.grid()
                || !areEditions(*named.clip.game, *m_workspace.level()->game))
                continue;
            m_stamps.push_back(named);
            m_list->addItem(new QListWidgetItem(
                stampIcon(named.clip),
                path == ownStampsPath() ? named.name : translatedName(named.name)));
        }
    }
}

bool StampLibrary::canKeep() const
{
    return m_workspace.canEditLevel()
           && (m_workspace.tools().stamp || !m_workspace.selection().isEmpty());
}

void StampLibrary::keep()
{
    const Clip clip = m_workspace.tools().stamp.value_or(
        Clip::of(*m_workspace.level(), m_workspace.grid(), m_workspace.selection()));
    const QString name =
        QInputDialog::getText(this, Tr::tr("Keep Stamp"), Tr::tr("Name:")).trimmed();
    if (!name.isEmpty())
        changeOwn([&](std::vector<NamedStamp> &own) { own.insert(own.begin(), {name, clip}); });
}

void StampLibrary::remove()
{
    const int row = m_list->currentRow();
    if (row < 0 || row >= m_ownCount)
        return;
    const NamedStamp unwanted = m_stamps[row];
    if (confirm(this, Tr::tr("Remove the stamp \"%1\" for good?").arg(unwanted.name), {},
                Tr::tr("Remove")))
        changeOwn([&](std::vector<NamedStamp> &own) { std::erase(own, unwanted); });
}

/// Reads the file afresh, since another window may have changed it.
void StampLibrary::changeOwn(const std::function<void(std::vector<NamedStamp> &)> &change)
{
    Result<std::vector<NamedStamp>> own = stampsAt(ownStampsPath());
    if (own)
        change(*own);
    const Status written = own ? writeFile(ownStampsPath(), writeStamps(*own)) : own.error();
    if (!written)
        showError(this, Tr::tr("The stamp library could not be changed."), written.error());
    refill();
}

} // namespace tw
