#include "editor/art/pictures.h"
#include "editor/panels/panels.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "io/clip/stampfile.h"
#include "io/disk/disksource.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QInputDialog>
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
    return readFile(path, limits::tmjBytes).then(readStamps).in(path);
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

class StampLibrary final : public QWidget
{
public:
    explicit StampLibrary(Workspace &workspace) : m_workspace(workspace)
    {
        forCommand("edit.keepStamp", m_keep);
        forCommand("edit.removeStamp", m_remove)->setEnabled(false);
        m_list->setIconSize(iconSizeFor(*this, 40));
        QBoxLayout *buttons = rowLayout(
            {{hintLabel(Tr::tr("Right-drag on the canvas takes a stamp.")), 1}, m_keep, m_remove});
        setLayout(columnLayout({{m_list, 1}, buttons}, QMargins(6, 6, 6, 6)));

        const auto take = [this] {
            const int row = m_list->currentRow();
            m_remove->setEnabled(row >= 0 && row < m_ownCount);
            if (row >= 0)
                m_workspace.changeTools([&](Toolbox &tools) {
                    Clip clip = m_stamps[row].clip;
                    clip.game = m_workspace.level()->game;
                    clip.schema = m_workspace.level()->schema;
                    tools.take(std::move(clip));
                });
        };
        connect(m_list, &QListWidget::itemClicked, this, take);
        connect(m_list, &QListWidget::itemActivated, this, take);
        const auto follow = [this] {
            m_keep->setEnabled(
                m_workspace.level()
                && (m_workspace.tools().stamp || !m_workspace.selection().isEmpty()));
            if (isVisible() && m_workspace.level() && m_listedFor != &m_workspace.gridSpec())
                refill();
        };
        connect(&workspace, &Workspace::changed, this, follow);
        connect(&workspace, &Workspace::toolsChanged, this, follow);
    }

private:
    void showEvent(QShowEvent *) override { refill(); }

    void refill()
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

    /// Asks for a name, and keeps the brush's stamp or else the selection.
    void keep()
    {
        const Clip clip = m_workspace.tools().stamp.value_or(
            Clip::of(*m_workspace.level(), m_workspace.grid(), m_workspace.selection()));
        const QString name =
            QInputDialog::getText(this, Tr::tr("Keep Stamp"), Tr::tr("Name:")).trimmed();
        if (!name.isEmpty())
            changeOwn([&](std::vector<NamedStamp> &own) { own.insert(own.begin(), {name, clip}); });
    }

    void remove()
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
    void changeOwn(const std::function<void(std::vector<NamedStamp> &)> &change)
    {
        Result<std::vector<NamedStamp>> own = stampsAt(ownStampsPath());
        if (own)
            change(*own);
        const Status written = own ? writeFile(ownStampsPath(), writeStamps(*own)) : own.error();
        if (!written)
            showError(this, Tr::tr("The stamp library could not be changed."), written.error());
        refill();
    }

    Workspace &m_workspace;
    QListWidget *m_list = named(Tr::tr("Stamps"), new QListWidget);
    QToolButton *m_keep =
        toolButton("add", Tr::tr("Keep the stamp or the selection"), [this] { keep(); });
    QToolButton *m_remove =
        toolButton("delete", Tr::tr("Remove from the library"), [this] { remove(); });
    const GridSpec *m_listedFor = nullptr;
    std::vector<NamedStamp> m_stamps; ///< One for each row; the user's come first.
    int m_ownCount = 0;
};

} // namespace

QWidget *makeStampLibrary(Workspace &workspace)
{
    return new StampLibrary(workspace);
}

} // namespace tw
