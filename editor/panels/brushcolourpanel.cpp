#include "editor/panels/brushcolourpanel.h"

#include "editor/widgets/controls.h"
#include "model/tr.h"

#include <QBoxLayout>

namespace tw {

BrushColourPanel::BrushColourPanel(Workspace &workspace)
    : m_workspace(workspace), m_picker(new ColourPicker), m_meaning(headingLabel({})),
      m_nearest(pushButton(Tr::tr("Nearest Tile"), [this] {
          m_workspace.changeTools([this](Toolbox &tools) {
              tools.take(m_workspace.gridSpec().nearestTile(tools.cell));
          });
      }))
{
    m_meaning->setAccessibleName(Tr::tr("Meaning of the colour"));
    m_meaning->setWordWrap(true);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    policy.setRetainSizeWhenHidden(true);
    m_nearest->setSizePolicy(policy);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(4);
    column->addWidget(m_picker);
    column->addWidget(m_meaning);
    column->addWidget(m_nearest);
    column->addStretch();

    connect(m_picker, &ColourPicker::edited, this, [this] {
        m_workspace.changeTools(
            [this](Toolbox &tools) { tools.take(opaque(Cell{m_picker->colour().rgb()})); });
    });
    connect(&workspace, &Workspace::toolsChanged, this, &BrushColourPanel::follow);
}

void BrushColourPanel::follow()
{
    if (!m_workspace.level())
        return;
    const Game &game = *m_workspace.level()->game;
    const Cell cell = m_workspace.tools().cell;
    const Cell nearest = m_workspace.gridSpec().nearestTile(cell);
    m_picker->setColour(toColour(pixelOf(cell)));
    m_meaning->setText(game.describe(cell, m_workspace.grid()));
    m_nearest->setText(Tr::tr("Use nearest: %1").arg(game.describe(nearest, m_workspace.grid())));
    m_nearest->setVisible(nearest != cell);
}

} // namespace tw
