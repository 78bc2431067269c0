#include "editor/bank/commonvalue.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/fieldeditor.h"
#include "editor/widgets/progress.h"
#include "model/base/tr.h"

#include <QFormLayout>
#include <QStackedWidget>

namespace tw {

namespace {

/// It starts with the value of the level in `model`. A palette can only be that one.
QWidget *controlFor(const FieldSpec &spec, Value &value, Slot model)
{
    if (spec.isPalette())
        return plainLabel(Tr::tr("The same as in: %1").arg(slotName(model)));
    FieldEditor *editor = FieldEditor::make(spec);
    editor->showValue(value);
    QObject::connect(editor, &FieldEditor::edited, editor,
                     [&value](const Value &typed) { value = typed; });
    return editor;
}

void setReadiness(BankDocument &document, const std::set<Slot> &chosen, Readiness readiness)
{
    std::map<Slot, Notes> notes;
    for (const Slot slot : chosen)
        (notes[slot] = document.bank().find(slot)->notes()).readiness = readiness;
    document.editNotes(Tr::tr("Change Status"), std::move(notes));
}

void setProperty(QWidget *window, BankDocument &document, const std::set<Slot> &chosen,
                 const FieldSpec &spec, const Value &value)
{
    const QString name = Tr::tr("Change %1").arg(spec.name);
    Bank next = document.bank();
    bool hasChanged = false;
    const auto change = [&] {
        for (const Slot slot : chosen) {
            const LevelRef &ref = *next.find(slot);
            if (ref.game().property(spec.key) != &spec)
                continue;
            Result<Level> level = ref.load();
            if (level && std::exchange(level->properties[spec.key], value) != value) {
                next.put(slot, ref.edited(withFreshOrigin(std::move(*level))));
                hasChanged = true;
            }
        }
    };
    if (computeWithProgress(window, Tr::tr("%1…").arg(name), change) && hasChanged)
        document.editBank(name, std::move(next), document.focus().slot);
}

} // namespace

void askForCommonValue(QWidget *window, Workspace &workspace, const std::set<Slot> &chosen)
{
    if (chosen.empty())
        return;
    BankDocument &document = *workspace.bank();
    const Slot model =
        chosen.contains(document.focus().slot) ? document.focus().slot : *chosen.begin();
    const Result<Level> level = document.bank().find(model)->load();
    const std::span<const FieldSpec> specs =
        level ? std::span(level->schema->properties) : std::span<const FieldSpec>();

    Fields values = level ? level->properties : Fields();
    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Set for %n Level(s)", nullptr, static_cast<int>(chosen.size())));
    QComboBox *what = comboBox(Tr::tr("What to set"), {Tr::tr("Status")});
    QComboBox *readiness = comboBox(Tr::tr("Status"));
    for (const Readiness each : allReadinesses)
        readiness->addItem(readinessName(each));
    auto *controls = new QStackedWidget;
    controls->addWidget(readiness);

    for (const FieldSpec &spec : specs) {
        what->addItem(spec.name);
        controls->addWidget(controlFor(spec, values.at(spec.key), model));
    }
    QObject::connect(what, &QComboBox::currentIndexChanged, controls,
                     &QStackedWidget::setCurrentIndex);
    auto *form = new QFormLayout(&dialog);
    form->addRow(Tr::tr("&What"), what);
    form->addRow(Tr::tr("New value"), controls);
    form->addRow(dialogButtons(dialog, Tr::tr("Set")));
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const int index = what->currentIndex() - 1; index < 0)
        setReadiness(document, chosen, allReadinesses[readiness->currentIndex()]);
    else
        setProperty(window, document, chosen, specs[index], values.at(specs[index].key));
}

} // namespace tw
