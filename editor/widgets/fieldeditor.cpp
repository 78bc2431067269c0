#include "editor/widgets/fieldeditor.h"

#include "editor/widgets/colourpicker.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/eventfilter.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "editor/widgets/numberfields.h"
#include "model/base/tr.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QWidgetAction>

namespace tw {

namespace {

/// With as many decimals as it needs.
class ShortDecimalField final : public DecimalField
{
public:
    ShortDecimalField(const QString &name, int decimals)
    {
        setAccessibleName(name);
        setDecimals(decimals);
    }

    QString textFromValue(double number) const override
    {
        return QString::number(number, 'f', QLocale::FloatingPointShortest)
            .replace(u'.', locale().decimalPoint());
    }
};

constexpr int mostDecimals = 9;

/// A file may hold a number that is out of range, and it must be shown as it is.
template<typename Box, typename Number>
void showNumber(Box *box, std::optional<Number> number, Number least, Number most)
{
    box->setRange(std::min(least, number.value_or(least)), std::max(most, number.value_or(most)));
    if (!number && !box->hasFocus())
        box->clear();
    else if (number
             && (box->value() != *number || (box->cleanText().isEmpty() && !box->hasFocus())))
        box->setValue(*number);
}

/// A blank box still has a value, and Qt says nothing when just that one is typed.
template<typename Box, typename Take>
void onNumber(Box *box, QObject *owner, Take take)
{
    QObject::connect(box, &Box::valueChanged, owner, take);
    QObject::connect(
        box->template findChild<QLineEdit *>(), &QLineEdit::textEdited, owner, [box, take] {
            bool isNumber = false;
            if (box->locale().toDouble(box->cleanText(), &isNumber) == box->value() && isNumber)
                take(box->value());
        });
}

template<typename T>
std::optional<T> valueAs(const std::optional<Value> &value)
{
    const T *own = value ? std::get_if<T>(&*value) : nullptr;
    return own ? std::optional(*own) : std::nullopt;
}

template<typename Box, typename Number>
class NumberEditor final : public FieldEditor
{
public:
    NumberEditor(const FieldSpec &spec, Box *box) : FieldEditor(spec), m_box(add(box))
    {
        box->setSuffix(spec.unit.isEmpty() ? QString() : u' ' + spec.unit);
        onNumber(box, this, [this](Number number) { Q_EMIT edited(number); });
        connect(box, &Box::editingFinished, this, &FieldEditor::finished);
    }

private:
    void fill(const std::optional<Value> &value, const Surroundings &) override
    {
        showNumber<Box, Number>(m_box, valueAs<Number>(value), m_spec.minimum, m_spec.maximum);
    }

    Box *m_box;
};

class FlagEditor final : public FieldEditor
{
public:
    explicit FlagEditor(const FieldSpec &spec) : FieldEditor(spec), m_box(add(new QCheckBox))
    {
        m_box->setText(QString(spec.name).replace(u'&', "&&"));
        connect(m_box, &QCheckBox::clicked, this, [this](bool isOn) { choose(isOn); });
    }

private:
    void fill(const std::optional<Value> &value, const Surroundings &) override
    {
        m_box->setCheckState(!value                 ? Qt::PartiallyChecked
                             : value == Value(true) ? Qt::Checked
                                                    : Qt::Unchecked);
        m_box->setTristate(!value);
    }

    QCheckBox *m_box;
};

/// For a choice of texts, and for a link.
class ChoiceEditor final : public FieldEditor
{
public:
    explicit ChoiceEditor(const FieldSpec &spec)
        : FieldEditor(spec), m_box(add(comboBox(spec.name)))
    {
        connect(m_box, &QComboBox::activated, this, [this] {
            choose(*valueFromText(m_box->currentData().toString(), m_spec.defaultValue));
        });
        // A link may have thousands to choose from, so they are listed only when that begins.
        new EventFilter(m_box, this, [this](QObject *, QEvent &event) {
            const QEvent::Type type = event.type();
            if ((type == QEvent::MouseButtonPress || type == QEvent::KeyPress
                 || type == QEvent::Wheel)
                && m_spec.holds<EntityId>() && !m_isComplete)
                list(true);
            return false;
        });
    }

private:
    void fill(const std::optional<Value> &value, const Surroundings &surroundings) override
    {
        m_value = value;
        m_surroundings = surroundings;
        list(m_box->view()->isVisible());
    }

    void list(bool isComplete)
    {
        m_isComplete = isComplete;
        m_box->clear();
        if (m_spec.holds<EntityId>()) {
            m_box->addItem(Tr::tr("none"), valueToText(EntityId::None));
            const auto linked = indexIn(valueAs<EntityId>(m_value).value_or(EntityId::None));
            if (isComplete || linked) {
                for (const auto &[index, name] :
                     m_surroundings.linkChoices(m_spec, isComplete ? std::nullopt : linked))
                    m_box->addItem(name, valueToText(idAtIndex(index)));
            }
        } else {
            for (const QString &choice : m_spec.choices)
                m_box->addItem(choice, choice);
        }
        m_box->setPlaceholderText(m_value ? valueToText(*m_value) : Tr::tr("Not the same"));
        m_box->setCurrentIndex(m_value ? m_box->findData(valueToText(*m_value)) : -1);
    }

