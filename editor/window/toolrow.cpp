#include "editor/tools/toolspecs.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "editor/window/windowparts.h"
#include "model/base/tr.h"

#include <QMenu>

namespace tw {
namespace {

/// Tools that share one button, as its modes.
struct ToolFamily
{
    QString name;
    std::vector<std::pair<Tool, QString>> modes;
    QToolButton *button = nullptr;
    std::size_t lastUsed = 0;
};

std::vector<ToolFamily> toolFamilies()
{
    return {
        {Tr::tr("Select"),
         {{Tool::Select, Tr::tr("An area")}, {Tool::SelectSame, Tr::tr("All alike")}}},
        {Tr::tr("Brush"), {{Tool::Brush, Tr::tr("Normal")}, {Tool::Scatter, Tr::tr("Scatter")}}},
        {Tr::tr("Eraser"), {{Tool::Eraser, {}}}},
        {Tr::tr("Shape"),
         {{Tool::Rectangle, Tr::tr("Rectangle")},
          {Tool::Line, Tr::tr("Line")},
          {Tool::Ellipse, Tr::tr("Ellipse")}}},
        {Tr::tr("Fill"), {{Tool::Fill, {}}}},
        {Tr::tr("Corridor"), {{Tool::Corridor, Tr::tr("Dig")}, {Tool::Reshape, Tr::tr("Move")}}},
        {Tr::tr("Entity"), {{Tool::Entity, {}}}},
        {Tr::tr("More"),
         {{Tool::Pick, Tr::tr("Pick")},
          {Tool::Ruler, Tr::tr("Ruler")},
          {Tool::Marker, Tr::tr("Marker")}}},
    };
}

class ToolRow final : public QWidget
{
public:
    explicit ToolRow(const WindowContext &context) : m_context(context)
    {
        QBoxLayout *row = rowLayout({}, noMargins, 2);
        for (ToolFamily &family : m_families) {
            const QString picture = specOf(family.modes.front().first).id;
            family.button = toolButton(picture, family.name, [this, &family] {
                commandOf(family.modes[family.lastUsed].first)->trigger();
                follow();
            });
            family.button->setText(family.name);
            family.button->setCheckable(true);
            family.button->setToolTip(keysOf(family));
            row->addWidget(family.button);
        }
        // These three have nothing in common but that they are seldom needed.
        QToolButton &more = *m_families.back().button;
        more.setIcon(icon("more"));
        more.setPopupMode(QToolButton::InstantPopup);
        more.setMenu(context.actions.menuOf({"tool.pick", "tool.ruler", "tool.marker"}, this));
        auto *line = new QFrame;
        line->setFrameShape(QFrame::VLine);
        line->setForegroundRole(QPalette::Mid);
        line->setFixedSize(3 * metrics::gap, metrics::icon);
        row->addWidget(line);
        addOptions(*row);
        row->addStretch();
        setLayout(row);
        for (QToolButton *button : findChildren<QToolButton *>()) {
            button->setFocusPolicy(
                Qt::NoFocus); // each has a key, and the canvas keeps the keyboard
            button->setIconSize(iconSizeFor(*this, metrics::icon + 2));
        }
        // In a narrow window the names go, so they must not hold it wide.
        row->setSizeConstraint(QLayout::SetNoConstraint);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

        for (const auto signal : {&Workspace::toolsChanged, &Workspace::playingChanged})
            connect(&context.workspace, signal, this, &ToolRow::follow);
        followNowAndOn(context.workspace, this, [this] { follow(); });
    }

private:
    QAction *commandOf(Tool tool) const { return m_context.actions["tool." + specOf(tool).id]; }

    QString keysOf(const ToolFamily &family) const
    {
        QStringList lines;
        for (const auto &mode : family.modes)
            lines.append(commandOf(mode.first)->toolTip());
        return lines.join(u'\n');
    }

    QSpinBox *numberField(const QString &name, int Toolbox::*number, int most)
    {
        QSpinBox *field = spinBox(name, 1, most);
        connect(field, &QSpinBox::valueChanged, this, [this, number](int value) {
            m_context.workspace.changeTools([&](Toolbox &tools) { tools.*number = value; });
        });
        return field;
    }

