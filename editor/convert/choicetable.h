#pragma once

#include "model/convert/layeredmap.h"

#include <QTreeWidget>

namespace tw {

/// Rows with a choice each in their last column, which a click or Enter offers as a menu.
class ChoiceTable : public QTreeWidget
{
    Q_OBJECT

public:
    struct Option
    {
        QString key;
        QString name;
        QIcon icon;
    };

    ChoiceTable(const QString &name, const QStringList &headings);

Q_SIGNALS:
    /// By their keys. The choice goes to every selected row, since a tileset has many walls.
    void chosen(const QStringList &rows, const QString &option);

protected:
    /// A row has its key in this role of its first column.
    static constexpr int keyRole = Qt::UserRole;

    void setOptions(std::vector<Option> options) { m_options = std::move(options); }
    void showChoice(QTreeWidgetItem &row, const QString &key) const;

private:
    void offerOptions(QTreeWidgetItem *row);

    std::vector<Option> m_options;
};

/// The layers of a map, the top one first, with a choice of how each counts.
class LayerTable final : public ChoiceTable
{
public:
    LayerTable();
    /// `map` must outlive this.
    void showLayers(const LayeredMap &map, const LayerUses &uses);
    /// What the key of a chosen option stands for.
    static LayerUse useOf(const QString &option) { return static_cast<LayerUse>(option.toInt()); }

private:
    const LayeredMap *m_map = nullptr;
};

/// Each thing of a source, with a choice of what it becomes.
class MappingTable final : public ChoiceTable
{
public:
    MappingTable();
    void showMapping(const std::shared_ptr<const FlatMap> &source, const Mapping &mapping);

private:
    void listThings(const std::shared_ptr<const FlatMap> &source);

    const Game *m_game = nullptr;
    QStringList m_keys;                    ///< Of the things that have a row.
    std::vector<QTreeWidgetItem *> m_rows; ///< In the same order, which is the source's.
};

} // namespace tw
