#include "editor/art/tilerenderer.h"
#include "editor/palette/propertylink.h"
#include "editor/widgets/channeleditor.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/picturebox.h"
#include "model/base/tr.h"

#include <QButtonGroup>
#include <QPainter>

namespace tw {
namespace {

class IndexedPaletteEditor final : public QWidget
{
public:
    explicit IndexedPaletteEditor(PropertyLink link) : m_link(link)
    {
        QBoxLayout *header = rowLayout(
            {{headingLabel(link.spec().name), 1},
             forCommand("palette.restore", pushButton(Tr::tr("Restore"), [this] { restore(); })),
             forCommand("palette.viewAll", pushButton(Tr::tr("View All"), [this] { viewAll(); }))});
        PictureBox *screen = makeScreen();
        screen->setFixedHeight(116);

        setLayout(columnLayout({header, screen, makeStrip(), m_use, m_channels}, noMargins, 4));

        connect(m_strip, &QButtonGroup::idToggled, this, [this] {
            m_link.finish();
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
        followLevel(link.workspace(), this, [this](const Level &) { showColours(); });
    }

private:
    QLayout *makeStrip()
    {
        constexpr int perRow = 8;
        auto *grid = new QGridLayout;
        grid->setSpacing(0);
        for (int i = 0; i < std::ssize(IndexedPalette().colours); ++i) {
            QToolButton *swatch = toolButton({}, m_link.spec().partNames.value(i), [] {});
            swatch->setCheckable(true);
            swatch->setChecked(i == 0);
            swatch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            m_strip->addButton(swatch, i);
            grid->addWidget(swatch, i / perRow, i % perRow);
        }
        return grid;
    }

    PictureBox *makeScreen()
    {
        auto *screen = new PictureBox(Tr::tr("Game screen"), [this](QPainter &painter, QSize size) {
            if (m_link.isLive())
                paintScreen(painter, size, m_link.workspace().scene());
        });
        screen->setToolTip(Tr::tr("Click anything on the screen to edit its colour."));
        screen->setCursor(Qt::CrossCursor);
        connect(screen, &PictureBox::pressed, this,
                [this, screen](QPoint pixel) { pickAt(pixel, screen->pixelSize()); });
        for (const auto signal :
             {&Workspace::changed, &Workspace::previewChanged, &Workspace::viewChanged})
            connect(&m_link.workspace(), signal, screen, qOverload<>(&QWidget::update));
        return screen;
    }

    void paintScreen(QPainter &painter, QSize size, const Scene &scene)
    {
        if (const auto play = scene.level.game->startPlay(scene.level, {}))
            artFor(*scene.level.game).paintPlay(painter, {scene, **play, size, 0, 0, m_tiles});
    }

    /// Draws the screen with one colour white and the rest black, for each in turn: the colour that
    /// lights the pixel most is the one that it is drawn in, however the art shades it.
    void pickAt(QPoint pixel, QSize size)
    {
        const auto lightWith = [&](int index) {
            IndexedPalette probe;
            if (index >= 0)
                probe.colours[index].fill(IndexedPalette::channelMaximum);
            Level level = *m_link.workspace().level();
            level.properties[m_link.spec().key] = probe;
            QImage dot(1, 1, QImage::Format_RGB32);
            QPainter painter(&dot);
            painter.translate(-pixel);
            paintScreen(painter, size, {level, Look()});
            return qGray(dot.pixel(0, 0));
        };
        int most = lightWith(-1);
        for (int index = 0; index < m_strip->buttons().size(); ++index) {
            if (const int light = lightWith(index); light > most) {
                most = light;
                m_strip->button(index)->setChecked(true);
            }
        }
    }

    void restore()
    {
        const LevelRef *saved = m_link.workspace().savedLevel();
        const DecodedLevel first = saved ? saved->hold() : nullptr;
        m_link.replace(first && *first ? (*first)->properties.at(m_link.spec().key)
                                       : m_link.spec().defaultValue);
    }

    void viewAll()
    {
        QDialog whole(this, Qt::FramelessWindowHint);
        whole.setWindowTitle(Tr::tr("View All"));
        PictureBox *screen = makeScreen();
        screen->setToolTip(Tr::tr("Click to pick a colour and go back, or press Esc."));
        whole.setLayout(columnLayout({screen}, noMargins));
        connect(screen, &PictureBox::pressed, &whole, &QDialog::accept);
        whole.setGeometry(window()->geometry());
        whole.exec();
    }

    void showColours()
    {
        const IndexedPalette &shown = m_link.get<IndexedPalette>();
        for (int i = 0; i < std::ssize(shown.colours); ++i)
            m_strip->button(i)->setIcon(swatchIcon(toColour(shown.colourAt(i))));
        const int chosen = m_strip->checkedId();
        m_use->setText(
            Tr::tr("Colour %1: %2").arg(chosen).arg(m_link.spec().partNames.value(chosen)));
        const IndexedPalette::Channels colour = shown.colours[chosen];
        m_channels->setChannels({colour[0], colour[1], colour[2]});
    }

    PropertyLink m_link;
    TileRenderer m_tiles;
    QButtonGroup *m_strip = new QButtonGroup(this);
    QLabel *m_use = wrapped(plainLabel());
    ChannelEditor *m_channels =
        new ChannelEditor(ChannelEditor::Scale::rgb(IndexedPalette::channelMaximum));
};

} // namespace

QWidget *makeIndexedPaletteEditor(PropertyLink link)
{
    return new IndexedPaletteEditor(link);
}

} // namespace tw
