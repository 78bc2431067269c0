#include "editor/palette/palettepanel.h"
#include "editor/widgets/colourpicker.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

namespace tw {
namespace {

class BrushColourPanel final : public QWidget
{
public:
    explicit BrushColourPanel(Workspace &workspace) : m_workspace(workspace)
    {
        m_picker->addBesideHex(m_alphaName);
        m_picker->addBesideHex(m_alpha);
        showFields(nullptr);
        connect(m_alpha, &QSpinBox::valueChanged, this, [this](int value) {
            m_workspace.changeTools([value](Toolbox &tools) {
                tools.take(FieldSpec{.channel = Channel::Transparency}.put(tools.cell, value));
            });
        });
        m_nearest->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

        setLayout(columnLayout({m_picker, rowLayout({{m_meaning, 1}, {m_nearest, 1}}), spareRoom},
                               QMargins(6, 2, 6, 0), 2));

        connect(m_picker, &ColourPicker::edited, this, [this] {
            m_workspace.changeTools(
                [this](Toolbox &tools) { tools.take(opaque(Cell{m_picker->colour().rgb()})); });
        });
        connect(&workspace, &Workspace::toolsChanged, this, &BrushColourPanel::follow);
        follow();
    }

private:
    void follow()
    {
        if (!m_workspace.level())
            return;
        const Game &game = *m_workspace.level()->game;
        const Cell cell = m_workspace.tools().cell;
        const Cell nearest = m_workspace.gridSpec().nearestTile(cell);
        m_picker->setColour(toColour(pixelOf(cell)));
        m_meaning->setText(game.describe(cell, m_workspace.grid()));
        const QString offer = Tr::tr("Use %1").arg(game.describe(nearest, m_workspace.grid()));
        m_nearest->setText(QString(offer).replace("&", "&&"));
        m_nearest->setToolTip(
            plainToolTip(Tr::tr("%1, which is the tile nearest to this colour").arg(offer)));
        m_nearest->setVisible(nearest != cell);
        const GridSpec &spec = m_workspace.gridSpec();
        showFields(spec.ignoresAlpha ? nullptr : spec.tileOf(cell));
    }

    /// A channel that holds one of the tile's numbers is called by that number's name.
    void showFields(const TileKind *tile)
    {
        ChannelEditor::Scale scale = ChannelEditor::Scale::rgb(255);
        const FieldSpec *alpha = nullptr;
        for (const FieldSpec &field :
             tile ? std::span(tile->fields) : std::span<const FieldSpec>()) {
            if (field.channel == Channel::Transparency)
                alpha = &field;
            else
                scale.names[2 - static_cast<std::size_t>(field.channel) / 8] = field.name;
        }
        m_picker->setScale(scale);
        m_alphaName->setVisible(alpha != nullptr);
        m_alpha->setVisible(alpha != nullptr);
        if (alpha) {
            m_alphaName->setText(alpha->name);
            m_alpha->setAccessibleName(alpha->name);
            showValue(m_alpha, alpha->valueIn(m_workspace.tools().cell));
        }
    }

    Workspace &m_workspace;
    ColourPicker *m_picker = new ColourPicker;
    QLabel *m_meaning = wrapped(named(Tr::tr("Meaning of the colour"), headingLabel({})));
    QPushButton *m_nearest = pushButton(Tr::tr("Nearest Tile"), [this] {
        m_workspace.changeTools(
            [this](Toolbox &tools) { tools.take(m_workspace.gridSpec().nearestTile(tools.cell)); });
    });
    QLabel *m_alphaName = plainLabel();
    QSpinBox *m_alpha = spinBox(Tr::tr("Transparency"), 0,
                                255); ///< For a game that keeps a number in the alpha channel.
};

} // namespace

QWidget *makeBrushColourPanel(Workspace &workspace)
{
    return new BrushColourPanel(workspace);
}

} // namespace tw
