#pragma once

#include <QIcon>
#include <QWidget>

class QAbstractButton;
class QLabel;
class QProgressBar;

namespace tw {

/// One line with an icon or a progress bar ahead of it, and a link after it. Its own size never
/// depends on what it says.
class Headline final : public QWidget
{
public:
    struct Content
    {
        QString icon;
        /// Ways to say it, the fullest first. It shows the first that fits, and so cuts no word.
        QStringList wordings;
        std::function<void()> onClick;
        QString link;
        QString linkTip;
        std::function<void()> onLink;
        std::optional<std::pair<int, int>> progress; ///< So many of so many.
    };

    Headline();

    void setContent(Content content);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void arrange();

    Content m_content;
    QIcon m_icon;
    QProgressBar *m_progress;
    QLabel *m_text;
    QAbstractButton *m_link;
};

} // namespace tw