    std::optional<Value> m_value;
    Surroundings m_surroundings;
    bool m_isComplete = false;
    QComboBox *m_box;
};

class DirectionEditor final : public FieldEditor
{
public:
    explicit DirectionEditor(const FieldSpec &spec) : FieldEditor(spec)
    {
        for (const Direction direction : allDirections) {
            QToolButton *button =
                add(toolButton(wordFor(direction), Tr::tr("Point %1").arg(directionName(direction)),
                               [this, direction] { choose(direction); }));
            button->setAccessibleDescription(spec.name);
            button->setCheckable(true);
            m_buttons.push_back(button);
        }
        static_cast<QBoxLayout *>(layout())->addStretch();
    }

private:
    void fill(const std::optional<Value> &value, const Surroundings &) override
    {
        for (std::size_t i = 0; i < m_buttons.size(); ++i)
            m_buttons[i]->setChecked(value == Value(allDirections[i]));
    }

    std::vector<QToolButton *> m_buttons;
};

class PointEditor final : public FieldEditor
{
public:
    explicit PointEditor(const FieldSpec &spec)
        : FieldEditor(spec), m_x(addHalf(Tr::tr("%1, column"))), m_y(addHalf(Tr::tr("%1, row")))
    {}

private:
    DecimalField *addHalf(const QString &name)
    {
        DecimalField *box = add(
            new ShortDecimalField(name.arg(m_spec.name), m_spec.isWholeCell ? 0 : mostDecimals));
        onNumber(box, this, [this, box](double number) {
            (box == m_x ? m_point.x : m_point.y) = number;
            Q_EMIT edited(m_point);
        });
        connect(box, &DecimalField::editingFinished, this, &FieldEditor::finished);
        return box;
    }

    void fill(const std::optional<Value> &value, const Surroundings &surroundings) override
    {
        m_point = valueAs<Position>(value).value_or(Position{mixed, mixed});
        const double last = m_spec.isWholeCell ? 1 : Extent::least;
        const auto known = [](double half) {
            return std::isnan(half) ? std::nullopt : std::optional(half);
        };
        showNumber(m_x, known(m_point.x), 0.0, surroundings.room.width - last);
        showNumber(m_y, known(m_point.y), 0.0, surroundings.room.height - last);
    }

    Position m_point;
    DecimalField *m_x;
    DecimalField *m_y;
};

/// For a text, and for what is quickest typed: a path or a colour.
class TextEditor : public FieldEditor
{
public:
    explicit TextEditor(const FieldSpec &spec) : FieldEditor(spec), m_line(add(new QLineEdit))
    {
        connect(m_line, &QLineEdit::textEdited, this, [this] {
            // A slip takes back what its first letters have set.
            if (const std::optional<Value> value = typed() ? typed() : m_settled)
                Q_EMIT edited(*value);
        });
        connect(m_line, &QLineEdit::editingFinished, this, [this] {
            m_settled = typed() ? typed() : m_settled;
            if (!typed())
                m_line->setText(m_settled ? valueToText(*m_settled) : QString());
            m_line->setModified(false);
            Q_EMIT finished();
        });
    }

protected:
    void fill(const std::optional<Value> &value, const Surroundings &) override
    {
        m_line->setPlaceholderText(!value                 ? Tr::tr("Not the same")
                                   : m_spec.holds<Path>() ? m_spec.expectation()
                                                          : QString());
        if (m_line->isModified() && m_line->hasFocus() && value == (typed() ? typed() : m_settled))
            return;
        m_settled = value;
        m_line->setText(value ? valueToText(*value) : QString());
    }

private:
    std::optional<Value> typed() const
    {
        return valueFromText(m_line->text().replace(u'\n', u' ').remove(u'\r'),
                             m_spec.defaultValue);
    }

    QLineEdit *m_line;
    std::optional<Value> m_settled; ///< What it showed before the typing began.
};

class ColourEditor final : public TextEditor
{
public:
    explicit ColourEditor(const FieldSpec &spec)
        : TextEditor(spec), m_picker(new ColourPicker), m_swatch(new QToolButton)
    {
        m_swatch->setAccessibleName(Tr::tr("Choose a colour for %1").arg(spec.name));
        auto *menu = new QMenu(m_swatch);
        auto *holder = new QWidgetAction(menu);
        holder->setDefaultWidget(m_picker);
        menu->addAction(holder);
        connect(add(m_swatch), &QToolButton::clicked, menu, [this, menu] {
            menu->popup(m_swatch->mapToGlobal(m_swatch->rect().bottomLeft()));
            focusFirstControl(*m_picker);
        });
        connect(menu, &QMenu::aboutToHide, this, &FieldEditor::finished);
        connect(m_picker, &ColourPicker::edited, this,
                [this] { Q_EMIT edited(pixelOf(opaque(Cell{m_picker->colour().rgb()}))); });
    }

private:
    void fill(const std::optional<Value> &value, const Surroundings &surroundings) override
    {
        TextEditor::fill(value, surroundings);
        const QColor colour(bitsOf(cellOf(valueAs<Pixel>(value).value_or(Pixel{}))));
        m_picker->setColour(colour);
        QPixmap swatch(m_swatch->iconSize());
        swatch.fill(value ? colour : Qt::transparent);
        m_swatch->setIcon(swatch);
    }

