#pragma once

#include "editor/workspace/workspace.h"

#include <QListWidget>

class QHBoxLayout;
class QLabel;
class QLineEdit;

namespace tw {

class FieldEditor;

/// The tiles and entities of the game, with the direction or count of the chosen one.
class TilePalette final : public QWidget
{
    Q_OBJECT

public:
    explicit TilePalette(Workspace &workspace);

Q_SIGNALS:
    /// Enter was pressed on a tile.
    void finished();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *makeParameterRow();
    void rebuild();
    void arrange();
    void filter();
    void follow();
    void choose(int row);
    void showParameter(const FieldSpec *parameter);
    void setParameter(const Value &value);
    QIcon pictureOf(const PictureSubject &subject) const;

    Workspace &m_workspace;
    QListWidget *m_list;
    QLineEdit *m_search;
    QLabel *m_parameterName = nullptr;
    QHBoxLayout *m_parameterRow = nullptr;
    const FieldSpec *m_parameter = nullptr;
    FieldEditor *m_editor = nullptr;
    const GridSpec *m_spec = nullptr;
    /// What the pictures were drawn with.
    std::pair<Fields, Look> m_style;
    /// For each tile, the cell that choosing it gives: it keeps its last direction or count.
    std::vector<Cell> m_cells;
};

} // namespace tw
