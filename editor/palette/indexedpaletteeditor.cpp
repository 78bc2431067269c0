#include "editor/art/drawing.h"
#include "editor/palette/paletteeditors.h"
#include "editor/widgets/channeleditor.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QButtonGroup>

namespace tw {
namespace {

class Swatch final : public QAbstractButton
{
public:
    explicit Swatch(const QString &use)
    {
        setAccessibleName(use);
        setToolTip(plainToolTip(use));
        setCheckable(true);
        setFixedHeight(scaledWithText(*this, 28));
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    void setColour(const QColor &colour)
    {
        m_colour = colour;
        update();
    }

    QSize sizeHint() const override { return {20, height()}; }

private:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0.35);
        const auto plate = [&](double inset, const QBrush &fill) {
            draw::box(painter, QRectF(rect()).adjusted(inset, inset, -inset, -inset),
                      metrics::corner + 2 - inset, fill);
        };
        if (isChecked()) {
            plate(0, hasFocus() ? palette().highlight() : palette().windowText());
            plate(2, palette().window());
        }
        const double inset = isChecked() ? 3 : 2;
        plate(inset, draw::withAlpha(palette().color(QPalette::WindowText), 0.35));
        plate(inset + 1, m_colour);
    }

    QColor m_colour;
};

class IndexedPaletteEditor final : public QWidget
{
public:
    explicit IndexedPaletteEditor(PropertyLink link) : m_link(link)
    {
        QLabel *hint = hintLabel(Tr::tr("Right-click the screen for a colour."));
        hint->setWordWrap(false);
        setLayout(columnLayout({makeStrip(), m_use, m_channels, hint}, noMargins, metrics::gap));

        Workspace &workspace = link.workspace();
        connect(m_strip, &QButtonGroup::idToggled, this, [&workspace](int index, bool isChosen) {
            if (isChosen && index != workspace.tools().swatch)
                workspace.changeTools([index](Toolbox &tools) { tools.swatch = index; });
        });
        connect(&workspace, &Workspace::toolsChanged, this, [this] {
            m_link.finish();
            if (m_link.isLive())
                showColours();
        });
        connect(m_channels, &ChannelEditor::edited, this, [this] {
            IndexedPalette next = m_link.get<IndexedPalette>();
            std::ranges::transform(m_channels->channels(),
                                   next.colours[m_strip->checkedId()].begin(),
                                   [](int level) { return static_cast<std::uint8_t>(level); });
            m_link.set(next);
        });
        connect(m_channels, &ChannelEditor::finished, this, [this] { m_link.finish(); });
        followLevel(workspace, this, [this](const Level &) { showColours(); });
    }

private:
    QLayout *makeStrip()
    {
        constexpr int perRow = 8;
        auto *grid = new QGridLayout;
        grid->setSpacing(0);
        for (int i = 0; i < std::ssize(m_swatches); ++i) {
            m_swatches[i] = new Swatch(m_link.spec().partNames.value(i));
            m_strip->addButton(m_swatches[i], i);
            grid->addWidget(m_swatches[i], i / perRow, i % perRow);
        }
        return grid;
    }

    void showColours()
    {
        const IndexedPalette &shown = m_link.get<IndexedPalette>();
        for (std::size_t i = 0; i < m_swatches.size(); ++i)
            m_swatches[i]->setColour(toColour(shown.colourAt(i)));
        const int chosen = m_link.workspace().tools().swatch;
        m_swatches[chosen]->setChecked(true);
        m_use->setText(m_link.spec().partNames.value(chosen));
        const IndexedPalette::Channels colour = shown.colours[chosen];
        m_channels->setChannels({colour[0], colour[1], colour[2]});
    }

    PropertyLink m_link;
    std::array<Swatch *, std::tuple_size_v<decltype(IndexedPalette::colours)>> m_swatches{};
    QButtonGroup *m_strip = new QButtonGroup(this);
    QLabel *m_use = named(Tr::tr("What the colour is used for"), headingLabel({}));
    ChannelEditor *m_channels =
        new ChannelEditor(ChannelEditor::Scale::rgb(IndexedPalette::channelMaximum));
};

} // namespace

QWidget *makeIndexedPaletteEditor(PropertyLink link)
{
    return new IndexedPaletteEditor(link);
}

} // namespace tw
