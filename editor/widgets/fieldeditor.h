#pragma once

#include "model/schema/fieldspec.h"

#include <QFormLayout>
#include <QWidget>

namespace tw {

/// The control for one field of any type. Palettes have editors of their own.
class FieldEditor : public QWidget
{
    Q_OBJECT

public:
    /// What a field's values refer to.
    struct Surroundings
    {
        Size room; ///< Points lie inside it.
        /// The entities that a link may lead to, or `only` that one, each with its index in the
        /// level. All are asked for when the user is about to choose.
        std::function<std::map<std::size_t, QString>(const FieldSpec &,
                                                     std::optional<std::size_t> only)>
            linkChoices;
    };

    /// In a point, the column or row in which several entities differ. It is shown blank, and an
    /// edit of the other half gives it back.
    static constexpr double mixed = std::numeric_limits<double>::quiet_NaN();

    ~FieldEditor() override;
    Q_DISABLE_COPY_MOVE(FieldEditor)

    static FieldEditor *make(const FieldSpec &spec);
    /// Signals nothing. There is no value where several things differ in it. A link is `idAtIndex`.
    void showValue(const std::optional<Value> &value, const Surroundings &surroundings = {});

Q_SIGNALS:
    void edited(const Value &value);
    /// The next edit is a step of its own.
    void finished();

protected:
    explicit FieldEditor(FieldSpec spec);
    virtual void fill(const std::optional<Value> &value, const Surroundings &surroundings) = 0;
    template<typename Control>
    Control *add(Control *control)
    {
        addControl(control);
        return control;
    }
    void choose(const Value &value);

    const FieldSpec m_spec;

private:
    void addControl(QWidget *control);
};

/// Adds a row that never widens the form: a long label wraps, or goes above its field. Gives the
/// widget by which the form knows the row.
QWidget *addFormRow(QFormLayout &form, const QString &label, QWidget *field);

/// Rows of a form for the fields of a level, of tiles or of entities.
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
    std::vector<QWidget *> m_rows;
};

} // namespace tw
