#include "editor/art/pictures.h"
#include "editor/panels/panels.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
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
    explicit StampLibrary(const WindowContext &context) : m_workspace(context.workspace)
    {
        const CommandMenu menu = context.actions.in(Menu::Edit).unlisted();
        menu.add(
            {"edit.keepStamp", Tr::tr("&Keep as a Named Stamp…"), {}, "add"},
            [this] {
                return m_workspace.canEditLevel()
                       && (m_workspace.tools().stamp || !m_workspace.selection().isEmpty());
            },
            [this] { keep(); });
        menu.add(
            {"edit.removeStamp", Tr::tr("Remove the Named Stamp…"), {}, "delete"},
            [this] { return m_list->currentRow() >= 0 && m_list->currentRow() < m_ownCount; },
            [this] { remove(); });
        m_list->setIconSize(iconSizeFor(*this, 32));
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setWordWrap(true);
        m_list->viewport()->setBackgroundRole(QPalette::Window);
        QBoxLayout *buttons =
            rowLayout({namedButton(context.actions["edit.keepStamp"], Tr::tr("Keep…")), spareRoom,
                       toolButton(context.actions["edit.removeStamp"])});
        setLayout(columnLayout(
            {{m_list, 1},
             hintLabel(Tr::tr(
                 "Right-drag on the level to take a stamp. Keep it, and it is listed here.")),
             buttons},
            QMargins() + metrics::gap, metrics::gap));

        const auto take = [this] {
            const int row = m_list->currentRow();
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
        connect(&m_workspace, &Workspace::changed, this, [this] {
            if (isVisible() && m_workspace.level() && m_listedFor != &m_workspace.gridSpec())
                refill();
        });
    }

private:
    void showEvent(QShowEvent *) override { refill(); }

    void refill()
    {
        m_list->clear();
        m_stamps.clear();
        m_listedFor = m_workspace.level() ? &m_workspace.gridSpec() : nullptr;
        for (const QString &path : {ownStampsPath(), QString(":/samples/stamps.json")}) {
            m_ownCount = m_list->count();
            const Result<std::vector<NamedStamp>> stamps = stampsAt(path);
            if (!stamps) {
                Q_EMIT m_workspace.message(stamps.error().text());
                continue;
            }
            for (const NamedStamp &named : *stamps) {
                if (!m_listedFor || !named.clip.game || !named.clip.suits(m_workspace.grid())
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
            Clip::of(*m_workspace.level(), m_workspace.layers(), m_workspace.selection()));
        const QString name =
            QInputDialog::getText(this, Tr::tr("Keep Stamp"), Tr::tr("Name:")).trimmed();
        if (!name.isEmpty())
            changeOwn([&](std::vector<NamedStamp> &own) { own.insert(own.begin(), {name, clip}); });
    }

    void remove()
    {
        const NamedStamp unwanted = m_stamps[m_list->currentRow()];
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
    QListWidget *m_list = listWidget(Tr::tr("Stamps"));
    const GridSpec *m_listedFor = nullptr;
    std::vector<NamedStamp> m_stamps; ///< One for each row; the user's come first.
    int m_ownCount = 0;
};

} // namespace

QWidget *makeStampLibrary(const WindowContext &context)
{
    return new StampLibrary(context);
}

} // namespace tw