    ColourPicker *m_picker;
    QToolButton *m_swatch;
};

} // namespace

FieldEditor::FieldEditor(FieldSpec spec) : m_spec(std::move(spec))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    setToolTip(m_spec.help.isEmpty() ? QString() : plainToolTip(m_spec.help));
}

FieldEditor::~FieldEditor()
{
    // A control that has the keyboard signals once more as it goes.
    for (const QObject *child : findChildren<QObject *>())
        child->disconnect(this);
}

FieldEditor *FieldEditor::make(const FieldSpec &spec)
{
    if (spec.holds<int>())
        return new NumberEditor<QSpinBox, int>(spec, spinBox(spec.name, 0, 0));
    if (spec.holds<double>())
        return new NumberEditor<DecimalField, double>(
            spec, new ShortDecimalField(spec.name, mostDecimals));
    if (spec.holds<bool>())
        return new FlagEditor(spec);
    if (spec.holds<Direction>())
        return new DirectionEditor(spec);
    if (spec.holds<Position>())
        return new PointEditor(spec);
    if (spec.holds<Pixel>())
        return new ColourEditor(spec);
    if (spec.holds<EntityId>() || !spec.choices.isEmpty())
        return new ChoiceEditor(spec);
    return new TextEditor(spec);
}

void FieldEditor::showValue(const std::optional<Value> &value, const Surroundings &surroundings)
{
    const QSignalBlocker quiet(this);
    fill(value, surroundings);
}

void FieldEditor::addControl(QWidget *control)
{
    if (control->accessibleName().isEmpty())
        control->setAccessibleName(m_spec.name);
    if (!qobject_cast<QToolButton *>(control)) {
        // A wide range or a long choice must not widen the panel.
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        control->setMinimumWidth(scaledWithText(*this, 46));
    }
    layout()->addWidget(control);
}

void FieldEditor::choose(const Value &value)
{
    Q_EMIT edited(value);
    Q_EMIT finished();
}

QWidget *addFormRow(QFormLayout &form, const QString &label, QWidget *field)
{
    QLabel *name = plainLabel(label);
    const int widest = scaledWithText(*name, 104);
    const auto fits = [&](const QString &text) {
        return name->fontMetrics().horizontalAdvance(text) < widest;
    };
    field->setSizePolicy(QSizePolicy::Ignored, field->sizePolicy().verticalPolicy());
    field->setMinimumWidth(scaledWithText(*name, 96));
    name->setWordWrap(!fits(label));
    if (!std::ranges::all_of(label.split(u' '), fits)) {
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QWidget *both = widgetWith(columnLayout({name, field}, noMargins, metrics::gap));
        form.addRow(both);
        return both;
    }
    name->setMinimumHeight(scaledWithText(*name, metrics::row));
    if (name->wordWrap())
        name->setFixedSize(widest, name->heightForWidth(widest));
    else // so that the fields of different forms are mostly in line
        name->setMinimumWidth(std::max(name->sizeHint().width(), scaledWithText(*name, 56)));
    form.addRow(name, field);
    return field;
}

void FieldForm::setSpecs(std::span<const FieldSpec> specs)
{
    for (const auto &[key, editor] : std::exchange(m_editors, {}))
        editor->disconnect(this);
    for (QWidget *field : std::exchange(m_rows, {})) {
        const QFormLayout::TakeRowResult row = m_form.takeRow(field);
        if (row.labelItem)
            delete row.labelItem->widget();
        delete row.labelItem;
        delete row.fieldItem;
        // It may be in the middle of the signal that has led here.
        field->setParent(nullptr);
        field->deleteLater();
    }
    for (const FieldSpec &spec : specs) {
        if (spec.isPalette())
            continue;
        FieldEditor *editor = m_editors[spec.key] = FieldEditor::make(spec);
        connect(editor, &FieldEditor::edited, this,
                [this, spec](const Value &value) { Q_EMIT edited(spec, value); });
        connect(editor, &FieldEditor::finished, this, &FieldForm::finished);
        if (spec.holds<bool>())
            m_form.addRow(editor);
        m_rows.push_back(spec.holds<bool>() ? editor : addFormRow(m_form, spec.name, editor));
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
