#pragma once

#include "editor/describe/descriptionmodel.h"
#include "editor/describe/sheetpicker.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace tw {

/// The values in the files with their counts, and a form for the one that is selected.
class TilesPage final : public QWidget
{
    Q_OBJECT

public:
    explicit TilesPage(DescriptionModel &model);

    /// Null if none is selected.
    const DescriptionModel::Row *selected() const;
    void select(GridIndex grid, Cell cell);
    /// Takes a name that is still being typed.
    void commitName();

Q_SIGNALS:
    void selectionChanged();

private:
    QFormLayout *makeForm();
    void connectForm();
    void refill();
    void showSelected();
    void change(const DescriptionModel::Changes &changes);
    void chooseColour();
    void choosePicture();
    void setReachable(bool isRequired);

    DescriptionModel &m_model;
    QTreeWidget *m_list;
    QWidget *m_form;
    QLineEdit *m_name;
    QComboBox *m_role;
    QComboBox *m_icon;
    QPushButton *m_colour;
    QCheckBox *m_isUnique;
    QCheckBox *m_isReachable;
    SheetChoice m_sheet;
};

} // namespace tw
