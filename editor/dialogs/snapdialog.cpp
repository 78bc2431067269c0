#include "editor/dialogs/dialogs.h"
#include "editor/widgets/controls.h"
#include "model/base/tr.h"

#include <QFormLayout>

namespace tw {

void adjustSnapGrid(QWidget *parent, Workspace &workspace)
{
    constexpr int widestPitch = 256;
    const Toolbox before = workspace.tools();
    Lattice lattice = before.lattice;
    const auto show = [&] {
        workspace.changeTools([&](Toolbox &tools) {
            tools.lattice = lattice;
            tools.snaps = true;
        });
    };
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Snap Grid"));
    auto *form = new QFormLayout(&dialog);
    const auto addField = [&](const QString &name, int &value, int minimum) {
        QSpinBox *field = spinBox(name, minimum, widestPitch);
        field->setValue(value);
        QObject::connect(field, &QSpinBox::valueChanged, &dialog, [&value, show](int typed) {
            value = typed;
            show();
        });
        form->addRow(name, field);
    };
    addField(Tr::tr("Pitch across"), lattice.pitch.width, 1);
    addField(Tr::tr("Pitch down"), lattice.pitch.height, 1);
    addField(Tr::tr("Offset across"), lattice.offset.x, 0);
    addField(Tr::tr("Offset down"), lattice.offset.y, 0);
    form->addRow(dialogButtons(dialog, Tr::tr("Snap")));
    show();
    if (dialog.exec() != QDialog::Accepted)
        workspace.changeTools([&](Toolbox &tools) { tools = before; });
}

} // namespace tw
