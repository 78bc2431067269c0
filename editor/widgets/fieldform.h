#pragma once

#include "editor/widgets/fieldeditor.h"

#include <QFormLayout>

namespace tw {

/// Rows of a form for the fields of a level or of entities.
class FieldForm final : public QObject
{
    Q_OBJECT

public:
    /// Its rows are added at the end of `form`.
    explicit FieldForm(QFormLayout &form) : QObject(&form), m_form(form) {}

    /// Replaces its rows. Palettes are left out.
    void setSpecs(std::span<const FieldSpec> specs);
    /// A field that is missing from `values` is shown as not the same in all.
    void showValues(const Fields &values, const FieldEditor::Surroundings &surroundings = {});

Q_SIGNALS:
    void edited(const FieldSpec &spec, const Value &value);
    void finished();

private:
    QFormLayout &m_form;
    std::map<QString, FieldEditor *> m_editors;
};

} // namespace tw
