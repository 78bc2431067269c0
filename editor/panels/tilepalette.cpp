#include "editor/art/pictures.h"
#include "editor/panels/panels.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/fieldeditor.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

namespace tw {
namespace {

class TilePalette final : public QWidget
{
public:
    TilePalette(Workspace &workspace, QWidget &canvas) : m_workspace(workspace)
    {
        m_search->setClearButtonEnabled(true);
        m_search->findChild<QToolButton *>()->setAccessibleName(Tr::tr("Clear"));
        m_search->hide();
        flowInRows(*m_list);
        m_list->setObjectName("tileList");
        m_list->viewport()->setBackgroundRole(QPalette::Window);
        m_list->setTextElideMode(Qt::ElideMiddle);
        m_list->setIconSize(iconSizeFor(*this, 20));

        setLayout(columnLayout({m_search, {m_list, 1}, makeParameterRow()},
                               QMargins(metrics::gap, metrics::gap, metrics::gap, 0), 0));

        connect(m_search, &QLineEdit::textChanged, this, &TilePalette::filter);
        connect(m_search, &QLineEdit::returnPressed, this, [this] {
            for (int row = 0; row < m_list->count(); ++row) {
                if (!m_list->isRowHidden(row)) {
                    choose(row);
                    break;
                }
            }
        });
        connect(m_list, &QListWidget::currentRowChanged, this, &TilePalette::choose);
        connect(m_list, &QListWidget::itemClicked, this, [this] { choose(m_list->currentRow()); });
        connect(m_list, &QListWidget::itemActivated, this, [this, &canvas] {
            choose(m_list->currentRow());
            canvas.setFocus();
        });
        followNowAndOn(workspace, this, [this] { rebuild(); });
        connect(&workspace, &Workspace::viewChanged, this, &TilePalette::rebuild);
        connect(&workspace, &Workspace::toolsChanged, this, &TilePalette::follow);
    }

private:
    QWidget *makeParameterRow()
    {
        m_parameterName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QWidget *strip = widgetWith(m_parameterRow);
        strip->setFixedHeight(QSpinBox().sizeHint().height() + 6);
        return strip;
    }

    QIcon pictureOf(const PictureSubject &subject) const
    {
        Level level = m_workspace.level()->game->emptyLevel();
        level.properties = m_style.first;
        return drawnIcon([level, look = m_style.second, subject](int side) {
            return renderSubject({level, look}, subject, side);
        });
    }

    void rebuild()
    {
        const Level *level = m_workspace.level();
        if (!level)
            return;
        std::pair style(level->properties, m_workspace.look());
        const bool isOtherGrid =
            std::exchange(m_spec, &m_workspace.gridSpec()) != &m_workspace.gridSpec();
        if (!isOtherGrid && style == m_style)
            return;
        m_style = std::move(style);
        if (isOtherGrid) {
            m_cells.clear();
            std::ranges::transform(m_spec->tiles, std::back_inserter(m_cells), &TileKind::cell);
        }

        const QSignalBlocker quiet(m_list);
        m_list->clear();
        const auto add = [this](const PictureSubject &subject, const QString &name,
                                const QString &help) {
            (new QListWidgetItem(pictureOf(subject), name, m_list))
                ->setToolTip(plainToolTip(name + "\n" + help));
        };
        for (std::size_t i = 0; i < m_cells.size(); ++i)
            add(TileRef{m_workspace.grid(), m_cells[i]}, m_spec->tiles[i].name,
                !m_spec->holdsOnlyTiles
                    ? (m_spec->cellText(m_spec->tiles[i].cell) + u'\n' + m_spec->tiles[i].help)
                          .trimmed()
                    : m_spec->tiles[i].help);
        for (const EntityKind &kind : level->schema->entityKinds)
            add(Entity::of(kind), kind.name, kind.help);
        constexpr int mostWithoutSearch = 16;
        m_search->setVisible(m_list->count() > mostWithoutSearch);
        if (m_list->count() <= mostWithoutSearch)
            m_search->clear();
        filter();
        arrange();
        follow();
    }

    void filter()
    {
        for (int row = 0; row < m_list->count(); ++row) {
            const TileKind *tile = row < std::ssize(m_cells) ? &m_spec->tiles[row] : nullptr;
            const QString more = tile ? QStringList{tile->id, m_spec->cellText(tile->cell),
                                                    roleNames[static_cast<std::size_t>(tile->role)]}
                                            .join(u' ')
                                      : QString();
            m_list->setRowHidden(
                row, !hasAllWords(m_list->item(row)->text() + u' ' + more, m_search->text()));
        }
    }

    void resizeEvent(QResizeEvent *) override { arrange(); }

