#pragma once

#include "editor/art/tilerenderer.h"
#include "editor/play/playkeys.h"
#include "editor/play/playtest.h"

#include <QWidget>

namespace tw {

/// The game, in the canvas's place.
class PlayView final : public QWidget
{
    Q_OBJECT

public:
    /// What is written over the game.
    struct Banner
    {
        QString title;
        QString reason;
        QString keys;
    };

    PlayView(Workspace &workspace, PlayTest &test);
    Banner banner() const;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void followTest();
    Banner endBanner() const;
    QString keyHints() const;
    void paintBanner(QPainter &painter) const;
    void paintStatus(QPainter &painter) const;
    bool takeCommand(const QKeyEvent &event);
    void setHeld(const QKeyEvent &event, Control control, bool isHeld);

    Workspace &m_workspace;
    PlayTest &m_test;
    TileRenderer m_tiles;
    PlayKeys m_keys;
    const PlayDriver *m_keyedDriver = nullptr;
    /// Each held key by its code, since two keys may work one control.
    std::map<int, Control> m_held;
    QElapsedTimer m_sinceBusy; ///< Since a key of the game was last used.
};

} // namespace tw
