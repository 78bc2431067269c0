#include "editor/widgets/fieldform.h"

#include "editor/widgets/controls.h"

#include <QLabel>

namespace tw {

void FieldForm::setSpecs(std::span<const FieldSpec> specs)
{
    for (const auto &[key, editor] : std::exchange(m_editors, {})) {
        editor->disconnect(this);
        m_form.removeRow(editor);
    }
    for (const FieldSpec &spec : specs) {
        if (spec.isPalette())
            continue;
        FieldEditor *editor = m_editors[spec.key] = FieldEditor::make(spec);
        connect(editor, &FieldEditor::edited, this,
                [this, spec](const Value &value) { Q_EMIT edited(spec, value); });
        connect(editor, &FieldEditor::finished, this, &FieldForm::finished);
        m_form.addRow(plainLabel(spec.name), editor);
    }
}

void FieldForm::showValues(const Fields &values, const FieldEditor::Surroundings &surroundings)
{
    for (const auto &[key, editor] : m_editors) {
        const auto value = values.find(key);
        editor->showValue(value == values.end() ? std::nullopt : std::optional(value->second),
                          surroundings);
    }
}

} // namespace tw