    void arrange()
    {
        // No more columns than the height calls for, or than leave room for the longest name.
        int narrowest = 0;
        for (int row = 0; row < m_list->count(); ++row)
            narrowest =
                std::max(narrowest, fontMetrics().horizontalAdvance(m_list->item(row)->text()));
        narrowest += m_list->iconSize().width() + 2 * metrics::margin;
        const int wide = width() - 2 * metrics::gap - 1;
        const int rowsInSight = std::max(1, m_list->height() / scaledWithText(*this, metrics::row));
        const int columns = std::max(
            1, std::min(wide / narrowest, (m_list->count() + rowsInSight - 1) / rowsInSight));
        const int rows = std::max(1, (m_list->count() + columns - 1) / columns);
        const int height = std::clamp(m_list->height() / rows, m_list->iconSize().height() + 2,
                                      scaledWithText(*this, metrics::row + 2));
        const bool scrolls = rows * height > m_list->height();
        const int room =
            wide - (scrolls ? m_list->style()->pixelMetric(QStyle::PM_ScrollBarExtent) : 0);
        const QSize cell(room / std::clamp(room / narrowest, 1, columns), height);
        m_list->setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAsNeeded
                                                   : Qt::ScrollBarAlwaysOff);
        for (int row = 0; row < m_list->count(); ++row)
            m_list->item(row)->setSizeHint(cell);
    }

    void follow()
    {
        const Level *level = m_workspace.level();
        if (!level || m_spec != &m_workspace.gridSpec())
            return;
        const Toolbox &tools = m_workspace.tools();
        const bool isEntity = tools.tool == Tool::Entity;
        const TileKind *tile = tools.holdsTile() ? m_spec->tileOf(tools.cell) : nullptr;
        std::ptrdiff_t row = -1;
        if (const EntityKind *kind = level->schema->entityKind(tools.entityKind); isEntity && kind)
            row = std::ssize(m_cells) + (kind - level->schema->entityKinds.data());
        if (tile) {
            row = tile - m_spec->tiles.data();
            m_cells[row] = tools.cell;
            m_list->item(static_cast<int>(row))
                ->setIcon(pictureOf(TileRef{m_workspace.grid(), tools.cell}));
        }
        const QSignalBlocker quiet(m_list);
        m_list->setCurrentRow(static_cast<int>(row), QItemSelectionModel::ClearAndSelect);

        // While the Inspector shows a placed tile's number, the brush's would be taken for it.
        const FieldSpec *parameter = tile && tools.isPainting() ? tile->parameter() : nullptr;
        // The colour picker has the same box for one that is kept in the alpha channel.
        showParameter(parameter && parameter->channel == Channel::Transparency ? nullptr
                                                                               : parameter);
    }

    void showParameter(const FieldSpec *parameter)
    {
        const Toolbox &tools = m_workspace.tools();
        m_parameterName->setText(parameter     ? parameter->name
                                 : tools.stamp ? Tr::tr("Esc drops the stamp")
                                               : QString());
        if (std::exchange(m_parameter, parameter) != parameter) {
            // The editor may be in the middle of the signal that has changed the tile.
            if (m_editor) {
                m_editor->setParent(nullptr);
                m_editor->deleteLater();
            }
            m_editor = parameter ? FieldEditor::make(*parameter) : nullptr;
            if (m_editor) {
                m_parameterRow->addWidget(m_editor);
                connect(m_editor, &FieldEditor::edited, this, &TilePalette::setParameter);
            }
        }
        const Schema &schema = *m_workspace.level()->schema;
        if (parameter)
            m_editor->showValue(parameter->holds<Direction>()
                                    ? schema.valueOfCode(parameter->valueIn(tools.cell))
                                    : parameter->valueIn(tools.cell));
    }

    void choose(int row)
    {
        if (row < 0 || !m_workspace.level())
            return;
        m_workspace.changeTools([&](Toolbox &tools) {
            if (row < std::ssize(m_cells)) {
                tools.take(m_cells[row]);
                return;
            }
            tools.tool = Tool::Entity;
            tools.entityKind = m_workspace.level()->schema->entityKinds[row - m_cells.size()].id;
        });
    }

    void setParameter(const Value &value)
    {
        const auto *direction = std::get_if<Direction>(&value);
        const int number =
            direction ? m_workspace.level()->schema->codeOf(*direction) : std::get<int>(value);
        m_workspace.changeTools([&](Toolbox &tools) {
            if (m_parameter)
                tools.take(m_parameter->put(tools.cell, number));
        });
    }

    Workspace &m_workspace;
    QListWidget *m_list = named(Tr::tr("Tiles"), new QListWidget);
    QLineEdit *m_search = lineEdit(Tr::tr("Find a tile"), Tr::tr("Find a tile by name or value"));
    QLabel *m_parameterName = plainLabel();
    QLayout *m_parameterRow =
        rowLayout({{m_parameterName, 1}}, QMargins(metrics::gap, 2, metrics::gap, 2), 2);
    const FieldSpec *m_parameter = nullptr;
    FieldEditor *m_editor = nullptr;
    const GridSpec *m_spec = nullptr;
    /// What the pictures were drawn with.
    std::pair<Fields, Look> m_style;
    /// For each tile, the cell that choosing it gives: it keeps its last direction or count.
    std::vector<Cell> m_cells;
};

} // namespace

QWidget *makeTilePalette(Workspace &workspace, QWidget &canvas)
{
    return new TilePalette(workspace, canvas);
}

} // namespace tw
