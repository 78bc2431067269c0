#pragma once

#include "editor/widgets/fieldeditor.h"
#include "editor/workspace/workspace.h"

#include <QScrollArea>

class QComboBox;

namespace tw {

/// The kind, place and fields of the selected entities. A change goes to all that have the field.
class EntityForm final : public QScrollArea
{
    Q_OBJECT

public:
    explicit EntityForm(Workspace &workspace);

    QSize sizeHint() const override;

private:
    void follow();
    void changeKind(const EntityKind &kind);
    void changeField(const FieldSpec &spec, const Value &value);

    Workspace &m_workspace;
    QComboBox *m_kind;
    FieldForm *m_fields = nullptr;
    std::vector<const EntityKind *> m_kinds; ///< Those that the rows were made for.
};

} // namespace tw
