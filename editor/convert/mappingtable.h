#pragma once

#include "editor/convert/choicetable.h"
#include "model/convert/mapping.h"

namespace tw {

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
