#include "editor/palette/palettepanel.h"
#include "editor/widgets/colourpicker.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/elidedlabel.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

namespace tw {
namespace {

class BrushColourPanel final : public QWidget
{
public:
    explicit BrushColourPanel(Workspace &workspace) : m_workspace(workspace)
    {
        m_picker->setFooter(makeFooter());
        showFields(nullptr);
        setLayout(columnLayout({m_picker}, QMargins(metrics::margin, 0, metrics::margin, 2)));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

        connect(m_alpha, &QSpinBox::valueChanged, this, [this](int value) {
            m_workspace.changeTools([value](Toolbox &tools) {
                tools.take(FieldSpec{.channel = Channel::Transparency}.put(tools.cell, value));
            });
        });
        connect(m_picker, &ColourPicker::edited, this, [this] {
            m_workspace.changeTools(
                [this](Toolbox &tools) { tools.take(opaque(Cell{m_picker->colour().rgb()})); });
        });
        connect(&workspace, &Workspace::toolsChanged, this, &BrushColourPanel::follow);
        follow();
    }

private:
    /// Two lines for the meaning, and a row for the offer or the tile's fourth number.
    QWidget *makeFooter()
    {
        const int row = scaledWithText(*this, 22);
        m_meaning->setAlignment(Qt::AlignLeft | Qt::AlignTop);
        m_meaning->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_nearest->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_nearest->setFixedHeight(row);
        m_nearest->hide();
        m_alpha->setFixedHeight(row);
        QWidget *footer = widgetWith(columnLayout(
            {{m_meaning, 1}, rowLayout({{m_nearest, 1}, {m_alphaName, 1}, m_alpha}, noMargins)},
            noMargins, 0));
        footer->setFixedHeight(2 * fontMetrics().lineSpacing() + 2 + row);
        return footer;
    }

    void resizeEvent(QResizeEvent *) override { follow(); }

    void follow()
    {
        if (!m_workspace.level())
            return;
        const Game &game = *m_workspace.level()->game;
        const GridSpec &spec = m_workspace.gridSpec();
        const Cell cell = m_workspace.tools().cell;
        const Cell nearest = spec.nearestTile(cell);
        m_picker->setColour(toColour(pixelOf(cell)));
        m_meaning->setText(game.describe(cell, m_workspace.grid()));
        m_meaning->setToolTip(plainToolTip(m_meaning->text()));
        showOffer(Tr::tr("Use %1").arg(game.describe(nearest, m_workspace.grid())));
        m_nearest->setVisible(nearest != cell);
        showFields(spec.ignoresAlpha ? nullptr : spec.tileOf(cell));
    }

    void showOffer(const QString &offer)
    {
        const bool fits = fontMetrics().horizontalAdvance(offer) <= width() - 4 * metrics::margin;
        m_nearest->setText(fits ? QString(offer).replace("&", "&&") : Tr::tr("Nearest Tile"));
        m_nearest->setAccessibleName(offer);
        m_nearest->setToolTip(
            plainToolTip(Tr::tr("%1, which is the tile nearest to this colour").arg(offer)));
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
    QLabel *m_meaning = wrapped(named(Tr::tr("Meaning of the colour"), plainLabel()));
    QPushButton *m_nearest = pushButton(Tr::tr("Nearest Tile"), [this] {
        m_workspace.changeTools(
            [this](Toolbox &tools) { tools.take(m_workspace.gridSpec().nearestTile(tools.cell)); });
    });
    QLabel *m_alphaName = new ElidedLabel({});
    QSpinBox *m_alpha = spinBox(Tr::tr("Transparency"), 0,
                                255); ///< For a game that keeps a number in the alpha channel.
};

} // namespace

QWidget *makeBrushColourPanel(Workspace &workspace)
{
    return new BrushColourPanel(workspace);
}

} // namespace tw