    void addOptions(QBoxLayout &row)
    {
        Actions &actions = m_context.actions;
        m_modes->setFocusPolicy(Qt::NoFocus);
        m_modes->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(m_modes, &QComboBox::activated, this,
                [this](int index) { commandOf(m_shown->modes[index].first)->trigger(); });
        m_size->setPrefix(Tr::tr("Size") + u' ');
        m_size->setToolTip(
            Tr::tr("How many cells wide the tool paints. The keys [ and ] change it."));
        m_share->setSuffix(" %");
        m_share->setToolTip(m_share->accessibleName());
        m_filled = namedButton(actions["tool.filled"], Tr::tr("Filled"));
        m_mirror =
            menuButton("mirror-h", Tr::tr("Mirror"),
                       actions.menuOf({"tool.mirrorLeftRight", "tool.mirrorTopBottom"}, this));
        m_snap = menuButton("snap", Tr::tr("Snap"),
                            actions.menuOf({"tool.snap", "tool.snapGrid"}, this));
        for (QToolButton *button : {m_mirror, m_snap}) {
            button->setCheckable(true);
            button->setToolTip(button->text());
        }
        for (QWidget *option :
             std::array<QWidget *, 6>{m_modes, m_size, m_share, m_filled, m_mirror, m_snap})
            row.addWidget(option);
    }

    void follow()
    {
        const Workspace &workspace = m_context.workspace;
        const Toolbox &tools = workspace.tools();
        setEnabled(workspace.canEditLevel());
        for (ToolFamily &family : m_families) {
            const auto mode =
                std::ranges::find(family.modes, tools.tool, &std::pair<Tool, QString>::first);
            family.button->setChecked(mode != family.modes.end());
            if (mode != family.modes.end())
                showModes(family, mode - family.modes.begin());
            if (family.modes.front().first == Tool::Entity && workspace.level())
                family.button->setVisible(!workspace.level()->schema->entityKinds.empty());
        }
        const bool writes =
            tools.isPainting() || tools.tool == Tool::Eraser || tools.tool == Tool::Corridor;
        m_size->setVisible(writes && tools.tool != Tool::Fill);
        m_share->setVisible(tools.tool == Tool::Scatter);
        m_filled->setVisible(tools.tool == Tool::Rectangle || tools.tool == Tool::Ellipse);
        m_mirror->setChecked(tools.mirror.leftRight || tools.mirror.topBottom);
        m_mirror->setVisible(writes || m_mirror->isChecked());
        m_snap->setChecked(tools.snaps);
        showValue(m_size, tools.size);
        showValue(m_share, tools.density);
        if (const std::pair shown(tools.tool, m_mirror->isHidden());
            std::exchange(m_fitted, shown) != shown)
            fitNames();
    }

    void showModes(ToolFamily &family, std::size_t chosen)
    {
        if (std::exchange(family.lastUsed, chosen) != chosen && !family.button->menu())
            family.button->setIcon(icon(specOf(family.modes[chosen].first).id));
        if (std::exchange(m_shown, &family) != &family) {
            m_modes->clear();
            for (const auto &mode : family.modes)
                m_modes->addItem(mode.second);
            m_modes->setToolTip(keysOf(family));
            m_modes->setVisible(family.modes.size() > 1);
        }
        m_modes->setCurrentIndex(static_cast<int>(chosen));
    }

    void resizeEvent(QResizeEvent *) override { fitNames(); }

    /// The tools keep their names and places whichever is in hand; the options lose theirs first.
    void fitNames()
    {
        const auto name = [](QToolButton *button, bool isNamed) {
            button->setToolButtonStyle(isNamed ? Qt::ToolButtonTextBesideIcon
                                               : Qt::ToolButtonIconOnly);
        };
        constexpr int roomForOptions = 300;
        int needed = scaledWithText(*this, roomForOptions);
        for (const ToolFamily &family : m_families) {
            name(family.button, true);
            needed += family.button->isHidden() ? 0 : family.button->sizeHint().width();
        }
        for (const ToolFamily &family : m_families)
            name(family.button, needed <= width());
        for (QToolButton *option : {m_filled, m_mirror, m_snap})
            name(option, true);
        for (QToolButton *option : {m_snap, m_mirror, m_filled})
            name(option, layout()->sizeHint().width() <= width());
    }

    const WindowContext &m_context;
    std::vector<ToolFamily> m_families = toolFamilies();
    const ToolFamily *m_shown = nullptr; ///< The one whose modes are listed.
    std::optional<std::pair<Tool, bool>> m_fitted;
    QComboBox *m_modes = comboBox(Tr::tr("Mode of the tool"));
    QSpinBox *m_size = numberField(Tr::tr("Brush size"), &Toolbox::size, Toolbox::largestBrush);
    QSpinBox *m_share = numberField(Tr::tr("Share of cells to scatter on"), &Toolbox::density, 100);
    QToolButton *m_filled = nullptr;
    QToolButton *m_mirror = nullptr;
    QToolButton *m_snap = nullptr;
};

} // namespace

QWidget *makeToolRow(const WindowContext &context)
{
    return new ToolRow(context);
}

} // namespace tw
