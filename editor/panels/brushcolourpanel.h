#pragma once

#include "editor/widgets/colourpicker.h"
#include "editor/workspace/workspace.h"

class QPushButton;

namespace tw {

/// The brush as an exact colour, with what that colour means to the game.
class BrushColourPanel final : public QWidget
{
    Q_OBJECT

public:
    explicit BrushColourPanel(Workspace &workspace);

private:
    void follow();
    void showFields(const TileKind *tile);

    Workspace &m_workspace;
    ColourPicker *m_picker;
    QLabel *m_meaning;
    QPushButton *m_nearest;
    QLabel *m_alphaName;
    QSpinBox *m_alpha; ///< For a game that keeps a number in the alpha channel.
};

} // namespace tw
