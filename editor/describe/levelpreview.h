#pragma once

#include "editor/describe/descriptionmodel.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace tw {

class PictureBox;

/// The levels as the description makes them, one at a time, with what its checks say of them.
class LevelPreview final : public QWidget
{
    Q_OBJECT

public:
    explicit LevelPreview(const DescriptionModel &model);

    /// Outlines the cells of a row. It may be null.
    void mark(const DescriptionModel::Row *row);

Q_SIGNALS:
    void picked(tw::GridIndex grid, tw::Cell cell);

private:
    void showLevel();
    void paintLevel(QPainter &painter, QSize room);
    void pick(QPoint pixel);

    const DescriptionModel &m_model;
    QSpinBox *m_number;
    QLabel *m_caption;
    QLabel *m_findings;
    PictureBox *m_view;
    std::optional<Level> m_level;
    QImage m_picture;
    std::optional<std::pair<GridIndex, Cell>> m_marked;
};

} // namespace tw
