#pragma once

#include "editor/art/tilerenderer.h"
#include "editor/panels/propertylink.h"
#include "editor/widgets/channeleditor.h"

class QButtonGroup;

namespace tw {

class PictureBox;

/// Sixteen colours on three sliders, under the game's screen, on which a click picks a colour.
class IndexedPaletteEditor final : public QWidget
{
    Q_OBJECT

public:
    explicit IndexedPaletteEditor(PropertyLink link);

private:
    QLayout *makeStrip();
    PictureBox *makeScreen();
    void paintScreen(QPainter &painter, QSize size, const Scene &scene);
    void pickAt(QPoint pixel, QSize size);
    void restore();
    void viewAll();
    void showColours();

    PropertyLink m_link;
    TileRenderer m_tiles;
    QButtonGroup *m_strip;
    QLabel *m_use;
    ChannelEditor *m_channels;
};

} // namespace tw
